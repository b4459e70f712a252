"""`tooltalk generate`: has a model draft conversations, and keeps those that pass `check` and `audit`."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from plugins_sim.tool import Plugin
from pytest_tooltalk.agents.standins import STAND_INS
from pytest_tooltalk.cli.endpoint_options import add_endpoint_options, endpoint_settings, in_own_words
from pytest_tooltalk.cli.printing import say
from pytest_tooltalk.cli.project import plugins_of
from pytest_tooltalk.config.pytest_files import find_configuration
from pytest_tooltalk.errors import BadOption, RunStopped
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.importers.generation.author import ENDPOINT_ERROR, Author
from pytest_tooltalk.importers.generation.briefs import Brief, TargetFolder, briefs
from pytest_tooltalk.llm.endpoints import Endpoints
from pytest_tooltalk.reports.decision import FAILED, NOT_SCORED, PASSED
from pytest_tooltalk.reports.figures import counted

DRAFTS_PER_FILE = 3
MAX_COUNT = 10_000
MAX_ERRORS_IN_A_ROW = 2
# A whole conversation takes a model far longer to write than a turn does.
TIMEOUT = 600.0


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", metavar="OUT", type=Path, help="the folder to write to")
    add("--model", required=True, metavar="NAME[@URL]", help="the model that writes the drafts")
    add("--count", type=int, default=10, metavar="N", help="how many conversations to add (default: 10)")
    add("--live", action="store_true", help="write live dialogues instead of replayed turns")
    add("--seed", type=int, default=0, metavar="N", help="seeds the choice of tools and data (default: 0)")
    tools = parser.add_mutually_exclusive_group().add_argument
    tools("--plugin", action="append", default=[], metavar="NAME", help="a plugin to write for; repeatable")
    tools("--catalogue", type=Path, metavar="FILE", help="a catalogue to write for")
    add_endpoint_options(parser)


def run(arguments: argparse.Namespace) -> int:
    _check(arguments)
    root, config = find_configuration([arguments.out])
    plugins = [each for each in plugins_of(root, config) if isinstance(each, Plugin)]
    try:
        settings = endpoint_settings(arguments, config, "author")
        settings = replace(settings, timeout=max(settings.timeout, TIMEOUT))
        model = Endpoints(settings).model(arguments.model, "author")
    except BadOption as error:
        raise BadOption(in_own_words(str(error))) from None
    with _folder(arguments.out):
        target = TargetFolder(arguments.out, plugins, arguments.plugin, arguments.catalogue)
        supply = briefs(target, seed=arguments.seed, live=arguments.live)
        return _generate(Author(model, target), supply, arguments.count)


def _check(arguments: argparse.Namespace) -> None:
    if not 1 <= arguments.count <= MAX_COUNT:
        raise BadOption(f"--count {arguments.count}: give a number from 1 to {MAX_COUNT}.")
    if arguments.model in STAND_INS:
        raise BadOption(f"--model {arguments.model}: a stand-in cannot write. Name a model at an endpoint.")
    if arguments.catalogue and not arguments.catalogue.is_file():
        raise BadOption(f"--catalogue: there is no file at {arguments.catalogue}. Check the path.")
    if arguments.out.exists() and not arguments.out.is_dir():
        raise BadOption(f"{arguments.out} is a file. Name a folder to write to.")


def _generate(author: Author, supply: Iterable[Brief], wanted: int) -> int:
    written = errors_in_a_row = 0
    dropped: Counter[str] = Counter()
    stopped = None
    try:
        for number, brief in enumerate(islice(supply, DRAFTS_PER_FILE * wanted), start=1):
            outcome = author.write(brief)
            if isinstance(outcome, Path):
                written, errors_in_a_row = written + 1, 0
                say(f"Wrote {shown_path(outcome)}")
            else:
                dropped[outcome.kind] += 1
                errors_in_a_row = errors_in_a_row + 1 if outcome.kind == ENDPOINT_ERROR else 0
                say(f"Dropped draft {number} ({outcome.kind}): {in_own_words(outcome.why)}")
            if written == wanted or errors_in_a_row == MAX_ERRORS_IN_A_ROW:
                break
    except (RunStopped, KeyboardInterrupt) as stop:
        stopped = str(stop) or "interrupted."
        say(f"Stopped: {in_own_words(stopped)}")
    reasons = ", ".join(f"{count} {kind}" for kind, count in dropped.most_common())
    requests = counted(sum(usage.requests for usage in author.meter), "request")
    tokens = counted(sum(usage.prompt_tokens + usage.completion_tokens for usage in author.meter), "token")
    say(
        f"Wrote {written} of {counted(wanted, 'conversation')}, with {requests} and {tokens}."
        + (f" Dropped {counted(dropped.total(), 'draft')}: {reasons}." if dropped else "")
    )
    return PASSED if written == wanted else NOT_SCORED if stopped or dropped[ENDPOINT_ERROR] else FAILED


@contextmanager
def _folder(path: Path) -> Iterator[None]:
    """Leaves no new folder empty, since an empty `conversations` would hide the bundled benchmark."""
    missing = [folder for folder in (path, *path.parents) if not folder.exists()]
    path.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        for folder in missing:
            with suppress(OSError):
                folder.rmdir()
