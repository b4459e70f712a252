"""`tooltalk init`: writes a starter project, and leaves alone whatever is there."""

import argparse
import json
import os
import shlex
import tomllib
from collections.abc import Iterator, Mapping
from importlib import resources
from pathlib import Path

from plugins_sim.values import Json
from pytest_tooltalk.config.pytest_files import first_configuration, words
from pytest_tooltalk.documents.source import read_text
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.importers.output import write_new
from pytest_tooltalk.printable import printable

_STARTER = {
    "my_tools.py": "simulated tools: replace them with yours",
    "my_agent.py": "the assistant under test: call yours from here",
    "conversations/_tooltalk.yaml": "how the conversations beside it are judged",
    "conversations/add_an_item.yaml": "a test: what the user asks, and which calls are right",
    "conversations/read_the_list.yaml": "a test of two turns, which checks the reply too",
    "pytest.ini": "names the tools and the assistant",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", nargs="?", type=Path, default=Path(), help="default: here")


def run(arguments: argparse.Namespace) -> int:
    folder = arguments.folder.resolve()
    configuration = first_configuration([folder, *folder.parents])
    steps = list(_joining(folder, *configuration) if configuration else _commands(folder, "pytest"))
    names = [name for name in _STARTER if not (configuration and name == "pytest.ini")]
    new = [name for name in names if not os.path.lexists(folder / name)]
    starter = resources.files("pytest_tooltalk") / "starter"
    write_new({folder / name: (starter / name).read_text(encoding="utf-8") for name in new}, force=False)
    for name in names:
        verb, note = ("Wrote", _STARTER[name]) if name in new else ("Kept ", "it was there already")
        print(printable(f"{verb} {shown_path(folder / name)} ({note})"))
    print(printable("\n".join(["", *steps])))
    return 0


def _joining(folder: Path, file: Path, settings: Mapping[str, Json]) -> Iterator[str]:
    root = file.parent
    parts = folder.relative_to(root).parts
    if not all(part.isidentifier() for part in parts):
        raise BadOption(
            f"{shown_path(folder)} belongs to the project of {shown_path(file)}, which could not import from "
            "it. Name a folder with only letters, digits and _ in its path, or one outside that project."
        )
    plugins, paths = words(settings, "tooltalk_plugins"), words(settings, "tooltalk_paths")
    tools, conversations = ".".join([*parts, "my_tools"]), "/".join([*parts, "conversations"])
    wanted = {} if tools in plugins else {"tooltalk_plugins": [*plugins, tools]}
    if conversations not in (paths or ["conversations"]):
        implied = ["conversations"] if (root / "conversations").is_dir() else []
        wanted["tooltalk_paths"] = [*(paths or implied), conversations]
    if wanted:
        yield f"{shown_path(file)} configures pytest here, and was left alone. Set under {_section(file)}:\n"
        for key, values in wanted.items():
            yield f"    {key} = {json.dumps(values) if file.suffix == '.toml' else shlex.join(values)}"
        yield ""
    yield from _commands(root, f"pytest --tooltalk-agent={'.'.join([*parts, 'my_agent'])}:agent")


def _section(file: Path) -> str:
    if file.name == "pyproject.toml":
        native = "ini_options" not in tomllib.loads(read_text(file))["tool"]["pytest"]
        return "[tool.pytest]" if native else "[tool.pytest.ini_options]"
    return "[tool:pytest]" if file.name == "setup.cfg" else "[pytest]"


def _commands(root: Path, first: str) -> Iterator[str]:
    yield "Next, run:\n"
    if root != Path.cwd():
        yield f"    cd {shlex.quote(shown_path(root))}"
    commands = {
        first: "test the assistant in my_agent.py",
        "tooltalk check --show": "see each expected call with its result",
        "tooltalk audit": "find wrong answers that the conversations would let pass",
    }
    width = max(map(len, commands))
    yield from (f"    {command:{width}}  # {purpose}" for command, purpose in commands.items())
