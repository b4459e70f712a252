"""Parses the command line and hands it to one command."""

import argparse
import importlib
import io
import sys
from collections.abc import Sequence
from importlib import metadata

from pytest_tooltalk.errors import BadFile, BadOption, Outage, RunStopped
from pytest_tooltalk.printable import printable
from pytest_tooltalk.reports.redaction import Redactor

# Each module has `configure(parser)` and `run(arguments) -> exit code`, and is imported only when chosen.
COMMANDS = {
    "init": ("init", "write a starter project"),
    "record": ("record", "chat with the assistant, and save that as a conversation"),
    "check": ("check", "report every problem in conversation files"),
    "audit": ("audit", "find wrong answers that a conversation would let pass"),
    "calibrate": ("calibrate", "count a judge's errors on labelled texts and replies"),
    "import": ("imports", "convert ToolTalk's data, chat logs or an MCP server's tool list"),
    "generate": ("generate", "have a model draft conversations"),
    "report": ("report", "render a saved JSON report"),
    "compare": ("compare", "test whether a report is worse than a baseline"),
    "merge": ("merge", "join the reports of shards, and gate the result"),
}
NOT_SCORED, BAD_OPTION = 2, 4


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> None:  # type: ignore[override]
        raise BadOption(f"{message}. See `{self.prog} --help`.")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A narrow locale must not crash on a user's text.
    words = list(sys.argv[1:] if argv is None else argv)
    parser = _Parser(
        prog="tooltalk",
        description="Write, check and convert conversations, and work with reports. "
        "To run them: pytest --tooltalk-model=NAME",
    )
    parser.add_argument("--version", action="version", version=metadata.version("pytest-tooltalk"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if words[:1] == [name]:
            module = importlib.import_module(f"pytest_tooltalk.cli.{module_name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    try:
        arguments = parser.parse_args(words or ["--help"])
        return int(arguments.run(arguments))
    except BadOption as error:
        return _fail(f"tooltalk: {error}", BAD_OPTION)
    except (BadFile, Outage, RunStopped) as error:
        return _fail(str(error), NOT_SCORED)
    except BrokenPipeError:
        sys.stdout = None  # The reader has left, as `head` does.
        return NOT_SCORED
    except OSError as error:
        return _fail(f"tooltalk: {error}. Check the path and its permissions.", NOT_SCORED)
    except KeyboardInterrupt:
        return _fail("tooltalk: interrupted.", NOT_SCORED)


def _fail(message: str, code: int) -> int:
    print(printable(Redactor().redacted(message)), file=sys.stderr)
    return code
