"""The user's real functions as an environment: `Toolkit` and `@toolkit`."""

import atexit
import inspect
import os
import re
import sysconfig
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, KeysView, Mapping, ValuesView
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeAlias, TypeVar, overload

from plugins_sim.call import Call, Change, Rejection, differences
from plugins_sim.nesting import with_clocks, with_nulls
from plugins_sim.python_values import as_json
from plugins_sim.schema import describe_function
from plugins_sim.tool import Compare, Refusal, Tool, described_tool, real_values
from plugins_sim.values import Json, Object
from plugins_sim.world import Snapshot, ToolCrash, read_call
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.tools.catalogues.arguments import comparison_inside, comparisons
from pytest_tooltalk.tools.catalogues.catalogue import Catalogue, CatalogueTool
from pytest_tooltalk.tools.catalogues.functions import read_function
from pytest_tooltalk.tools.catalogues.updates import function_updates, is_id
from pytest_tooltalk.tools.toolkit_state import tables_of
from pytest_tooltalk.tools.toolkit_thread import Hung, Raised, ToolkitThread

T = TypeVar("T")
ToolEntry: TypeAlias = Callable[..., Any] | tuple[Mapping[str, Any], Callable[..., Any]]

TIMEOUT_SECONDS = 60.0
_ERROR_TEXT = re.compile(r"error *:", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Toolkit:
    """Existing functions as tools, over one fresh copy of their own state. A `@toolkit` function makes it.

    Args:
        actions: Tools that change data or reach a person. Each is a callable, plain or async, or a pair of
            a function definition as OpenAI or MCP write it and a callable, which then gets plain JSON.
        lookups: Tools that only read.
        state: Returns the data that the actions change, as a mapping of tables.
        refusals: The exceptions by which a tool turns a call down. Any other is a crash.
    """

    actions: Iterable[ToolEntry] = ()
    lookups: Iterable[ToolEntry] = ()
    state: Callable[[], object] | None = None
    refusals: type[BaseException] | Iterable[type[BaseException]] = ()


@overload
def toolkit(function: Callable[[], object], /) -> "ToolkitFactory": ...
@overload
def toolkit(*, timeout: float = ...) -> Callable[[Callable[[], object]], "ToolkitFactory"]: ...
def toolkit(function: Callable[[], object] | None = None, /, *, timeout: float = TIMEOUT_SECONDS) -> object:
    """Marks a function that makes a fresh Toolkit. It may be async, and may yield it and then tear down.

    Args:
        timeout: The seconds that the function, each tool and the tear-down may take.
    """
    return ToolkitFactory(function, timeout) if function else partial(ToolkitFactory, timeout=timeout)


class ToolkitFactory:
    """An EnvironmentFactory. None of the user's code runs until `tools` or `open` is used."""

    safe_in_collection = False

    def __init__(self, function: Callable[[], object], timeout: float) -> None:
        try:
            inspect.signature(function).bind()
        except TypeError:
            raise TypeError(
                "@toolkit goes on a function that takes no arguments and makes a Toolkit."
            ) from None
        self.name = _name_of(function)
        self.function = function
        self.timeout = timeout
        self.first_tables: Mapping[str, Json] = {}
        """The first state that was read. Later ones share its rows."""
        self.first_changes: tuple[Change, ...] = ()
        """What one action did to a fresh state. A later fresh state must not show it."""
        self._tools: Mapping[str, Tool] | ToolCrash | None = None
        self._lock = threading.Lock()

    def __call__(self) -> object:
        """The function stays usable in the user's own tests."""
        return self.function()

    @property
    def tools(self) -> Mapping[str, Tool]:
        """Raises ToolCrash. That is remembered, so that a factory which hangs is waited for only once."""
        with self._lock:
            if self._tools is None:
                try:
                    with closing(ToolkitEnvironment(self, Snapshot({}, datetime.min))) as environment:
                        self._tools = environment.describe()
                except ToolCrash as crash:
                    self._tools = crash
        if isinstance(self._tools, ToolCrash):
            raise ToolCrash(str(self._tools)) from self._tools.__cause__
        return self._tools

    def open(self, start: Snapshot) -> "ToolkitEnvironment":
        """The toolkit has its own data and clock, so of `start` only the user is noted."""
        return ToolkitEnvironment(self, start)


class _ListedTool(NamedTuple):
    function: Callable[..., Any]
    definition: Mapping[str, Any] | None
    action: bool


_still_open: set["ToolkitEnvironment"] = set()


class ToolkitEnvironment:
    """One call of a `@toolkit` function, until its tear-down."""

    def __init__(self, factory: ToolkitFactory, start: Snapshot) -> None:
        self._factory = factory
        self._session = start.session
        self._tables: Mapping[str, Json] | None = None
        self._stale = True
        self._untouched = True
        self._hung = False
        self._thread = ToolkitThread(factory.timeout)
        _still_open.add(self)
        try:
            made = self._run("Setting up", lambda: self._thread.enter(factory.function()))
            self._entries, self._state, self._refusals = _contents(made, factory.name)
        except BaseException:
            with suppress(ToolCrash):
                self.close()
            raise

    def describe(self) -> dict[str, Tool]:
        return {name: self._tool(name, entry) for name, entry in self._entries.items()}

    def execute(self, name: str, arguments: Json) -> Call:
        call = read_call(self._factory.tools, name, arguments, self._session)
        if call.rejection:
            return call
        if name not in self._entries:
            raise ToolCrash(
                f"The toolkit {self._factory.name} lacks {name} now. List the same tools each time"
            )
        action = self._entries[name].action
        before = self.state() if action else {}
        # A look-up may change something too, such as a log, and the next action is not to blame for that.
        self._stale = True
        call = self._run(f"The tool {name} of", partial(self._answer, call), refusable=True)
        if not action:
            return call
        changes = tuple(differences(before, self.state()))
        if changes and self._untouched:
            self._factory.first_changes, self._untouched = changes, False
        return replace(call, changes=changes)

    def state(self) -> Mapping[str, Json]:
        factory, state = self._factory, self._state
        if state and self._stale:
            fresh, known = self._tables is None, self._tables or factory.first_tables
            self._tables = self._run(
                "The `state` of", lambda: tables_of(self._thread.awaited(state()), factory.name, known)
            )
            self._stale = False
            if fresh:
                factory.first_tables = factory.first_tables or self._tables
                self._refuse_leftovers(self._tables)
        return self._tables or {}

    def close(self) -> None:
        try:
            _still_open.remove(self)
        except KeyError:
            return
        try:
            self._thread.close()
        except (Hung, Raised) as error:
            if not self._hung:  # The hang has been reported, and is the cause.
                self._crash("Tearing down", error)

    def _answer(self, call: Call) -> Call:
        """Runs on the toolkit's thread."""
        function, tool = self._entries[call.tool].function, self._factory.tools[call.tool]
        schema = tool.parameters
        values = with_clocks(with_nulls(call.args, schema), schema)
        try:
            if isinstance(tool, CatalogueTool):
                values |= {path[0]: None for path in tool.cleared(call.given) if len(path) == 1}
            else:
                # A class may be defined inside the factory, so each toolkit's own annotations are read.
                values = real_values(describe_function(function, plugin=False), values)
            result = self._thread.awaited(_called(function, values, schema))
            result = list(result) if isinstance(result, Iterator | KeysView | ValuesView) else result
        except self._refusals as refusal:
            reason = str(refusal) or type(refusal).__name__
            return replace(call, result={"error": reason}, rejection=Rejection.REFUSED)
        try:
            return _with_result(call, as_json(result))
        except (TypeError, RecursionError) as error:
            raise ToolCrash(
                f"The tool {call.tool} returned something that an assistant cannot be sent: {error}. "
                "Have it return JSON data, a dataclass or a pydantic model"
            ) from None

    def _tool(self, name: str, entry: _ListedTool) -> Tool:
        function, definition, action = entry
        if definition is not None:
            return _defined_tool(definition, name, self._factory.name, action)
        try:
            described = describe_function(function, plugin=False)
            tool = described_tool(name, described, _no_world, action=action, groups=(self._factory.name,))
        except (TypeError, ValueError, NameError) as error:
            raise ToolCrash(
                f"The toolkit {self._factory.name} cannot describe {name}. {error} You can also bind "
                "a parameter with functools.partial, or give the tool as a pair of (definition, function)"
            ) from error

        def compare_inside(path: tuple[str, ...], schema: Object) -> Compare | None:
            marked = tool.compare_inside(path, schema)
            guessed = None if path[0] in tool.compare else comparison_inside(path, schema, action=action)
            return guessed if marked is None else marked

        return replace(
            tool,
            compare={**comparisons(tool.parameters, action=action), **tool.compare},
            compare_inside=compare_inside,
            updates=action and not self._state and function_updates(name),
        )

    def _refuse_leftovers(self, tables: Mapping[str, Json]) -> None:
        """Raises ToolCrash if a fresh state already shows what an action did in an earlier one."""

        def found(change: Change) -> Json:
            part: Json = tables
            for key in change.path:
                part = part.get(key) if isinstance(part, dict) else None
            return part

        changes = self._factory.first_changes
        if any(each.after is not None for each in changes) and all(
            found(each) == each.after for each in changes
        ):
            raise ToolCrash(
                f"The toolkit {self._factory.name} starts with a change from an earlier test, at "
                f"{'.'.join(changes[0].path)}. Have it build new data each time that it is called"
            )

    def _run(self, subject: str, work: Callable[[], T], *, refusable: bool = False) -> T:
        if self._hung or self not in _still_open:
            raise ToolCrash(
                f"The toolkit {self._factory.name} {'hung earlier' if self._hung else 'is closed'}"
            )
        try:
            return self._thread.run(work)
        except (Hung, Raised) as error:
            self._hung = isinstance(error, Hung)
            self._crash(subject, error, refusable=refusable)

    def _crash(self, subject: str, trouble: Hung | Raised, *, refusable: bool = False) -> NoReturn:
        subject = f"{subject} the toolkit {self._factory.name}"
        if isinstance(trouble, Hung):
            raise ToolCrash(
                f"{subject} did not finish within {self._factory.timeout:g} s{_place(trouble.stack)}. "
                "If it needs longer, write @toolkit(timeout=SECONDS)"
            ) from None
        if isinstance(error := trouble.error, ToolCrash):
            raise error from None
        message = f"{subject} crashed{_place(traceback.extract_tb(error.__traceback__))}: {error!r}"
        if refusable and isinstance(error, Exception):
            message += f". If that is how it turns a call down, add {type(error).__name__} to `refusals`"
        raise ToolCrash(message) from error


@atexit.register
def close_toolkits() -> None:
    """Tears down the toolkits that an interrupted run left open. Raises ToolCrash after trying them all."""
    with ExitStack() as closings:
        for environment in list(_still_open):
            closings.callback(environment.close)


def _contents(
    made: object, name: str
) -> tuple[dict[str, _ListedTool], Callable[[], object] | None, tuple[type[BaseException], ...]]:
    """The tools by name, the state and the refusals of what a factory made, or ToolCrash with advice."""

    def refuse(problem: str) -> NoReturn:
        raise ToolCrash(f"The toolkit {name} {problem}")

    if not isinstance(made, Toolkit):
        refuse(f"gave a {type(made).__name__}. Have it return or yield Toolkit(actions=[...], lookups=[...])")
    entries: dict[str, _ListedTool] = {}
    for listed, action in ((made.actions, True), (made.lookups, False)):
        if not isinstance(listed, Iterable):
            refuse(f"needs a list as its `{'actions' if action else 'lookups'}`. Put the tool in [...]")
        for each in listed:
            definition, function = each if isinstance(each, tuple | list) and len(each) == 2 else (None, each)
            if not callable(function) or not isinstance(definition, Mapping | None):
                refuse(f"lists a {type(each).__name__}. Give a function, or a pair of (definition, function)")
            title = (
                _name_of(function)
                if definition is None
                else definition.get("function", definition).get("name")
            )
            if not isinstance(title, str) or title == "<lambda>":
                refuse("lists a tool with no name. Use `def`, or a pair whose definition has a `name`")
            if title in entries:
                refuse(f"has two tools named {title}. Remove or rename one")
            entries[title] = _ListedTool(function, definition, action)
    if not entries:
        refuse("has no tools. List them under `actions` and `lookups`")
    if made.state is not None and not callable(made.state):
        refuse("needs a function as its `state`. Write state=store.dump or state=lambda: data")
    refusals = tuple(made.refusals) if isinstance(made.refusals, Iterable) else (made.refusals,)
    if not all(isinstance(each, type) and issubclass(each, BaseException) for each in refusals):
        refuse("needs classes of exceptions as its `refusals`. Write refusals=(ValueError,)")
    return entries, made.state, (Refusal, *refusals)


def _defined_tool(definition: Mapping[str, Any], name: str, toolkit_name: str, action: bool) -> Tool:
    try:
        stated = read_function(Located(as_json(definition), Path(name)))._replace(action=action, groups=())
    except (BadFile, TypeError) as error:
        problem = error.problems[0].message.rstrip(".") if isinstance(error, BadFile) else error
        raise ToolCrash(
            f"The toolkit {toolkit_name} cannot read the definition of {name}: {problem}"
        ) from None
    (tool,) = Catalogue.of([stated], toolkit_name).values()
    return replace(tool, function=_no_world, simulated=True)


def _name_of(function: Callable[..., Any]) -> str:
    while isinstance(function, partial) and not hasattr(function, "__name__"):
        function = function.func
    return getattr(function, "__name__", type(function).__name__)


def _called(function: Callable[..., object], values: Object, schema: Object) -> object:
    """An argument that may be null is optional to the assistant, so the function may need a None for it."""
    positional, named = [], dict(values)
    for name, parameter in inspect.signature(function).parameters.items():
        if name in schema["properties"] and parameter.default is parameter.empty:
            named.setdefault(name, None)
        if parameter.kind is parameter.POSITIONAL_ONLY:
            positional.append(named.pop(name, parameter.default))
    return function(*positional, **named)


def _with_result(call: Call, result: Json) -> Call:
    """Many tools turn a call down by returning `{"error": ...}` or "Error: ...", and raise nothing.

    A row may have an `error` column too, as a failed job does. It is told by its id and its many fields.
    """
    if isinstance(result, str) and _ERROR_TEXT.match(result):
        result = {"error": result}
    has_error = isinstance(result, dict) and result.get("error")
    if has_error and not (len(result) > 3 and any(map(is_id, result))):
        return replace(call, result=result, rejection=Rejection.REFUSED)
    return replace(call, result=result)


def _no_world(*world: object, **values: object) -> NoReturn:
    raise TypeError("A toolkit's tool runs in an environment of that toolkit, not in the simulated world.")


def _place(stack: traceback.StackSummary) -> str:
    """The innermost line that is neither ours nor the standard library's, and if possible no package's."""
    foreign = (f"{Path(__file__).parents[1]}{os.sep}", f"{Path(inspect.getfile(Call)).parent}{os.sep}", "<")
    frames = [frame for frame in stack if not frame.filename.startswith(foreign)]
    packages = [frame for frame in frames if "site-packages" in frame.filename]
    library = sysconfig.get_path("stdlib")
    own = [frame for frame in frames if frame not in packages and not frame.filename.startswith(library)]
    return next((f" at {shown_path(Path(f.filename))}:{f.lineno}" for f in reversed(own or packages)), "")
