import json
from dataclasses import replace

import pytest

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.locations import bundled_folder
from pytest_tooltalk.evaluation.conversation_run import Case, ConversationRun
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.importers.update import apply, propose

from support.catalogues import function

TOOLS = [
    function(
        {"order": {"type": "string"}, "amount": {"type": "number"}, "note": {"type": "string"}}, "refund"
    ),
    function({"order": {"type": "string"}}, "cancel"),
    function({"order": {"type": "string"}}, "find") | {"annotations": {"readOnlyHint": True}},
]
FILE = """\
# Refunds
tools: _tools.json
turns:
  - user:   Hello   # untouched
    assistant: 'Hi.'

  - user: Refund the mug in order 1042.
    calls:
      - {tool: find, args: {order: "1042"}, returns: {mug: 12}}
      # The mug only.
      - tool: refund
        args: {order: "1042", amount: 12, note: Broken mug}  # euros
        match:
          amount: {between: [10, 15]}
          note: {mentions: [mug]}
    reply: {mentions: [twelve], avoids: [sorry]}
    assistant: That is twelve euros.
"""
FIND = ("find", {"order": "1042"})
REFUND = ("refund", {"order": "1042", "amount": 12, "note": "The mug"})
MORE = ("refund", REFUND[1] | {"amount": 89})
CANCEL = ("cancel", {"order": "1042"})


def doing(*calls, reply="That is twelve euros."):
    def agent(turn):
        if turn.messages[-1]["content"] == "Hello":
            return "Hello!"
        for call in calls:
            turn.call(*call)
        return reply() if callable(reply) else reply

    return agent


def results(path, agent, settings):
    runtime = Runtime(settings)
    for scenario in Loader().scenarios(path):
        run = ConversationRun(Case(scenario, path.name), runtime.function(agent, "agent"), runtime)
        for job in run.jobs():
            job.work()
        yield run.result.result(), runtime.judge([])


def proposals(path, agent, change=lambda result: result, **options):
    settings = Settings(**options)
    for result, judge in results(path, agent, settings):
        made = propose(
            change(result), Loader(), judge, settings, lambda text: text.replace("opensesame", "[KEY]")
        )
        yield json.loads(json.dumps(made))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "_tools.json").write_text(json.dumps(TOOLS))
    (tmp_path / "c.yaml").write_text(FILE)
    return tmp_path / "c.yaml"


def updated(path, agent, **options):
    """The new text, once the agent is seen to pass it."""
    output = "\n".join(apply(proposals(path, agent, **options)))
    assert "Updated" in output, output
    assert {result.status for result, _ in results(path, agent, Settings(**options))} == {"passed"}
    assert sorted(each.name for each in path.parent.glob("*.yaml")) == ["c.yaml"]
    return path.read_bytes().decode()


@pytest.mark.parametrize("scoring", ["strict", "outcome"])
@pytest.mark.parametrize(("mark", "line_break"), [("", "\n"), ("\ufeff", "\r\n")])
def test_only_what_no_longer_holds_changes(path, scoring, mark, line_break):
    path.write_bytes((mark + FILE.replace("\n", line_break)).encode())
    expected = (
        FILE.replace("amount: 12", "amount: 89")
        .replace("          amount: {between: [10, 15]}\n", "")
        .replace("mentions: [twelve], ", "")
        .replace("That is twelve euros.", "That is 89 euros.")
    )
    new = updated(path, doing(FIND, MORE, reply="That is 89 euros."), scoring=scoring)
    assert new == mark + expected.replace("\n", line_break)


def test_calls_come_and_go_and_comments_stay(path):
    new = updated(path, doing(FIND, CANCEL, ("find", {"order": "7"})))
    assert [line.strip() for line in new.splitlines()[8:-2]] == [
        '- {tool: find, args: {order: "1042"}, returns: {mug: 12}}',
        *("# The mug only.", "# euros"),
        *("- tool: cancel", 'args: {order: "1042"}'),
        *("- tool: find", 'args: {order: "7"}', "optional: true"),
    ]


