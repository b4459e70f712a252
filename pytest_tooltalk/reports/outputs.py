"""Writes a report's files."""

import os
import tempfile
from pathlib import Path

from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.files import shown_path, write_atomically
from pytest_tooltalk.reports.report import Report
from pytest_tooltalk.reports.storage import report_json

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


def write_reports(
    report: Report, *, json: Path | None, html: Path | None, markdown: Path | None
) -> list[str]:
    """Returns the paths that it wrote."""
    if json:
        write_atomically(json, report_json(report))
    if html:
        from pytest_tooltalk.reports.html.page import report_html

        write_atomically(html, report_html(report))
    if markdown:
        from pytest_tooltalk.reports.markdown import report_markdown

        write_atomically(markdown, report_markdown(report))
    return [shown_path(path) for path in (json, html, markdown) if path]
