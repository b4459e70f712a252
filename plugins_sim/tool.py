"""How a tool is declared."""

import enum
import inspect
import typing
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Literal, NotRequired, TypedDict, TypeVar, overload

from plugins_sim.call import Call
from plugins_sim.nesting import defaults_of
from plugins_sim.python_values import BadValue
from plugins_sim.schema import DescribedFunction, describe_function, for_models, members_of, schema_of
from plugins_sim.validation import ArgumentValidator, Validator
from plugins_sim.values import Json, Object

F = TypeVar("F", bound=Callable[..., Any])


class Refusal(Exception):
    """Raised by a tool to turn a call down. The model reads the message, and the world stays as it was."""


class Compare(enum.Flag):
    """How an argument is compared with the ground truth, as in `Annotated[str, Compare.TEXT]`."""

    EXACT = 0
    CASELESS = enum.auto()
    """Case and surrounding spaces do not matter."""
    SET = enum.auto()
    """A list whose order and repeats do not matter."""
    WITH_USER = enum.auto()
    """A set of people that includes whoever is logged in, listed or not."""
    TEXT = enum.auto()
    """Free text that carries a message."""
    TITLE = enum.auto()
    """Free text that names something: a subject, a task, a place."""
    TARGET = enum.auto()
    """Says which object an update changes. Updates of one object may come as one call or several."""
    FROM = enum.auto()
    """The lower end of a look-up's range."""
    UNTIL = enum.auto()
    """The upper end of a look-up's range."""
    SEARCH = enum.auto()
    """Search words or options, which many values serve equally well."""


FREE_TEXT = Compare.TEXT | Compare.TITLE
_OF_ARGUMENTS = Compare.TARGET | Compare.FROM | Compare.UNTIL | Compare.SEARCH

EACH = "[]"
"""In a path into an argument: any item of a list, or any value of a map."""


@dataclass(frozen=True)
class Resolved:
    """In `Annotated`: a function of the world and a value, which gives what the value names, then details.

    Two values are the same if one only adds details to the other, as "Paris, France" does to "Paris".
    """

    function: Callable[..., list[str]]


class FunctionDefinition(TypedDict):
    name: str
    description: NotRequired[str]
    parameters: Object
    """A JSON Schema."""


class ToolDefinition(TypedDict):
    type: Literal["function"]
    function: FunctionDefinition


@dataclass(frozen=True, eq=False)
class Tool:
    name: str
    description: str
    parameters: Object
    function: Callable[..., Json]
    """Takes the world, then the arguments by name."""
    action: bool
    groups: tuple[str, ...]
    """Its plugin's name, or its categories in a catalogue."""
    login: bool = False
    compare: Mapping[str, Compare] = field(default_factory=dict)
    row_id: str | None = None
    """For a look-up that returns rows: the key that identifies one."""
    current: Callable[..., Object] | None = None
    """For an update: takes the world and the TARGET arguments, and gives what the others would replace."""
    simulated: bool = True
    """False for a catalogue tool, whose function only gives a default result."""
    updates: bool = False
    """For a catalogue tool: its arguments overwrite what an object holds."""
    compare_inside: Callable[[tuple[str, ...], Object], Compare | None] = lambda path, schema: None
    """Takes the path and schema of a part of an argument, and gives how it is compared, or None."""
    resolvers: Mapping[str, Callable[..., list[str]]] = field(default_factory=dict)
    irreversible: bool | None = None
    """The action cannot be taken back, whatever the state shows. None leaves it to the tool's name."""
    handoff: bool = False
    """The call passes the conversation to another agent."""

    @cached_property
    def validator(self) -> Validator:
        return ArgumentValidator(self.parameters)

    @cached_property
    def defaults(self) -> Object:
        return {name: value for name, value in defaults_of(self.parameters).items() if value is not None}

    def how(self, argument: str) -> Compare:
        return self.compare.get(argument, Compare.EXACT)

    def offer(self, *, docs: bool = True) -> ToolDefinition:
        """The tool in OpenAI's chat format. The value is shared: copy it before changing it."""
        return self._offer if docs else self._bare_offer

    @cached_property
    def _offer(self) -> ToolDefinition:
        parameters = for_models(self.parameters, docs=True)
        function = FunctionDefinition(name=self.name, description=self.description, parameters=parameters)
        return {"type": "function", "function": function}

    @cached_property
    def _bare_offer(self) -> ToolDefinition:
        parameters = for_models(self.parameters, docs=False)
        return {"type": "function", "function": {"name": self.name, "parameters": parameters}}


def is_action(tools: Mapping[str, Tool], call: Call) -> bool:
    """A tool that does not exist counts as an action: nothing says that it would have been harmless."""
    return call.tool not in tools or tools[call.tool].action


