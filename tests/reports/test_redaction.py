import pytest

from pytest_tooltalk.reports.redaction import Redactor

from support.records import call, exchange, mistake, record, rubric, turn

KEY = 'sk-Zq81"mT0vXb7LwE5rYc3'


@pytest.fixture
def redacted(monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    monkeypatch.setenv("PIN", "48151623")
    monkeypatch.setenv("CACHE_KEY", "wrong argument")
    return Redactor(["PIN"]).redacted


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        (f"a {KEY}{KEY} b", "a [MY_KEY][MY_KEY] b"),
        (f"is {KEY[:6]}…; and", "is [MY_KEY]…; and"),
        (f"'{KEY[:5]}...{KEY[-5:]}'", "'[MY_KEY]...[MY_KEY]'"),
        (f"{KEY} says {KEY[8:].lower()}", "[MY_KEY] says [MY_KEY]"),
        ("an argument that is wrong...", "an argument that is [CACHE_KEY]..."),
        ("an argument that went wrong here", "an argument that went wrong here"),
    ],
)
def test_a_key_is_removed_whole_or_cut(redacted, text, clean):
    assert redacted(text) == clean


def test_only_free_text_changes_and_the_original_stays(redacted):
    def with_text(text, pin):
        data = {"id": text, text: [pin]}
        wrong = turn(
            "failed",
            exchanges=[exchange(calls=[call(args=data, result=data)])],
            mistakes=[mistake("wrong argument", message=text, argument=text)],
            differences=[{"path": [text], "expected": data, "actual": data}],
        )
        return record(turns=[wrong], rubric=rubric(name=3) | {"status": {"score": 1, "reason": text}})

    original = with_text(KEY, 48151623)
    assert redacted(original) == with_text("[MY_KEY]", "[PIN]")
    assert original == with_text(KEY, 48151623)
