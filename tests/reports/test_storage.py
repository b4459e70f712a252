import json
from importlib import resources
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.reports import storage
from pytest_tooltalk.reports.assemble import RunInput, assemble
from pytest_tooltalk.reports.storage import Misshapen, check_shape, read_report, report_json
from pytest_tooltalk.reports.terminal import summary_lines

from support.records import call, exchange, full_report, record, records, report, shard, turn
from support.report_schema import derived_schema

SCHEMA = json.loads(resources.files("pytest_tooltalk.reports").joinpath("report.schema.json").read_bytes())
# Written by release 0.1.0. It is never regenerated, since every later release must open it.
FORMAT_1 = Path(__file__).with_name("format_1.json")


def saved(tmp_path, content):
    path = tmp_path / "report.json"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def with_args(args):
    return report([record(turns=[turn(exchanges=[exchange(calls=[call(args=args)])])])])


def places(value, path=()):
    members = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    return [place for key, member in members for place in [(*path, key), *places(member, (*path, key))]]


def test_the_schema_has_not_drifted_from_the_types():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    assert derived_schema() == SCHEMA, "See tests/support/report_schema.py"


@pytest.mark.parametrize("built", [full_report(), report([], shard=shard(1, 2), partial="why"), report()])
def test_a_report_fits_the_schema_and_reads_back(tmp_path, built):
    text = report_json(built)
    closed = json.loads(
        json.dumps(SCHEMA).replace('"required": [', '"additionalProperties": false, "required": [')
    )
    jsonschema.validate(json.loads(text), closed)
    assert read_report(saved(tmp_path, text)) == built


def test_format_1_opens_and_serves_as_a_baseline():
    old = read_report(FORMAT_1)
    assert report(records("PFE"), baseline=old)["runs"][0]["baseline"]["pairs"] == 2
    assert summary_lines(old)


def test_each_conversation_has_one_line():
    assert sum('"digest"' in line for line in report_json(report(records("PFE"))).splitlines()) == 3


def test_any_argument_is_written_as_strict_ascii_json():
    text = report_json(with_args({"a": "é\ud800\x1b", "b": float("nan"), "c": [float("inf")]}))
    assert text.isascii()
    (written,) = json.loads(text, parse_constant=pytest.fail)["runs"][0]["conversations"][0]["turns"]
    assert written["exchanges"][0]["calls"][0]["args"] == {"a": "é\ud800\x1b", "b": "NaN", "c": ["Infinity"]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_report_that_a_shell_re_encoded_is_read(tmp_path, encoding):
    built = report(records("P"))
    assert read_report(saved(tmp_path, report_json(built).encode(encoding))) == built


def test_unknown_keys_are_accepted(tmp_path):
    assert read_report(saved(tmp_path, json.dumps(report(records("P")) | {"later": 1})))["runs"]


GOOD = report_json(report(records("P")))
BAD = {
    "not JSON": "",
    "cut off": GOOD[:300],
    "not JSON text": b"\x89PNG\xff\xfe\xfa",
    "no format number": "[]",
    "Upgrade pytest-tooltalk": '{"format": 2}',
    "the top level has no 'version'": '{"format": 1}',
    "runs.0.conversations.0.status must be one of": GOOD.replace('"status": "passed"', '"status": "ok"'),
    "summary.passed must be of type integer": GOOD.replace('"passed": 1,', '"passed": true,'),
    "summary.recall is out of range": GOOD.replace('"recall": 1.0', '"recall": NaN'),
    "summary.turns is out of range": GOOD.replace('"turns": 1,', f'"turns": {10**400},'),
    "This is nested more than": "[" * 100_000,
    "args is nested more than": report_json(with_args(json.loads("[" * 300 + "]" * 300))),
}


@pytest.mark.parametrize("message", BAD)
def test_a_bad_report_is_refused_with_its_name_and_the_reason(tmp_path, message):
    with pytest.raises(BadFile, match=rf"report\.json.*{message}"):
        read_report(saved(tmp_path, BAD[message]))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path, tmp_path / "absent.json"):
        with pytest.raises(BadFile, match="cannot be read"):
            read_report(path)


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    path = saved(tmp_path, "")
    with path.open("wb") as file:
        file.truncate(storage.MAX_BYTES + 1)
    with pytest.raises(BadFile, match="at most 512 MB"):
        read_report(path)


@settings(derandomize=True, database=None, deadline=None, max_examples=120)
@given(
    st.sampled_from(places(json.loads(FORMAT_1.read_bytes()))[1:]),
    st.sampled_from([None, True, -1, 0, 7, 0.5, "", "x", [], [1], {}, {"a": 1}]),
)
def test_a_damaged_report_is_refused_as_the_schema_says_or_else_is_usable(path, value):
    damaged = parent = json.loads(FORMAT_1.read_bytes())
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    if not jsonschema.Draft202012Validator(SCHEMA).is_valid(damaged):
        with pytest.raises(Misshapen):
            check_shape(damaged)
        return
    check_shape(damaged)
    runs = [RunInput(run["label"], run["settings"], False, run["conversations"]) for run in damaged["runs"]]
    assert summary_lines(damaged)
    assert not runs or summary_lines(assemble(runs, baseline=damaged))