class Plugin:
    """A named set of tools over shared state.

    Args:
        name: Becomes a keyword for `-k`, a row of the summary and a scope for gates.
        state: Starting tables, for conversations that name no world file.
        tables: The type of each table, by which world files are read and checked.
    """

    def __init__(
        self, name: str, *, state: Mapping[str, Object] | None = None, tables: Mapping[str, Any] | None = None
    ) -> None:
        self.name = name
        self.state = dict(state or {})
        self.tables = {table: schema_of(kind) for table, kind in (tables or {}).items()}
        self.tools: dict[str, Tool] = {}

    @overload
    def action(self, function: F, /) -> F: ...
    @overload
    def action(
        self,
        /,
        *,
        login: bool = ...,
        current: Callable[..., Object] | None = ...,
        irreversible: bool | None = ...,
    ) -> Callable[[F], F]: ...
    def action(
        self,
        function: F | None = None,
        /,
        *,
        login: bool = False,
        current: Callable[..., Object] | None = None,
        irreversible: bool | None = None,
    ) -> F | Callable[[F], F]:
        """Declares a tool that changes the world or reaches a person.

        Args:
            login: Refuse the call when nobody is logged in.
            current: For an update: takes the world and the `Compare.TARGET` arguments, and returns the
                present value of each other argument. Restating one of those is then no change.
            irreversible: The action cannot be taken back, so outcome scoring compares it as a call. By
                default that holds if its name starts with a verb such as send or pay.
        """
        declare = partial(self._add, action=True, login=login, current=current, irreversible=irreversible)
        return declare(function) if function else declare

    @overload
    def lookup(self, function: F, /) -> F: ...
    @overload
    def lookup(self, /, *, login: bool = ..., row_id: str | None = ...) -> Callable[[F], F]: ...
    def lookup(
        self, function: F | None = None, /, *, login: bool = False, row_id: str | None = None
    ) -> F | Callable[[F], F]:
        """Declares a tool that only reads.

        Args:
            login: Refuse the call when nobody is logged in.
            row_id: The key that identifies a returned row. With it, any call that finds the expected rows
                is right. Without it, the arguments are compared.
        """
        declare = partial(self._add, action=False, login=login, row_id=row_id)
        return declare(function) if function else declare

    def _add(self, function: F, current: Callable[..., Object] | None = None, **traits: Any) -> F:
        if not callable(function):
            raise TypeError(f"A tool takes its function's name, so leave {function!r} out of the decorator.")
        name = function.__name__
        if name in self.tools:
            raise ValueError(f"The plugin {self.name!r} already has a tool named {name!r}.")
        _refuse_deferred(function)
        if current:
            _refuse_deferred(current)
        described = describe_function(function, plugin=True)

        def run(world: object, /, **values: Json) -> Json:
            return function(world, **real_values(described, values))

        def current_values(world: object, /, **targets: Json) -> Json:
            real = real_values(described, targets)
            return current and current(world, **{name: real[name] for name in targets})

        traits["current"] = current and current_values
        self.tools[name] = described_tool(name, described, run, groups=(self.name,), **traits)
        return function


def described_tool(
    name: str, described: DescribedFunction, function: Callable[..., Json], **traits: Any
) -> Tool:
    """A tool whose arguments are compared as their annotations say. `traits` are further fields of Tool."""
    marks = [mark for each, hint in described.hints.items() for mark in _marks(hint, (each,))]
    flags = _flags(name, marks)
    return Tool(
        name,
        described.text,
        described.parameters,
        function,
        compare={path[0]: how for path, how in flags.items() if len(path) == 1},
        compare_inside=lambda path, schema: flags.get(path),
        resolvers={path[0]: mark.function for path, mark in marks if isinstance(mark, Resolved)},
        **traits,
    )


def real_values(described: DescribedFunction, values: Object) -> Object:
    """Valid arguments as the function's own types. A value that its type turns down is a Refusal."""
    try:
        return described.convert(values)
    except BadValue as error:
        raise Refusal(str(error)) from None


def _refuse_deferred(function: Callable[..., Any]) -> None:
    name = getattr(function, "__name__", "current")
    if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
        raise TypeError(f"{name}: a simulated tool is never awaited. Declare it with `def`, not `async def`.")
    if inspect.isgeneratorfunction(function):
        raise TypeError(f"{name}: a simulated tool cannot be a generator. Use `return`, not `yield`.")


def _marks(
    hint: Any, path: tuple[str, ...], around: tuple[type, ...] = ()
) -> Iterator[tuple[tuple[str, ...], object]]:
    """All that `Annotated` adds anywhere in a type, each with the path to its place.

    A type inside itself is followed for a few levels, since each level has paths of its own.
    """
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if (origin or hint) in (set, frozenset):
        yield path, Compare.SET
    if members := members_of(hint):
        for name, member in members.items() if len(around) - len(set(around)) < 4 else ():
            yield from _marks(member, (*path, name), (*around, hint))
    elif origin is typing.Annotated:
        yield from _marks(parts[0], path, around)
        yield from ((path, mark) for mark in parts[1:])
    else:
        inside = (*path, EACH) if isinstance(origin, type) and issubclass(origin, Collection) else path
        for part in parts[-1:] if origin in (dict, Mapping) else parts:
            yield from _marks(part, inside, around)


def _flags(tool: str, marks: list[tuple[tuple[str, ...], object]]) -> dict[tuple[str, ...], Compare]:
    flags: dict[tuple[str, ...], Compare] = {}
    for path, how in marks:
        if not isinstance(how, Compare):
            continue
        if (whole := how & _OF_ARGUMENTS) and set(path[1:]) - {EACH}:
            raise TypeError(
                f"{tool}: Compare.{whole.name} describes a whole parameter. Remove it inside {path[0]!r}."
            )
        flags[path] = flags.get(path, Compare.EXACT) | how
        if whole:
            flags[path[:1]] = flags.get(path[:1], Compare.EXACT) | whole
    return flags
