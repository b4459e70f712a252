import pytest

from pytest_tooltalk.core.conversation import Rule

from support.depot import depot

ARGS = "{text: Ten late, count: 5, at: 2026-03-02 09:00, hour: 9:00, codes: [1, 2]}"


def matching(match):
    return f"turns:\n- user: Hi\n  calls:\n  - tool: Ship\n    args: {ARGS}\n    match: {{{match}}}"


@pytest.mark.parametrize(
    ("match", "rule"),
    [
        ("text: any", Rule(any=True)),
        ("at: [same_day, optional]", Rule(same_day=True, optional=True)),
        ("codes: unordered", Rule(unordered=True)),
        (
            "text: {mentions: [late, [10, ten]], avoids: no}",
            Rule(mentions=(("late",), ("10", "ten")), avoids=("no",)),
        ),
        ("text: {one_of: [Ten late, 010]}", Rule(one_of=("Ten late", "010"))),
        ("count: {one_of: [5, 010]}", Rule(one_of=(5, 10))),
        ("codes: {one_of: [[1, 2], [3]]}", Rule(one_of=(["1", "2"], ["3"]))),
        ("hour: {between: [8:30, 10:00]}", Rule(between=("08:30:00", "10:00:00"))),
        ("text: {regex: '^T', optional: true}", Rule(regex="^T", optional=True)),
        ("kilos: {between: [1, 2.5]}", Rule(between=(1, 2.5))),
    ],
)
def test_forms_of_a_rule(load, match, rule):
    [call] = load(matching(match), [depot]).conversation.turns[0].calls
    assert call.match == {match.split(":")[0]: rule}


@pytest.mark.parametrize(
    ("match", "words"),
    [
        ("txet: any", "Did you mean 'text'?"),
        ("text: exat", "Did you mean 'exact'?"),
        ("text: mentions", "{mentions: [late]}"),
        ("text: {mention: [late]}", "Did you mean 'mentions'?"),
        ("text: {}", "says nothing"),
        ("text: []", "says nothing"),
        ("text: {any: false}", "says nothing"),
        ("text: [any, exact]", "contradict"),
        ("text: {mentions: []}", "empty list"),
        ("text: {mentions: [late, []]}", "empty list"),
        ("text: {avoids: ['']}", "empty text"),
        ("text: {one_of: []}", "empty list"),
        ("text: {one_of: [Ten late, null]}", "optional: true"),
        ("text: {regex: '('}", "not a valid regular expression"),
        ("text: {regex: 'a{99999999999}'}", "not a valid regular expression"),
        ("text: unordered", "makes no sense"),
        ("count: {mentions: [5]}", "makes no sense"),
        ("count: same_day", "makes no sense"),
        ("hour: same_day", "starts with a date"),
        ("text: {between: [A, Z]}", "two numbers, or two dates or times"),
        ("count: {between: [1]}", "two values"),
        ("count: {between: [9, 1]}", "lower value first"),
        ("count: {one_of: [5, five]}", "of type integer"),
        ("hour: {between: [8:00, teatime]}", "HH:MM:SS"),
        ("day: same_day", "Add the argument to `args`"),
        ("count: {between: [6, 9]}", "breaks its own rule"),
        ("text: {one_of: [other]}", "breaks its own rule"),
        ("text: {avoids: [late]}", "breaks its own rule"),
    ],
)
def test_a_rule_that_cannot_work_is_refused(problems, match, words):
    [problem] = problems(matching(match), [depot])
    assert problem.startswith("talk.yaml:6: ")
    assert words in problem


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ("{mentions: [sent]}", 'does not mention "sent"'),
        ("{}", "checks nothing"),
        ("{between: [1, 2]}", "Unknown key 'between'"),
        ("Done.", "under `assistant`"),
        ("[Done]", "must be a mapping"),
    ],
)
def test_bad_reply_rules(problems, reply, words):
    [problem] = problems(f"turns: [{{user: Hi, assistant: Done., reply: {reply}}}]")
    assert words in problem
