"""Finds the tools and sub-agents that an agent object refers to, and copies it so that they can be changed.

Libraries keep them in attributes and closures, and a hand-written graph node finds them in a global.
No library lists all of those, so this follows Python's own references.
"""

import copy
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from types import CellType, CodeType, FunctionType, MethodType
from typing import Any

_MOST_ITEMS = 5000
"""A longer list or dict is taken for data."""


class ObjectGraph:
    """The objects of one kind that can be reached from `root`, which may be one of them.

    The search enters the project's own objects, and those of the packages whose names start with `library`.
    """

    def __init__(self, root: object, kind: type, library: str) -> None:
        self._root, self._library = root, library
        self._reached: dict[int, Any] = {id(root): root}
        self._holders: defaultdict[int, list[int]] = defaultdict(list)
        queue = [root]
        for value in queue:
            for part in self._parts(value):
                if type(part) not in (str, int, float, bool, bytes, type(None)):
                    self._holders[id(part)].append(id(value))
                    if id(part) not in self._reached:
                        queue.append(self._reached.setdefault(id(part), part))
        self.found = [each for each in self._reached.values() if issubclass(type(each), kind)]

    def own_names(self) -> set[str]:
        """The names of the functions in `found` that are the project's own."""
        return {each.__name__ for each in self.found if _is_own(each.__module__ or "")}

    def copy(self) -> tuple[Any, list[Any]]:
        """Shallow copies of the root and of `found`. Whatever leads from one to the other is copied too."""
        between, queue = {}, [id(each) for each in self.found]
        for key in queue:
            if key not in between:
                between[key] = self._reached[key]
                queue += self._holders[key]
        copies = _Copies(between)
        return copies.of(self._root), [copies.of(each) for each in self.found]

    def _parts(self, value: Any) -> list[object]:
        kind = type(value)
        if issubclass(kind, dict | list | tuple):
            return (
                [] if len(value) > _MOST_ITEMS else list(value.values() if isinstance(value, dict) else value)
            )
        if kind is FunctionType:
            named = _globals_of(value).values() if _is_own(value.__globals__.get("__name__", "")) else ()
            return [*(value.__closure__ or ()), value.__defaults__, *named]
        if kind is CellType:
            with suppress(ValueError):  # It is empty.
                return [value.cell_contents]
        if kind is MethodType:
            return [value.__func__, value.__self__]
        if kind is partial:
            return [value.func, *value.args, *value.keywords.values()]
        if not issubclass(kind, type) and (
            kind.__module__.startswith(self._library) or _is_own(kind.__module__)
        ):
            return list(getattr(value, "__dict__", {}).values())
        return []


class _Copies:
    """Copies that refer to each other as the originals do. To allow circles, each is made, then filled."""

    def __init__(self, originals: dict[int, Any]) -> None:
        self._originals = originals
        self._made: dict[int, Any] = {}
        for value in originals.values():
            self._fill(value, self.of(value))

    def of(self, value: Any) -> Any:
        if id(value) in self._originals and id(value) not in self._made:
            self._made[id(value)] = self._new(value)
        return self._made.get(id(value), value)

    def _new(self, value: Any) -> Any:
        match value:
            case CellType():
                return CellType()
            case tuple():
                return getattr(type(value), "_make", tuple)(map(self.of, value))
            case MethodType():
                return MethodType(self.of(value.__func__), self.of(value.__self__))
            case partial():
                keywords = {name: self.of(each) for name, each in value.keywords.items()}
                return partial(self.of(value.func), *map(self.of, value.args), **keywords)
            case FunctionType():
                # Only a function that names a copied global gets its own copy of the module's globals.
                rebound = any(id(each) in self._originals for each in _globals_of(value).values())
                names = dict(value.__globals__) if rebound else value.__globals__
                cells = tuple(map(self.of, value.__closure__ or ()))
                function = FunctionType(value.__code__, names, value.__name__, None, cells)
                for name in ("__kwdefaults__", "__annotations__", "__qualname__", "__doc__", "__dict__"):
                    setattr(function, name, getattr(value, name))
                return function
        return copy.copy(value)

    def _fill(self, value: Any, new: Any) -> None:
        match value:
            case CellType():
                new.cell_contents = self.of(value.cell_contents)
            case FunctionType():
                new.__defaults__ = self.of(value.__defaults__)
                if new.__globals__ is not value.__globals__:
                    new.__globals__.update({name: self.of(each) for name, each in _globals_of(value).items()})
            case list():
                new[:] = map(self.of, value)
            case dict():
                new.update({key: self.of(each) for key, each in value.items()})
            case _ if not isinstance(value, tuple | MethodType | partial):
                vars(new).update({k: self.of(v) for k, v in vars(value).items() if id(v) in self._originals})


def _globals_of(function: FunctionType) -> dict[str, object]:
    names = function.__globals__
    return {name: names[name] for name in _names_in(function.__code__) if name in names}


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        yield from _names_in(inner) if isinstance(inner, CodeType) else ()


@cache
def _is_own(module: str) -> bool:
    """Whether a module is part of the user's project, and not of Python, a library or this package."""
    package, file = module.partition(".")[0], getattr(sys.modules.get(module), "__file__", None) or ""
    return package not in (*sys.stdlib_module_names, "pytest_tooltalk") and "-packages" not in file
