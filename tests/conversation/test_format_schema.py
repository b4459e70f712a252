"""Holds the reader, the published schema and the reference page to each other."""

import json
import re
from importlib import resources
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from pytest_tooltalk.conversation.fields import KEYS
from pytest_tooltalk.conversation.loader import Loader, conversation_files
from pytest_tooltalk.conversation.locations import bundled_folder
from pytest_tooltalk.conversation.rule_reader import WORDS
from pytest_tooltalk.documents.source import read_data, read_documents
from pytest_tooltalk.errors import BadFile

SCHEMA = json.loads(
    (resources.files("pytest_tooltalk.conversation") / "conversation.schema.json").read_text()
)
PAGE = (Path(__file__).parents[2] / "docs" / "conversations.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("kind", KEYS)
def test_schema_and_page_describe_the_keys_that_the_reader_takes(kind):
    record = SCHEMA if kind == "conversation" else SCHEMA["definitions"][kind.replace(" ", "_")]
    assert record["properties"].keys() == set(KEYS[kind])
    assert record["additionalProperties"] is False
    assert all(key["description"] for key in record["properties"].values())
    assert [key for key in KEYS[kind] if not re.search(f"[`{{]{key}[`:]", PAGE)] == []


def test_the_schema_is_valid_and_knows_the_bare_words():
    Draft7Validator.check_schema(SCHEMA)
    assert SCHEMA["definitions"]["word"]["enum"] == list(WORDS)


def test_the_bundled_conversations_fit_the_schema():
    for path in conversation_files([bundled_folder()]):
        for document in read_documents(path):
            assert [
                error.message for error in Draft7Validator(SCHEMA).iter_errors(document.root.data())
            ] == []


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_examples_load(write, load, example):
    if example.startswith("# _tooltalk.yaml"):
        write(example, "_tooltalk.yaml")
        example = "turns: [{user: Hi}]"
    elif not re.search("^(turns|requests):", example, re.MULTILINE):
        write(example, "_world.yaml")
        example = "world: _world.yaml\nturns: [{user: Hi}]"
    assert Draft7Validator(SCHEMA).is_valid(read_data(load(example).conversation.path))


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("{tags: one-word, now: 2026-03-02, plugins: alarm, turns: [{user: 7, calls: null}]}", True),
        ("{tools: [a.json, {file: b.json, only: x, distractors: 2}], requests: [{say: Hi}]}", True),
        ("turns: [{user: Hi, forbidden: X, calls: [{tool: X, error: why, match: {a: [any]}}]}]", True),
        ("turns: []", False),
        ("description: No turns", False),
        ("{turns: [{user: Hi}], requests: [{say: Hi}]}", False),
        ("{tools: [a], plugins: [b], turns: [{user: Hi}]}", True),
        ("{tags: [two words], turns: [{user: Hi}]}", False),
        ("{now: [], turns: [{user: Hi}]}", False),
        ("turns: [{assistant: Hi}]", False),
        ("turns: [{user: Hi, calls: [{args: {}}]}]", False),
        ("turns: [{user: Hi, alternatives: [{tool: X}]}]", False),
        ("turns: [{user: Hi, reply: {}}]", False),
        ("turns: [{user: Hi, calls: [{tool: X, match: {a: some}}]}]", False),
        ("turns: [{user: Hi, calls: [{tool: X, match: {a: {between: [1]}}}]}]", False),
    ],
)
def test_schema_and_reader_agree_on_structure(write, text, valid):
    path = write(text)
    assert Draft7Validator(SCHEMA).is_valid(read_data(path)) is valid
    if valid:
        assert Loader().outlines(path)
    else:
        with pytest.raises(BadFile):
            Loader().outlines(path)
