"""`tooltalk report`: renders a saved JSON report."""

import argparse
import os
from itertools import combinations
from pathlib import Path

from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.files import shown_path, write_atomically
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.layout import Line, print_lines
from pytest_tooltalk.reports.outputs import check_writable, write_report
from pytest_tooltalk.reports.pairs import blind_pairs
from pytest_tooltalk.reports.report import Report
from pytest_tooltalk.reports.storage import read_report
from pytest_tooltalk.reports.terminal import summary_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "With no option, it prints the summary. It exits with 0 whatever the report's verdict."
    parser.add_argument("report", metavar="REPORT", type=Path, help="a file that --tooltalk-json wrote")
    parser.add_argument("--html", metavar="FILE", type=Path, help="write one self-contained page")
    parser.add_argument("--markdown", metavar="FILE", type=Path, help="write a summary for a pull request")
    parser.add_argument(
        "--pairs",
        metavar="FILE",
        type=Path,
        help="write the simulated user's drafts and revisions for a blind comparison, "
        "and their key to NAME.key.jsonl",
    )


def run(arguments: argparse.Namespace) -> int:
    outputs = _outputs(arguments)
    report = read_report(arguments.report)
    if not outputs:
        print_lines(summary_lines(report))
        return 0
    if arguments.html:
        write_report(report, "html", arguments.html)
    if arguments.markdown:
        write_report(report, "markdown", arguments.markdown)
    if arguments.pairs:
        _write_pairs(report, arguments.pairs)
    print_lines(Line(f"Wrote {one_line(shown_path(path))}") for path in outputs)
    return 0


def _outputs(arguments: argparse.Namespace) -> list[Path]:
    """Raises BadOption unless each can be written without replacing the report or another of them."""
    asked = {"--html": arguments.html, "--markdown": arguments.markdown, "--pairs": arguments.pairs}
    paths = {option: path for option, path in asked.items() if path}
    if arguments.pairs:
        paths["the key of --pairs"] = _key_path(arguments.pairs)
    for path in paths.values():
        check_writable(path)
    for (first, path), (second, other) in combinations({"REPORT": arguments.report, **paths}.items(), 2):
        if _same_file(path, other):
            raise BadOption(f"{first} and {second} are both {shown_path(other)}. Choose another path.")
    if (pairs := arguments.pairs) and pairs.suffix != ".jsonl" and pairs.exists():
        raise BadOption(f"--pairs would replace {shown_path(pairs)}. Name a .jsonl file.")
    return list(paths.values())


def _same_file(path: Path, other: Path) -> bool:
    if path.exists() and other.exists():
        return path.samefile(other)
    return os.path.realpath(path) == os.path.realpath(other)


def _key_path(pairs: Path) -> Path:
    return pairs.parent / f"{pairs.stem}.key.jsonl"


def _write_pairs(report: Report, path: Path) -> None:
    pairs, key = blind_pairs(report)
    write_atomically(path, pairs)
    write_atomically(_key_path(path), key)
    if not pairs:
        print_lines(
            [Line("There are no pairs: they need a draft of --tooltalk-user-model that was fixed.", "warn")]
        )
