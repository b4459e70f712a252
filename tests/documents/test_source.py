import codecs
import os
from pathlib import Path

import pytest
import yaml

from pytest_tooltalk.documents.source import line_of, read_data, read_documents, read_text
from pytest_tooltalk.errors import BadFile

TEXT = "city: Łódź 東京 🙂\nlist:\n  - a\n"


@pytest.fixture
def write(tmp_path):
    def write(text, name="file.yaml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return write


def refusal(path, **options):
    with pytest.raises(BadFile) as caught:
        read_data(path, **options)
    [problem] = caught.value.problems
    return problem


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
)
def test_encodings_and_line_ends_read_alike(write, encoding, newline):
    assert read_text(write(TEXT.replace("\n", newline).encode(encoding)), 1000) == TEXT


def test_big_endian_with_a_mark(write):
    assert read_text(write(codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"))) == TEXT


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_a_legacy_encoding_is_not_guessed(write, mark):
    problem = refusal(write(mark + "a: 1\né: b\n".encode("cp1252")))
    assert problem.line == 2
    assert "0xE9" in problem.message
    assert "Save the file as UTF-8" in problem.message


@pytest.mark.parametrize(
    "text",
    [
        "18:30:00",
        "9:00",
        "012345",
        "NO",
        "on",
        "True",
        "2023-02-30",
        "+1555",
        "1_000",
        "0x1F",
        ".nan",
        "12e45",
    ],
)
def test_ambiguous_scalars_stay_text(write, text):
    assert read_data(write(f"a: {text}")) == {"a": text}


@pytest.mark.parametrize("text", ["- Order #12 is late", "- {user: Hi, Ben}"])
def test_data_that_lost_part_of_a_text_is_refused(write, text):
    assert "in quotes" in refusal(write(text)).message


def test_json_scalars_are_converted_and_keys_are_not(write):
    data = read_data(write("200: [0, -7, 1.5, 1e-3, true, false, null, ~, '7', !!str 7, 1.0e999]\ntrue:"))
    assert data == {"200": [0, -7, 1.5, 0.001, True, False, None, None, "7", "7", "1.0e999"], "true": None}


def test_merge_keys_yield_to_own_keys_and_to_earlier_sources(write):
    data = read_data(write("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}\nd: *a"))
    assert data["c"] == {"x": 3, "y": 1, "z": 2}
    assert data["d"] == data["a"]
    assert data["d"] is not data["a"]


def laughs(levels):
    rows = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, levels))
    return "\n".join(["a0: &a0 []", *rows])


def tower(levels):
    return "\n".join(["a0: &a0 []", *(f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, levels))])


REFUSED = {
    "duplicate": ("a: 1\nb: 2\na: 3", 3, "Duplicate key 'a', first on line 1"),
    "python tag": ("a: !!python/object/apply:os.getcwd []", 1, "is not supported"),
    "own tag": ("a: 1\nb: !include x.yaml", 2, "'!include' is not supported"),
    "cycle": ("a: &a [*a]", 1, "anchor &a"),
    "mapping as key": ("a: {{name}}", 1, "A key must be text"),
    "merge of text": ("<<: text", 1, "`<<` takes a mapping"),
    "colon": ("a: 1\nb: Note: hi", 2, "Put the whole text in quotes"),
    "tab": ("a:\n\t- b", 2, "not tabs"),
    "no-break space": ("a: 1\nb:\xa02\nc: 3", 3, "no-break space"),
    "fence": ("```yaml\na: 1\n```", 1, "Markdown fence"),
    "open quote": ("a: 1\nb: 'x\nc: 2\n", 3, "from line 2). Close the quote"),
    "control": ("a: 1\nb: \x1b[0m", 2, "U+001B"),
    "empty": ("# nothing\n", 1, "empty"),
    "two documents": ("a: 1\n---\nb: 2", 3, "one YAML document"),
    "deep flow": ("[" * 200_000, 1, "limit of 100 levels"),
    "deep block": ("- " * 200_000, 1, "limit of 100 levels"),
    "deep through aliases": (tower(150), 100, "limit of 100 levels"),
    "alias bomb": (laughs(30), 7, "Aliases repeat more than"),
    "repeated long text": (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", 2, "Aliases repeat more than"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals_name_the_line_and_the_cause(write, case):
    text, line, words = REFUSED[case]
    problem = refusal(write(text))
    assert words in problem.message
    assert problem.line == line


def test_nesting_up_to_the_limit_is_read(write):
    assert str(read_data(write("[" * 100 + "]" * 100))) == "[" * 100 + "]" * 100


def test_the_bundled_files_read_the_same_without_libyaml(monkeypatch):
    paths = sorted((Path(__file__).parents[2] / "conversations").rglob("*.yaml"))
    usual = [list(read_documents(path)) for path in paths]
    monkeypatch.delattr(yaml, "CSafeLoader", raising=False)
    assert paths
    assert [list(read_documents(path)) for path in paths] == usual


def test_size_limit(write):
    assert read_data(write("a: 12"), limit=5) == {"a": 12}
    assert "over the limit of 5" in refusal(write("a: 123"), limit=5).message


def test_what_is_not_a_readable_file(tmp_path):
    assert "Cannot read the file" in refusal(tmp_path / "absent.yaml").message
    assert "not an ordinary file" in refusal(tmp_path).message


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    assert "not an ordinary file" in refusal(tmp_path / "pipe.yaml").message


def test_line_of_goes_as_far_as_it_can(write):
    path = write("a:\n  b:\n    - x\n    - y: 1\n      z: 2\n")
    assert [line_of(path, keys) for keys in (["a", "b"], ["a", "b", 1, "z"], ["a", "b", 9])] == [2, 5, 2]
    assert line_of(write("[", "broken.yaml"), ["a"]) is None
