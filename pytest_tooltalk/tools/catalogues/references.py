"""The files of one catalogue: reads them, follows the `$ref`s between them, and notes what is left out."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote

from plugins_sim.validation import suggestion
from plugins_sim.values import Json, Object, children
from pytest_tooltalk.documents.json_text import json_records
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.documents.source import read_document, read_text
from pytest_tooltalk.errors import BadFile, Problem

MAX_BYTES = 128 * 2**20
MAX_FILES = 20_000
MAX_CHAIN = 64
MAX_FAULTS = 100
# With their $refs filled in, all schemas together may have this many parts, plus one for each byte read.
PARTS_ALLOWANCE = 500_000
_REMOTE = re.compile(r"[A-Za-z][\w+.-]+:|//")


class _OverLimit(BadFile):
    """Ends the reading even inside a part whose faults are tolerated."""


class Omissions:
    """What a catalogue describes and its tools do not show. Places with one message make one warning."""

    def __init__(self) -> None:
        self.located: list[Problem] = []
        self._faults = 0
        self._places: dict[str, dict[Located, None]] = {}

    def note(self, node: Located, message: str) -> None:
        self._places.setdefault(message, {})[node._replace(value=None)] = None

    def credential(self, node: Located, name: str) -> None:
        self.note(node, f"{name[:80]!r} is taken for a credential, so the assistant is not asked for it.")

    @contextmanager
    def tolerating(self, consequence: str) -> Iterator[None]:
        """For reading a part that the tools can do without: a fault in it is only a warning."""
        try:
            yield
        except _OverLimit:
            raise
        except BadFile as error:
            self._faults += 1
            if self._faults > MAX_FAULTS:
                many = f"There are over {MAX_FAULTS} such faults."
                raise _OverLimit(p._replace(message=f"{p.message} {many}") for p in error.problems) from None
            self.located += (
                each._replace(message=f"{each.message} {consequence}") for each in error.problems
            )

    def problems(self) -> tuple[Problem, ...]:
        grouped = (
            next(iter(places)).problem(message + (f" ({len(places):,} places)" if len(places) > 1 else ""))
            for message, places in self._places.items()
        )
        return tuple(dict.fromkeys((*self.located, *grouped)))


class CatalogueFiles:
    """The file at `path`, and those in and below its folder that it refers to. Each is read once.

    Methods take the `root` that `#/...` points into: the whole file, or one function's own schema.
    """

    def __init__(self, path: Path) -> None:
        self.omissions = Omissions()
        self._size = 0
        self._parts = 0
        self._path = path
        self._folder = path.resolve().parent
        self._roots: dict[Path, Located] = {}
        self._by_name: dict[str, Located] = {}

    def main(self) -> Located:
        root = self._roots[self._path.resolve()] = Located(self._data(self._path), self._path)
        return root

    def followed(self, node: Located, root: Located, chain: tuple[str, ...] = ()) -> Located:
        """What `node` stands for. Keys beside a `$ref` are laid over its target."""
        beside = Object()
        while is_reference(node.value):
            reference = node.name("$ref")
            if reference in chain:
                cycle = " -> ".join([*chain[chain.index(reference) :], reference])
                message = f"This $ref is cyclic and never reaches a definition: {cycle}. Replace one."
                raise node.at("$ref").bad_file(message)
            if len(chain) >= MAX_CHAIN:
                raise node.at("$ref").bad_file(
                    f"Over {MAX_CHAIN} $refs follow one another. Shorten the chain."
                )
            chain += (reference,)
            beside = {key: value for key, value in node.value.items() if key != "$ref"} | beside
            node = self._pointed_at(reference, node.at("$ref"), root, chain)
        return node._replace(value=node.value | beside) if beside and isinstance(node.value, dict) else node

    def target(self, node: Located, root: Located) -> Located:
        """What the `$ref` in `node` names, which may be another `$ref`."""
        return self._pointed_at(node.name("$ref"), node.at("$ref"), root, ())

    def named_by(self, text: Located, root: Located) -> Located:
        """The target of a reference that stands without `$ref`, as in a discriminator's `mapping`."""
        reference = str(text.value)
        if text.path != self._path:
            reference = _rebased(reference, text.path.relative_to(self._folder).as_posix())
        return self._pointed_at(reference, text, root, ())

    def spend(self, parts: int, node: Located) -> None:
        """Counts the parts of schemas read, which `$ref`s could multiply without end."""
        self._parts += parts
        if self._parts > PARTS_ALLOWANCE + self._size:
            message = (
                f"With their $refs filled in, the schemas have over {PARTS_ALLOWANCE:,} parts, plus one for "
                "each byte of the catalogue. Keep only the operations that you test."
            )
            raise _OverLimit([node.problem(message)])

    def _pointed_at(self, reference: str, place: Located, root: Located, chain: tuple[str, ...]) -> Located:
        name, _, pointer = reference.partition("#")
        if name and name not in self._by_name:
            self._by_name[name] = self._file(name, place)
        if pointer and not pointer.startswith("/"):
            message = (
                f"The $ref {reference!r} is not a JSON pointer. Write it like '#/components/schemas/Pet'."
            )
            raise place.bad_file(message)
        node = self._by_name[name] if name else root
        for step in pointer.split("/")[1:]:
            key = unquote(step).replace("~1", "/").replace("~0", "~")
            if is_reference(node.value) and key not in node.value:
                node = self.followed(node, root, chain)
            if isinstance(node.value, dict) and key in node.value:
                node = node.at(key)
            elif (
                isinstance(node.value, list)
                and re.fullmatch("[0-9]{1,9}", key)
                and int(key) < len(node.value)
            ):
                node = node._replace(value=node.value[int(key)], keys=(*node.keys, int(key)))
            else:
                known = node.value if isinstance(node.value, dict) else ()
                raise place.bad_file(
                    f"The $ref {reference!r} points at nothing.{suggestion(key[:80], known)}"
                )
        return node

    def _file(self, name: str, place: Located) -> Located:
        if _REMOTE.match(name):
            message = (
                "is remote, and nothing is ever fetched. Save it beside the catalogue and refer to that."
            )
            raise place.bad_file(f"The $ref to {name!r} {message}")
        try:
            path = (self._folder / unquote(name)).resolve()
            # What a catalogue holds is sent to a model, so one from a stranger must not reach other files.
            if not path.is_relative_to(self._folder):
                message = "leads outside the catalogue's folder. Move that file into the folder, or below it."
                raise place.bad_file(f"The $ref to {name!r} {message}")
            size = path.stat().st_size
        except (OSError, ValueError, RuntimeError):
            message = f"The $ref to {name[:200]!r} names no file. Copy that file here, or correct the path."
            raise place.bad_file(message) from None
        if path not in self._roots:
            if len(self._roots) >= MAX_FILES or self._size + size > MAX_BYTES:
                message = f"The catalogue has over {MAX_FILES:,} files or {MAX_BYTES:,} bytes. Split it."
                raise place.bad_file(message)
            data = self._data(path)
            _rebase_all(data, path.relative_to(self._folder).as_posix())
            self._roots[path] = Located(data, path)
        return self._roots[path]

    def _data(self, path: Path) -> Json:
        suffix = path.suffix.lower()
        text = "" if suffix in (".yaml", ".yml") else read_text(path, MAX_BYTES)
        if suffix in (".json", ".jsonl") or re.match(r"\s*[\[{]", text):
            values = [record.value for record in json_records(text, path)]
            data = values[0] if len(values) == 1 else values
        else:
            document = read_document(path)
            if document.problems:
                raise BadFile(document.problems)
            self.omissions.located += document.traps
            data = document.root.data()
        self._size += path.stat().st_size
        return data


def is_reference(value: Json) -> bool:
    """A property that is called `$ref` holds a schema, and is no reference."""
    return isinstance(value, dict) and "$ref" in value and not isinstance(value["$ref"], dict)


def _rebase_all(data: Json, file: str) -> None:
    """Rewrites each `$ref` in `file` as the main file would write it, so that it means one thing anywhere."""
    if isinstance(data, dict) and isinstance(data.get("$ref"), str):
        data["$ref"] = _rebased(data["$ref"], file)
    for part in children(data):
        _rebase_all(part, file)


def _rebased(reference: str, file: str) -> str:
    """In `pets/list.yaml`, `../error.yaml` becomes `error.yaml` and `#/Pet` becomes `pets/list.yaml#/Pet`."""
    name, mark, pointer = reference.strip().partition("#")
    if _REMOTE.match(name):
        return reference
    file = file.replace("%", "%25").replace("#", "%23").replace(":", "%3A")
    name = posixpath.normpath(posixpath.join(posixpath.dirname(file), name)) if name else file
    return name + mark + pointer
