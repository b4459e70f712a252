"""The report as a file."""

import json
from pathlib import Path
from typing import cast

from plugins_sim.values import Json
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.report import FORMAT, Report
from pytest_tooltalk.reports.shape import MAX_DEPTH, Misshapen, check_shape

MAX_BYTES = 512 * 2**20

_ADVICE = "Give a file that --tooltalk-json or `tooltalk merge` wrote."
# Deep enough to give each conversation, gate and figure a line, so that a committed baseline diffs well.
_INDENTED_LEVELS = 4


def read_report(path: Path) -> Report:
    """Raises BadFile unless `path` holds a whole report in a format that this release knows."""
    data = _parsed(path)
    written_as = data.get("format") if isinstance(data, dict) else None
    if type(written_as) is not int or written_as < 1:
        raise BadFile.at(path, None, f"This is not a report: it has no format number. {_ADVICE}")
    if written_as > FORMAT:
        message = f"This report has format {written_as}, and this release reads up to {FORMAT}."
        raise BadFile.at(path, None, f"{message} Upgrade pytest-tooltalk.")
    try:
        check_shape(data)
    except Misshapen as flaw:
        raise BadFile.at(
            path, None, f"This is not a valid report: {one_line(str(flaw))}. {_ADVICE}"
        ) from None
    return cast(Report, data)


def report_json(report: Report) -> str:
    """Strict JSON in ASCII. The same report always gives the same text."""
    return _laid_out(report, 0) + "\n"


def _parsed(path: Path) -> Json:
    try:
        with path.open("rb") as file:
            if path.stat().st_size > MAX_BYTES or len(content := file.read(MAX_BYTES + 1)) > MAX_BYTES:
                raise BadFile.at(
                    path, None, f"A report may be at most {MAX_BYTES // 2**20} MB. Split the suite."
                )
        return json.loads(content)
    except OSError as error:
        raise BadFile.at(path, None, f"This report cannot be read: {error.strerror}. {_ADVICE}") from None
    except json.JSONDecodeError as error:
        raise BadFile.at(
            path, error.lineno, f"This is not JSON, or it was cut off: {error.msg}. {_ADVICE}"
        ) from None
    except ValueError:
        raise BadFile.at(path, None, f"This is not JSON text. {_ADVICE}") from None
    except RecursionError:
        raise BadFile.at(path, None, f"This is nested more than {MAX_DEPTH} levels deep. {_ADVICE}") from None


def _laid_out(value: Json, level: int) -> str:
    if level == _INDENTED_LEVELS or not value or not isinstance(value, dict | list):
        return _compact(value)
    if isinstance(value, dict):
        ends, members = (
            "{}",
            [f"{_compact(key)}: {_laid_out(item, level + 1)}" for key, item in value.items()],
        )
    else:
        ends, members = "[]", [_laid_out(item, level + 1) for item in value]
    margin = "\n" + "  " * level
    return f"{ends[0]}{margin}  {f',{margin}  '.join(members)}{margin}{ends[1]}"


def _compact(value: Json) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=str)
    except ValueError:
        # A model can pass NaN or Infinity as an argument. JSON has neither, so they become text.
        return json.dumps(json.loads(json.dumps(value, default=str), parse_constant=str))
