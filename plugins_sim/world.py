"""The simulated world: state, clock, login and ids."""

import dataclasses
import enum
import inspect
import itertools
import json
import math
import random
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NoReturn

from plugins_sim.call import Call, Change, Rejection, Session, differences
from plugins_sim.nesting import with_clocks, with_nulls, without_nulls
from plugins_sim.python_values import as_json
from plugins_sim.tool import Compare, Refusal, Tool
from plugins_sim.validation import suggestion
from plugins_sim.values import Json, Object, copied, deeper_than

# The published benchmark's seed and opening token. Its later turns depend on the ids that follow from them.
SEED = 489
OPENING_TOKEN = "98a5a87a-7714-b404"
MAX_ARGUMENT_DEPTH = 32


class ToolCrash(Exception):
    """A tool raised something other than a Refusal: the simulator's fault, not the caller's."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A world at one moment. Its tables must not be changed, since other snapshots and threads share them.

    A copy of every table for every turn would cost more than running the turn. Sharing is safe from tools
    and from the user's tests, because `World` never hands out a table that a snapshot holds: `table` makes
    a copy on the way out, and `snapshot` another on the way back in.
    """

    tables: Mapping[str, Json]
    now: datetime
    session: Session | None = None
    draws: Mapping[str, int] = field(default_factory=dict)


class World:
    """State that tools act on. Each call is a transaction: one that is refused changes nothing."""

    now: datetime
    _tables: Mapping[str, Json]
    _open: dict[str, Object]
    _session: Session | None
    _draws: Mapping[str, int]

    def __init__(self, tools: Mapping[str, Tool], start: Snapshot) -> None:
        self._tools = tools
        self._running = ""
        self._shared = start.tables
        """The tables of the latest snapshot. Any other table has been handed out by `table`."""
        self._restore(start)

    @property
    def user(self) -> str:
        """Who is logged in, or the empty string."""
        return self._session.user if self._session else ""

    def log_in(self, user: str, token: str = OPENING_TOKEN) -> None:
        self._session = Session(user, token)

    def log_out(self) -> None:
        self._session = None

    def table(self, name: str) -> Object:
        """This world's own copy of a table, empty if it is new. Ask for it again after each call."""
        if name not in self._open:
            self._open[name] = copied(self._tables.get(name, {}))
        return self._open[name]

    def draw(self, limit: int) -> int:
        """The running tool's next seeded number, from 0 to below `limit`."""
        if limit < 1:
            raise ValueError("There is no number from 0 to below the limit.")
        # A generator's state is 2.5 kB, so a snapshot keeps only how many 32-bit words it has given out.
        generator, used, bits = random.Random(SEED), self._draws.get(self._running, 0), limit.bit_length()
        generator.getrandbits(32 * used)
        for tries in itertools.count(1):
            if (number := generator.getrandbits(bits)) < limit:
                self._draws = {**self._draws, self._running: used + tries * math.ceil(bits / 32)}
                break
        return number

    def new_id(self, *widths: int, taken: Container[str] = ()) -> str:
        """The running tool's next seeded id: groups of so many hex digits, joined by hyphens."""
        while True:
            made = "-".join(f"{self.draw(16**width):0{width}x}" for width in widths or (8,))
            if made not in taken:
                return made

    def call(self, name: str, arguments: Object | None = None) -> Json:
        """Calls a tool and returns its result, or `{"error": ...}` if it is refused."""
        return self.execute(name, arguments).result

    def snapshot(self) -> Snapshot:
        """The world as it is now. Changing a table that was asked for earlier does not reach it."""
        self._shared = self._tables = {
            name: table if table is self._shared.get(name) else copied(table)
            for name, table in self._checkpoint().tables.items()
        }
        return self._checkpoint()

    def execute(self, name: str, arguments: Json) -> Call:
        """Like `call`, but `arguments` may be JSON text, and the whole record is returned."""
        before = self._checkpoint()
        call = read_call(self._tools, name, arguments, before.session)
        if call.rejection:
            return call
        try:
            current, resolved, result = self._run(self._tools[name], call.args)
        except Refusal as refusal:
            self._restore(before)
            return replace(call, result={"error": str(refusal)}, rejection=Rejection.REFUSED)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # Also sys.exit() and pytest.skip(): neither may end in a pass.
            self._restore(before)
            raise ToolCrash(f"The tool {name} crashed: {error!r}") from error
        changes = self._changes(before)
        return Call(name, call.given, call.args, result, None, before.session, current, changes, resolved)

    def _run(self, tool: Tool, args: Object) -> tuple[Object, Object, Json]:
        if tool.login and not self._session:
            raise Refusal("Nobody is logged in. The user must log in first.")
        self._running = tool.name
        values = with_clocks(with_nulls(args, tool.parameters), tool.parameters)
        targets = {name: value for name, value in values.items() if Compare.TARGET in tool.how(name)}
        current = plain(tool.current(self, **targets)) if tool.current else {}
        resolved = {name: find(self, args[name]) for name, find in tool.resolvers.items() if name in args}
        return current, resolved, plain(tool.function(self, **values))

    def _changes(self, before: Snapshot) -> tuple[Change, ...]:
        # A tool that calls another leaves in `_tables` what it had opened until then.
        closed = {name: table for name, table in self._tables.items() if table is not before.tables.get(name)}
        changes = [
            Change(change.path, plain(change.before), plain(change.after))
            for name, table in (closed | self._open).items()
            for change in differences(before.tables.get(name, {}), table, (name,))
        ]
        if (earlier := before.session and before.session.user) != (self.user or None):
            changes.append(Change(("logged in",), earlier, self.user or None))
        return tuple(changes)

    def _checkpoint(self) -> Snapshot:
        """A state to roll back to. It copies nothing, so it must stay inside this world."""
        self._tables, self._open = {**self._tables, **self._open}, {}
        return Snapshot(self._tables, self.now, self._session, self._draws)

    def _restore(self, snapshot: Snapshot) -> None:
        self.now = snapshot.now
        self._tables = snapshot.tables
        self._open = {}
        self._session = snapshot.session
        self._draws = snapshot.draws


