import contextlib
import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.conversation.fields import KEYS
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.writer import dump
from pytest_tooltalk.errors import BadFile

HI = "turns: [{user: Hi}]"


def turn(*lines):
    """A conversation whose third line is the user's, followed by `lines`."""
    return "\n    ".join(["user: maya\nturns:\n  - user: Hi", *lines])


CASES = {
    "empty file": ("", 1, "no turns"),
    "only comments": ("# later\n---\n", 1, "no turns"),
    "no turns": ("user: maya", 1, "has no turns"),
    "empty turns": ("user: maya\nturns: []", 2, "has no turns"),
    "null turns": ("turns:", 1, "has no turns"),
    "a list": ("- user: Hi", 1, "must be a mapping, not a list"),
    "turns and requests": (f"{HI}\nrequests: [{{say: Hi}}]", 2, "not both"),
    "newer format": (f"format: 2\nnovelty: 1\n{HI}", 1, "Upgrade pytest-tooltalk"),
    "odd format": (f"format: one\n{HI}", 1, "`format` must be 1"),
    "unknown key": (f"{HI}\nlocaton: Faro", 2, "Did you mean 'location'?"),
    "misplaced key": (f"{HI}\ncalls: []", 2, "It belongs in a turn"),
    "duplicate key": (turn("assistant: a", "assistant: b"), 5, "Duplicate key 'assistant'"),
    "two-word tag": (f"tags: easy, alarm\n{HI}", 1, "single word"),
    "name with ::": (f"name: a::b\n{HI}", 1, "part of a test's id"),
    "unnamed document": (f"name: a\n{HI}\n---\n{HI}", 4, "Give this one a `name`"),
    "duplicate name": (f"name: a\n{HI}\n---\nname: a\n{HI}", 4, "Duplicate name 'a', first on line 1"),
    "impossible now": (f"now: 2026-02-30\n{HI}", 1, "real date and time"),
    "zoned now": (f"now: 2026-03-02T09:00:00Z\n{HI}", 1, "Time zones are not simulated"),
    "unknown user": (f"user: mayya\n{HI}", 1, "Did you mean 'maya'?"),
    "turn without user": ("turns:\n  - user: Hi\n  - assistant: Hello", 3, "has no `user`"),
    "blank user": ("turns: [{user: ' '}]", 1, "empty text"),
    "text read as a mapping": ("turns:\n  - user: {name}", 2, "put it in quotes"),
    "say in a turn": ("turns: [{say: Hi}]", 1, "It belongs in a request"),
    "misspelt expectation": (turn("forbiden: [SendEmail]"), 4, "Did you mean 'forbidden'?"),
    "calls without a dash": (turn("calls: {tool: FindAlarms}"), 4, "must be a list"),
    "unknown tool": (turn("calls: [{tool: add_alarm}]"), 4, "Did you mean 'AddAlarm'?"),
    "unknown argument": (turn("calls:", "- tool: AddAlarm", "  args:", "    tme: 6:30"), 7, "mean 'time'?"),
    "unknown despite error": (
        turn("calls: [{tool: AddAlarm, args: {tme: 1}, error: true}]"),
        4,
        "mean 'time'?",
    ),
    "missing argument": (turn("calls: [{tool: AddAlarm}]"), 4, "'time' is required"),
    "refused": (turn("calls: [{tool: DeleteAlarm, args: {alarm_id: x}}]"), 4, "add `error: true`"),
    "not refused": (turn("calls: [{tool: FindAlarms, error: true}]"), 4, "but it succeeds"),
    "not found": (turn("calls: [{tool: FindAlarms, finds: [x]}]"), 4, "does not find x"),
    "odd flag": (turn("calls: [{tool: FindAlarms, optional: maybe}]"), 4, "true or false"),
    "flat alternatives": (turn("alternatives: [{tool: FindAlarms}]"), 4, "list of calls"),
    "unknown forbidden tool": (turn("forbidden: [SendMail]"), 4, "Did you mean 'SendEmail'?"),
    "impossible pattern": (turn("forbidden: [{tool: AddAlarm, args: {time: teatime}}]"), 4, "HH:MM:SS"),
    "forbids its own call": (turn("calls: [{tool: FindAlarms}]", "forbidden: FindAlarms"), 5, "on line 4"),
    "comma in braces": (turn("calls: [{tool: FindAlarms, returns: {a: Hi, Ben}}]"), 4, "a comma ends a text"),
    "hash in text": (turn("assistant: Order #123 is late"), 4, "from '#123' on as a comment"),
    "hash as text": (turn("assistant: #general"), 4, "from '#general' on as a comment"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_fault_gives_a_problem_at_its_line(problems, case):
    text, line, words = CASES[case]
    found = problems(text)
    assert any(words in problem for problem in found), found
    assert all(problem.startswith(f"talk.yaml:{line}: ") for problem in found), found


@pytest.mark.parametrize("text", ["Fine # a comment", "Fine  #comment", "'Fine' #comment", ">-\n      Fine"])
def test_real_comments_are_no_problem(load, text):
    assert load(turn(f"assistant: {text}")).conversation.turns[0].assistant == "Fine"


def test_problems_of_every_kind_come_at_once_and_in_order(problems):
    found = problems("""
        user: maya
        colour: red
        turns:
          - user: One
            user: Two
            calls:
              - tool: Nothing
              - {tool: DeleteAlarm, args: {alarm_id: x}}
    """)
    assert [problem.split(":")[1] for problem in found] == ["2", "5", "7", "8"]
    assert "it may be the cause" in found[-1]


def test_a_syntax_error_keeps_the_problems_of_earlier_documents(problems):
    found = problems("name: a\nturns: [{user: Hi, calls: [{tool: Nothing}]}]\n---\nname: [")
    assert [problem.split(":")[1] for problem in found] == ["2", "4"]


SOUND = {
    "user": "maya",
    "state": {"alarms": {"maya": {"a": {"time": "6:00"}}}, "accounts": {"ben": {"name": "B"}}},
    "turns": [
        {
            "user": "Hi",
            "calls": [
                {
                    "tool": "AddAlarm",
                    "args": {"time": "6:30"},
                    "match": {"time": {"between": ["6:00", "7:00"]}},
                }
            ],
            "alternatives": [[{"tool": "FindAlarms", "finds": ["a"]}]],
            "forbidden": [
                {"tool": "SendEmail", "match": {"to": {"one_of": [["a"]]}, "body": {"regex": "a"}}}
            ],
            "reply": {"mentions": [["set"]]},
            "assistant": "Set.",
        }
    ],
}
words = st.sampled_from(
    sorted({key for keys in KEYS.values() for key in keys} | {"time", "AddAlarm", "6:30"})
)
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 2) | st.text(max_size=3) | words,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(words, inner, max_size=2),
    max_leaves=4,
)


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from containers(item)


