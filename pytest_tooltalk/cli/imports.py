"""`tooltalk import`: conversations and catalogues from other sources."""

import argparse
import math
from collections.abc import Mapping
from pathlib import Path

from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.importers.output import write_new
from pytest_tooltalk.printable import printable
from pytest_tooltalk.reports.figures import counted


def configure(parser: argparse.ArgumentParser) -> None:
    sources = parser.add_subparsers(title="sources", metavar="SOURCE", required=True)

    published = sources.add_parser("tooltalk", help="the published ToolTalk conversations")
    published.add_argument(
        "source", metavar="SRC", type=Path, help="a checkout of ToolTalk, or its data folder"
    )
    published.add_argument("out", metavar="OUT", type=Path, help="the folder to write")
    published.add_argument("--corrected", action="store_true", help="mend the known defects of the data")
    published.set_defaults(importer=_published)

    tau2 = sources.add_parser("tau2", help="the retail and airline tasks of tau2-bench")
    tau2.add_argument("checkout", metavar="CHECKOUT", type=Path, help="a checkout of tau2-bench, installed")
    tau2.add_argument("out", metavar="OUT", type=Path, help="the project folder to write")
    tau2.add_argument("--domain", action="append", choices=("retail", "airline"), help="only this one")
    tau2.add_argument(
        "--no-judge", action="store_true", help="check replies for key facts, which needs no model judge"
    )
    tau2.set_defaults(importer=_tau2)

    chat = sources.add_parser(
        "chat", help="a chat log, trace or report", description="Turn a logged chat into a conversation."
    )
    chat.add_argument("log", metavar="LOG", type=Path, help="a JSON or JSONL file")
    chat.add_argument("out", metavar="OUT", type=Path, help="the .yaml file to write, or a folder for it")
    tools = chat.add_mutually_exclusive_group()
    tools.add_argument(
        "--tools", metavar="FILE", type=Path, help="a catalogue to use in place of the log's tools"
    )
    tools.add_argument("--plugins", action="store_true", help="use the project's plugins and toolkits")
    chat.add_argument("--user", metavar="NAME", help="who is logged in, for plugins that need that")
    chat.set_defaults(importer=_chat)

    mcp = sources.add_parser(
        "mcp",
        help="an MCP server's tool list",
        description="Save a server's tools as a catalogue. None is called.",
        usage="%(prog)s [options] OUT (--url URL | -- COMMAND...)",
    )
    mcp.add_argument("out", metavar="OUT", type=Path, help="the .json file to write")
    # With nargs="*", argparse would settle on no command as soon as an option follows OUT.
    command = mcp.add_argument("command", metavar="COMMAND", nargs="+", help="starts a stdio server")
    command.required = False
    mcp.add_argument("--url", help="the address of a running server")
    mcp.add_argument(
        "--header",
        metavar="'NAME: VALUE'",
        action="append",
        default=[],
        help="sent to --url; may be repeated",
    )
    mcp.add_argument("--timeout", metavar="SECONDS", type=float, default=60, help="for the whole list (60)")
    mcp.set_defaults(importer=_mcp)

    for source in (published, tau2, chat, mcp):
        source.add_argument("--force", action="store_true", help="replace files that exist")


def run(arguments: argparse.Namespace) -> int:
    files, report = arguments.importer(arguments)
    write_new(files, force=arguments.force)
    print(printable(report))
    return 0


def _published(arguments: argparse.Namespace) -> tuple[Mapping[Path, str], str]:
    from pytest_tooltalk.importers.tooltalk.convert import convert

    texts = convert(arguments.source, corrected=arguments.corrected)
    count = sum(not Path(name).name.startswith("_") for name in texts)
    out = shown_path(arguments.out)
    report = f"Wrote {counted(count, 'conversation')} to {out}.\nNext: pytest {out} --tooltalk-model=oracle"
    return {arguments.out / name: text for name, text in texts.items()}, report


def _tau2(arguments: argparse.Namespace) -> tuple[Mapping[Path, str], str]:
    from pytest_tooltalk.importers.tau2 import convert

    files, notes = convert(
        arguments.checkout, arguments.out, arguments.domain or (), judge=not arguments.no_judge
    )
    return files, "\n".join([*notes, f"Next: pytest {shown_path(arguments.out)} --tooltalk-model=oracle"])


def _chat(arguments: argparse.Namespace) -> tuple[Mapping[Path, str], str]:
    from pytest_tooltalk.cli.project import loader_of
    from pytest_tooltalk.config.pytest_files import find_configuration
    from pytest_tooltalk.importers.chat import convert

    out: Path = arguments.out
    if out.suffix not in (".yaml", ".yml"):
        out /= f"{arguments.log.stem.lstrip('_.') or 'chat'}.yaml"
    if out.name.startswith("_"):
        raise BadOption(
            f"A file named {out.name} is not collected. Choose a name with no leading underscore."
        )
    if arguments.user and not arguments.plugins:
        raise BadOption("Only plugins know who is logged in. Add --plugins, or remove --user.")
    tools = loader_of(*find_configuration([out])) if arguments.plugins else arguments.tools
    imported = convert(arguments.log, out, tools=tools, user=arguments.user)
    lines = [
        f"Wrote {counted(imported.conversations, 'conversation')} to {shown_path(out)}.",
        *imported.notes,
        f"{'Otherwise the' if imported.notes else 'The'} file expects what was done, mistakes included.",
        f"Edit the wrong turn into what should have happened, then run: tooltalk check {shown_path(out)}",
    ]
    return imported.files, "\n".join(lines)


def _mcp(arguments: argparse.Namespace) -> tuple[Mapping[Path, str], str]:
    from pytest_tooltalk.importers.mcp import catalogue_text, list_tools

    if bool(arguments.command) == bool(arguments.url):
        raise BadOption("Name one server: `tooltalk import mcp OUT -- COMMAND...`, or `OUT --url URL`.")
    if not 0 < arguments.timeout < math.inf:
        raise BadOption("--timeout takes a number of seconds above 0.")
    tools = list_tools(
        arguments.url or arguments.command, timeout=arguments.timeout, headers=arguments.header
    )
    lookups = sum(tool.get("annotations", {}).get("readOnlyHint") is True for tool in tools)
    report = (
        f"Wrote {counted(len(tools), 'tool')} to {shown_path(arguments.out)}: "
        f"{counted(lookups, 'look-up')} and {counted(len(tools) - lookups, 'action')}.\n"
        "Name the file under `tools` in a conversation."
    )
    return {arguments.out: catalogue_text(tools)}, report