def plain(value: object) -> Json:
    """A JSON copy of `value` that shares nothing with it. What JSON lacks, such as a date, becomes text."""
    return json.loads(json.dumps(value, default=_converted, allow_nan=False))


def _converted(value: object) -> Json:
    if inspect.iscoroutine(value):
        value.close()
    if inspect.isawaitable(value) or inspect.isgenerator(value) or inspect.isasyncgen(value):
        raise TypeError(f"it gave a {type(value).__name__}, which nothing runs, and not JSON data")
    is_structured = isinstance(value, enum.Enum | set | frozenset) or hasattr(value, "model_dump")
    return as_json(value) if is_structured or dataclasses.is_dataclass(value) else str(value)


def read_call(tools: Mapping[str, Tool], name: str, arguments: Json, session: Session | None = None) -> Call:
    """A call that has not been run, with its arguments checked. If they are wrong, it is rejected."""
    given, unreadable = _read(arguments)

    def rejected(rejection: Rejection, message: str, args: Object) -> Call:
        return Call(name, given, args, {"error": message}, rejection, session)

    if (tool := tools.get(name)) is None:
        message = f"There is no tool named {name!r}.{suggestion(name, tools)}"
        return rejected(Rejection.UNKNOWN_TOOL, message, {} if unreadable else given)
    if unreadable:
        return rejected(Rejection.UNREADABLE, unreadable, {})
    args = {key: value for key, value in given.items() if value is not None}
    if flaws := tool.validator.flaws(args):
        return rejected(Rejection.REFUSED, " ".join(flaw.message for flaw in flaws[:5]), args)
    return Call(
        name, given, with_clocks(without_nulls(args, tool.parameters), tool.parameters, str), session=session
    )


def _read(arguments: Json) -> tuple[Json, str | None]:
    """The arguments as an object, or else as raw text together with what is wrong."""
    if arguments is None or (isinstance(arguments, str) and not arguments.strip()):
        return {}, None
    text = arguments if isinstance(arguments, str) else None
    try:
        text = text or json.dumps(arguments, default=str)
        value = json.loads(text, parse_constant=_not_json, parse_float=_finite)
    except (TypeError, ValueError, RecursionError) as error:
        return text or "", f"The arguments are not valid JSON: {error}."
    if value is None:
        return {}, None
    if not isinstance(value, dict):
        return text, "The arguments must be a JSON object."
    if deeper_than(value, MAX_ARGUMENT_DEPTH):
        return text, f"The arguments are nested more than {MAX_ARGUMENT_DEPTH} levels deep."
    return value, None


def _not_json(word: str) -> NoReturn:
    raise ValueError(f"{word} is not a JSON number")


def _finite(text: str) -> float:
    return number if abs(number := float(text)) != float("inf") else _not_json(text)
