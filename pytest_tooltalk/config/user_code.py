"""Imports the user's own code, named in an option."""

import importlib
import sys
import traceback
from functools import reduce
from pathlib import Path

from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.files import shown_path


def import_object(spec: str, root: Path) -> object:
    """The module or the `module:attribute` that `spec` names, importable from the project's root."""
    name, _, attribute = spec.partition(":")
    if name.endswith(".py") or not all(part.isidentifier() for part in name.split(".")):
        raise BadOption(f"{spec!r} is not a module's name. Write package.module:name, without / or .py.")
    if str(root) not in sys.path:
        sys.path.insert(0, str(root))
    try:
        module = importlib.import_module(name)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Also sys.exit() and pytest.importorskip().
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise BadOption(f"There is no module {name!r} in {root}. Check the name in {spec!r}.") from None
        advice = ". Install it where pytest runs." if isinstance(error, ModuleNotFoundError) else ""
        raise BadOption(f"Importing {name!r} failed{_place(error, root)}: {error!r}{advice}") from None
    try:
        found: object = reduce(getattr, attribute.split("."), module) if attribute else module
    except AttributeError:
        raise BadOption(f"The module {name!r} has no {attribute!r}. Check the name in {spec!r}.") from None
    return found


def _place(error: BaseException, root: Path) -> str:
    frames = [f for f in traceback.extract_tb(error.__traceback__) if Path(f.filename).is_relative_to(root)]
    own = [frame for frame in frames if "site-packages" not in frame.filename]
    return f" at {shown_path(Path(own[-1].filename))}:{own[-1].lineno}" if own else ""
