import unicodedata
from datetime import datetime
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.conversation.writer import WIDTH, dump
from pytest_tooltalk.documents.yaml_text import documents

TRICKY = [
    *"18:30:00 09:00 012345 NO y ~ null 1e3 0o7 0x1F 1_000 .inf 2026-03-02 << = --- ... - ? #a *a @a".split(),  # noqa: SIM905
    *["", " ", "a: b", "a #b", "a, b", "a:", "it's", '"', "\\", "\n", "\t", "\r", "\x85", "\u2028", "\xa0"],
    *[
        "2026-03-02 09:00:00",
        "2026-03-02T09:00:00Z",
        "word " * 30,
        "word",
        "🙂",
        "\ufeff",
        "{",
        "]",
        "e\u0301",
        "\n\u0303",
    ],
]
texts = st.lists(st.sampled_from(TRICKY) | st.text(max_size=4), max_size=4).map("".join)
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts
keys = texts | st.just("calls")
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(keys, inner), max_leaves=12)


def read_back(text):
    found = list(documents(unicodedata.normalize("NFC", text), Path("written.yaml")))
    assert not any(each.problems or each.traps for each in found)
    return [each.root.data() for each in found]


def assert_round_trip(*data):
    text = dump(*data)
    # Unlike ==, repr tells 1 from 1.0 and True, and sees the order of keys.
    assert repr(read_back(text)) == repr(list(yaml.safe_load_all(text))) == repr(list(data))


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(st.dictionaries(keys, values, max_size=4), min_size=1, max_size=2))
def test_any_data_reads_back_equal_here_and_in_pyyaml(data):
    assert_round_trip(*data)


@pytest.mark.parametrize("text", [*TRICKY, "k" * 2000], ids=lambda text: ascii(text[:20]))
def test_tricky_text_in_every_position(text):
    assert_round_trip({text: text, "flow": [text, {text: text}], "calls": [text, {text: [text] * 60}]})


def test_layout():
    call = {"tool": "SendEmail", "args": {"to": ["a@example.com"], "body": "Hi,\n\nSee you."}}
    long = {"tool": "SendEmail", "args": {"body": "Hi,\n\n" + "x" * 90}}
    turn = {"user": "word " * 24 + "end", "calls": [call, long], "alternatives": [[]]}
    assert dump({"now": "2026-03-02 09:00:00", "tags": ["easy"], "turns": [turn]}).splitlines() == [
        'now: "2026-03-02 09:00:00"',
        "tags: [easy]",
        "turns:",
        "  - user: >-",
        "      " + " ".join(["word"] * 21),
        "      word word word end",
        "    calls:",
        "      - tool: SendEmail",
        '        args: {to: [a@example.com], body: "Hi,\\n\\nSee you."}',
        "      - tool: SendEmail",
        "        args:",
        "          body: |-",
        "            Hi,",
        "",
        "            " + "x" * 90,
        "    alternatives: [[]]",
    ]


def test_collections_keep_to_the_width():
    assert max(len(line) for n in range(60) for line in dump({"row": ["ab"] * n}).splitlines()) <= WIDTH


def test_what_json_cannot_hold_becomes_text():
    data = {"at": datetime(2026, 3, 2, 9), "nan": float("nan"), "half": "a\ud83d", 7: (1,)}
    assert read_back(dump(data)) == [{"at": "2026-03-02 09:00:00", "nan": "nan", "half": "a\ufffd", "7": [1]}]
