"""The report as a file."""

import json
from importlib import resources
from pathlib import Path
from typing import cast

from plugins_sim.values import Json, Object, deeper_than
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.report import FORMAT, Report

MAX_BYTES = 512 * 2**20
MAX_DEPTH = 200

_ADVICE = "Give a file that --tooltalk-json or `tooltalk merge` wrote."
# Deep enough to give each conversation, gate and figure a line, so that a committed baseline diffs well.
_INDENTED_LEVELS = 4
_LARGEST = 2**63
_TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
}


class Misshapen(Exception):
    """Its text names the place and what is wrong there."""

    def __init__(self, problem: str) -> None:
        self.problem = problem
        self.path: list[str] = []

    def __str__(self) -> str:
        return f"{'.'.join(self.path) or 'the top level'} {self.problem}"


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


def check_shape(report: Json) -> None:
    """Raises Misshapen at the first flaw. Unknown keys pass, since a later release may add some.

    jsonschema takes minutes over a large report, so this knows only the keywords that our schema uses.
    """
    schema = json.loads(resources.files(__package__).joinpath("report.schema.json").read_bytes())
    _check(report, schema, {f"#/$defs/{name}": shape for name, shape in schema["$defs"].items()})


def _check(value: Json, schema: Object, named: dict[str, Object]) -> None:
    if "anyOf" in schema:  # Always one shape, or null.
        if value is None:
            return
        schema = schema["anyOf"][0]
    if "$ref" in schema:
        schema = named[schema["$ref"]]
    kind = schema.get("type")
    if kind is None:
        _check_depth(value)
    elif type(value) not in _TYPES[kind]:
        raise Misshapen(f"must be of type {kind}")
    elif kind in ("object", "array"):
        _check_members(value, schema, named)
    elif "enum" in schema and value not in schema["enum"]:
        raise Misshapen(f"must be one of {', '.join(schema['enum'])}")
    elif "minimum" in schema and not schema["minimum"] <= value < _LARGEST:
        raise Misshapen("is out of range")


def _check_members(value: Json, schema: Object, named: dict[str, Object]) -> None:
    for key in schema.get("required", ()):
        if key not in value:
            raise Misshapen(f"has no {key!r}")
    if "minItems" in schema and not schema["minItems"] <= len(value) <= schema["maxItems"]:
        raise Misshapen(f"must have {schema['minItems']} items")
    known = schema.get("properties", {})
    other = schema.get("items") or schema.get("additionalProperties", {})
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        try:
            _check(member, known.get(key, other), named)
        except Misshapen as flaw:
            flaw.path.insert(0, str(key))
            raise


def _check_depth(value: Json) -> None:
    if deeper_than(value, MAX_DEPTH):
        raise Misshapen(f"is nested more than {MAX_DEPTH} levels deep")