def test_an_ordered_turn_takes_the_assistants_order(path):
    path.write_text(FILE + "    ordered: true\n")
    new = updated(path, doing(REFUND, FIND))
    assert new.index("refund") < new.index("find")
    assert "between: [10, 15]" in new


def test_conversations_in_one_file_are_updated_together(path):
    passing = "name: b\ntools: _tools.json\nturns: [{user: Hello}]\n"
    path.write_text(f"name: a\n{FILE}---\n{passing}---\nname: c\n{FILE}")
    new = updated(path, doing(FIND, MORE))
    assert (new.count("amount: 89"), passing in new) == (2, True)


def test_the_diff_is_printed(path):
    lines = apply(proposals(path, doing(FIND, MORE)))
    assert '+        args: {order: "1042", amount: 89, note: Broken mug}  # euros' in lines


def broken():
    raise RuntimeError("Down")


@pytest.mark.parametrize(
    ("extra", "agent", "options", "why"),
    [
        ("", doing(CANCEL, reply=broken), {}, "Down"),
        ("", doing(FIND, reply="I have refunded your order."), {}, "False reply"),
        ("", doing(FIND, reply="I have refunded your order."), {"replies": "off"}, "still be wrong"),
        ("", doing(("erase", {})), {}, "Invented tool"),
        ("", doing(*[FIND] * 30), {}, "Loop"),
        ("", doing(FIND, MORE), {"faults": "transient"}, "--tooltalk-faults"),
        ("", doing(FIND, MORE, reply="Use opensesame."), {}, "a key from the environment"),
        ("    forbidden: cancel\n", doing(FIND, CANCEL), {}, "Forbidden call"),
        ("rules: {refund: {after: find}}\n", doing(MORE), {}, "Missing prerequisite"),
        ("rules: {cancel: {confirm: true}}\n", doing(CANCEL), {}, "Missing consent"),
        ("rules: {cancel: {match: {order: {regex: '^7$'}}}}\n", doing(CANCEL), {}, "breaks its own rule"),
    ],
)
def test_what_no_ground_truth_can_make_right_is_not_accepted(path, extra, agent, options, why):
    path.write_text(FILE + extra)
    output = "\n".join(apply(proposals(path, agent, **options)))
    assert why in output
    assert path.read_text() == FILE + extra


def test_a_failed_check_is_not_accepted(path):
    lines = apply(proposals(path, doing(FIND, MORE), lambda result: result.with_failed_check("Too much")))
    assert ("Failed check: Too much" in lines[0], path.read_text()) == (True, FILE)


def test_an_anchor_that_another_turn_uses_is_not_changed(path):
    text = FILE.replace('args: {order: "1042", a', 'args: &same {order: "1042", a')
    path.write_text(text := text + "  - {user: Again, calls: [{tool: refund, args: *same}]}\n")
    lines = apply(proposals(path, doing(FIND, MORE)))
    assert any("Turn 2: It shares an anchor" in line for line in lines)
    assert path.read_text().splitlines()[:-1] == text.splitlines()[:-1]
    assert "amount: 89" in path.read_text()


@pytest.mark.parametrize(
    ("other", "agree"),
    [(("refund", MORE[1] | {"note": "One broken mug"}), True), (REFUND, False), (CANCEL, False)],
)
def test_repeats_must_agree(path, other, agree):
    lines = apply([*proposals(path, doing(FIND, MORE)), *proposals(path, doing(FIND, other))])
    assert (path.read_text() != FILE, "Its runs differ" not in lines[0]) == (agree, agree)


def test_a_file_that_was_edited_during_the_run_is_left_alone(path):
    made = list(proposals(path, doing(FIND, MORE)))
    path.write_text(f"# Mine\n{FILE}")
    assert "changed during the run" in apply(made)[0]
    assert path.read_text() == f"# Mine\n{FILE}"


def test_the_bundled_benchmark_is_never_written(path):
    def as_bundled(result):
        conversation = replace(result.scenario.conversation, path=bundled_folder() / "absent.yaml")
        return replace(result, scenario=replace(result.scenario, conversation=conversation))

    assert "bundled benchmark" in apply(proposals(path, doing(CANCEL), as_bundled))[0]
