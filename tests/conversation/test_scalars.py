from pathlib import Path

import pytest

from pytest_tooltalk.conversation.scalars import Shape, typed
from pytest_tooltalk.documents.yaml_text import documents

from support.depot import depot


def shipping(args):
    return f"turns:\n  - user: Ship it.\n    calls:\n      - tool: Ship\n        args:\n          {args}\n"


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        *(
            ("text", text, text)
            for text in ("012345", "NO", "1.10", "18:30", "true", "2026-03-02T09:00", "東京")
        ),
        ("text", "'null'", "null"),
        ("count", "007", 7),
        ("count", "+5", 5),
        ("count", "'5'", 5),
        ("either", "'7'", "7"),
        ("text", "Sa\u0303o", "São"),
        ("kilos", "1e3", 1000.0),
        ("kilos", ".5", 0.5),
        ("fragile", "Yes", True),
        ("fragile", "off", False),
        ("at", "2026-03-02T09:30", "2026-03-02 09:30:00"),
        ("at", "'2026-3-2 9:30:05.000'", "2026-03-02 09:30:05"),
        ("day", "2026-3-2", "2026-03-02"),
        ("hour", "6:30", "06:30:00"),
        ("hour", "12:30:00", "12:30:00"),
        ("codes", "[1, 02, no]", ["1", "02", "no"]),
        ("either", "7", 7),
        ("either", "007", "007"),
        ("either", "1.5", "1.5"),
        ("extra", "{a: 1, b: 007, c: NO}", {"a": 1, "b": "007", "c": "NO"}),
    ],
)
def test_an_argument_is_converted_by_its_schema(load, name, text, value):
    [call] = load(shipping(f"{name}: {text}"), [depot]).conversation.turns[0].calls
    assert repr(call.args) == repr({name: value})


def test_null_is_absent(load):
    assert load(shipping("text: null"), [depot]).conversation.turns[0].calls[0].args == {}


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("count: 1,000", "count must be of type integer"),
        ("kilos: 1e999", "kilos must be of type number"),
        ("fragile: maybe", "fragile must be of type boolean"),
        ("at: 2026-02-30 09:00", "real date or time"),
        ("at: 2026-03-02", "YYYY-MM-DD HH:MM:SS"),
        ("day: 02/03/2026", "YYYY-MM-DD"),
        ("at: 2026-03-02T09:00:00+01:00", "Time zones are not simulated"),
        ("hour: 09:00Z", "Time zones are not simulated"),
    ],
)
def test_what_cannot_be_converted_is_refused_at_its_line(problems, args, words):
    [problem] = problems(shipping(args), [depot])
    assert problem.startswith("talk.yaml:6: Ship: ")
    assert words in problem


def test_references_and_unions_are_followed_even_in_a_cycle():
    item = {"properties": {"zip": {"enum": ["01", "2"]}, "next": {"$ref": "#/$defs/item"}}}
    schema = {"$ref": "#/$defs/item", "$defs": {"item": {"anyOf": [{"$ref": "#/$defs/item"}, item]}}}
    [document] = documents("{zip: 2, next: {zip: 2, other: 2}}", Path("talk.yaml"))
    assert typed(document.root, Shape.of(schema)) == {"zip": "2", "next": {"zip": "2", "other": 2}}