@pytest.fixture(scope="module")
def survives(tmp_path_factory):
    """Checks that some bytes give either a script or problems that have lines."""
    path, loader = tmp_path_factory.mktemp("garbage") / "talk.yaml", Loader()

    def survives(raw):
        path.write_bytes(raw)
        with contextlib.suppress(BadFile):
            assert loader.outlines(path)
        try:
            assert loader.scenarios(path)
        except BadFile as error:
            assert error.problems
            assert all(problem.line for problem in error.problems if problem.path == path)

    return survives


def test_the_starting_point_of_the_garbage_is_sound(load):
    assert len(load(dump(SOUND)).steps) == 1


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.data())
def test_garbage_values_never_give_a_traceback(survives, data):
    mutation = copy.deepcopy(SOUND)
    for target in data.draw(st.lists(st.sampled_from(list(containers(mutation))), min_size=1, max_size=2)):
        places = st.sampled_from(list(target)) | words if isinstance(target, dict) else st.just(0)
        target[data.draw(places)] = data.draw(junk)
    survives(dump(mutation).encode())


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(
    st.integers(0, len(dump(SOUND))),
    st.integers(0, 8),
    st.binary(max_size=3) | st.text("\n\t -:,?#&*!|>'\"%[]{}").map(str.encode),
)
def test_garbage_bytes_never_give_a_traceback(survives, start, length, insert):
    raw = dump(SOUND).encode()
    survives(raw[:start] + insert + raw[start + length :])
