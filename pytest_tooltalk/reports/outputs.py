"""Writes a report's files."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, TypeAlias

from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.files import shown_path, write_atomically
from pytest_tooltalk.reports.decision import NOT_SCORED
from pytest_tooltalk.reports.report import Report
from pytest_tooltalk.reports.storage import report_json

ReportKind: TypeAlias = Literal["html", "markdown", "json"]

_SOURCES = (".yaml", ".yml", ".py", ".toml", ".ini", ".cfg")


def check_writable(path: Path) -> None:
    """Raises BadOption now, rather than after the run has been paid for."""
    try:
        if path.is_dir():
            raise IsADirectoryError(0, "it is a folder")
        if path.exists() and not path.is_file():  # Writing would replace the device or pipe itself.
            raise OSError(0, "it is not an ordinary file")
        if path.exists() and path.suffix.lower() in _SOURCES:  # Most likely the report's name was left out.
            raise FileExistsError(0, "it is a file of the project, not a report")
        nearest = next(folder for folder in Path(os.path.realpath(path)).parents if folder.exists())
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise BadOption(f"Cannot write {shown_path(path)}: {error.strerror}. Choose another path.") from None


def write_report(report: Report, kind: ReportKind, path: Path) -> None:
    """Each renderer is imported only when it is used."""
    if kind == "html":
        from pytest_tooltalk.reports.html.page import report_html

        write_atomically(path, report_html(report))
    elif kind == "markdown":
        from pytest_tooltalk.reports.markdown import report_markdown

        write_atomically(path, report_markdown(report))
    else:
        write_atomically(path, report_json(report))


def write_reports(report: Report, paths: Mapping[ReportKind, Path]) -> list[Path]:
    """Returns the paths that it wrote. A failure changes the verdict, in `report` and in the other files."""
    for kind, path in paths.items():
        try:
            write_report(report, kind, path)
        except OSError as error:
            report["verdict"]["exit_code"] = NOT_SCORED
            report["verdict"]["reasons"].insert(
                0, f"{shown_path(path)} could not be written: {error.strerror}."
            )
            return write_reports(report, {other: paths[other] for other in paths if other != kind})
    return list(paths.values())
