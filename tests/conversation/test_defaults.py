"""`_tooltalk.yaml`, and the keys that say how a suite is judged."""

import pytest

from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.core.conversation import ToolRule
from pytest_tooltalk.errors import BadFile

from support.shop import shop

HELLO = "turns: [{user: Hi}]\n"


@pytest.fixture
def load_with(tmp_path):
    def load(text=HELLO, **files):
        for name, content in {"a/b/talk.yaml": text, **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content, encoding="utf-8")
        return Loader([shop]).scenarios(tmp_path / "a/b/talk.yaml")[0].conversation

    return load


def test_a_nearer_file_wins_and_the_conversation_over_both(load_with):
    conversation = load_with(
        f"max_calls: 3\nrules: {{set_status: {{}}}}\n{HELLO}",
        **{
            "_tooltalk.yaml": "scoring: outcome\nsystem: _policy.md\nmax_calls: 9\nlocation: Oslo\n"
            "rules: {cancel_order: {after: get_order}, set_status: {confirm: true}}",
            "_policy.md": "Be kind.\n",
            "a/_tooltalk.yaml": "location: Riga\nmax_exchanges: 12\nrules: {cancel_order: {confirm: true}}",
            "other/_tooltalk.yaml": "location: Rome",
        },
    )
    assert (conversation.scoring, conversation.system, conversation.location) == (
        "outcome",
        "Be kind.",
        "Riga",
    )
    assert (conversation.max_calls, conversation.max_exchanges) == (3, 12)
    assert conversation.rules == {"cancel_order": ToolRule(("get_order",), True)}


def test_a_default_changes_the_digest_only_if_it_changes_the_meaning(load_with):
    plain = load_with().digest
    assert load_with(**{"_tooltalk.yaml": "# Nothing yet.\n"}).digest == plain
    assert load_with(**{"_tooltalk.yaml": "scoring: strict\ntags: shop"}).digest == plain
    assert load_with(**{"_tooltalk.yaml": "allowed: hand_over"}).digest != plain


@pytest.mark.parametrize(
    ("defaults", "message"),
    [
        ("scorring: outcome", "Did you mean 'scoring'"),
        ("scoring: paper", "strict or outcome"),
        ("turns: []", "It belongs in a conversation"),
        ("system: _gone.md", "there is no file _gone.md"),
        ("world: _gone.yaml", "There is no world file"),
        ("max_calls: 0", "1 or more"),
        ("allowed: handover", "Did you mean 'hand_over'"),
        ("rules: {cancel_ordr: {confirm: true}}", "Did you mean 'cancel_order'"),
        ("rules: {cancel_order: {after: find_custmer}}", "Did you mean 'find_customer'"),
        ("rules: {cancel_order: {after: cancel_order}}", "after itself"),
        ("rules: {cancel_order: {confirmed: true}}", "Did you mean 'confirm'"),
        ("rules: {cancel_order: {match: {reasn: any}}}", "Did you mean 'reason'"),
        ("rules: {cancel_order: {match: {reason.x: any}}}", "no parts"),
        ("rules: {hand_over: {match: {lines.note: any}}}", "Write `\\*` for the items"),
        ("rules: {hand_over: {match: {lines.*.not: any}}}", "Did you mean 'note'"),
        ("rules: {swap_items: {match: {old: {paired_with: order_id}}}}", "is not one"),
        ("rules: {get_order: {returns: 1}}", "has code that answers it"),
    ],
)
def test_a_problem_names_the_defaults_file_and_its_line(load_with, defaults, message):
    with pytest.raises(BadFile, match=rf"_tooltalk.yaml:2: .*{message}"):
        load_with(**{"a/_tooltalk.yaml": f"location: Oslo\n{defaults}"})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("fault: {times: 1}", "has no `error`"),
        ("fault: {error: x, times: 0}", "1 or more"),
        ("fault: x, error: true", "Keep one"),
        ("required: true, optional: true", "Keep one"),
    ],
)
def test_a_call_that_contradicts_itself(load_with, call, message):
    with pytest.raises(BadFile, match=message):
        load_with(f"turns: [{{user: Hi, calls: [{{tool: hand_over, {call}}}]}}]")


def test_a_request_may_have_a_goal(load_with):
    [turn] = load_with("requests: [{goal: You want a refund.}]").turns
    assert (turn.user, turn.goal) == ("You want a refund.", True)


@pytest.mark.parametrize("typed", ["2026/03/04 18:30", "4 Mar 2026 6:30 pm", "March 4, 2026 18:30"])
def test_a_date_as_people_type_it(load_with, typed):
    assert str(load_with(f"now: {typed}\n{HELLO}").now) == "2026-03-04 18:30:00"


def test_an_ambiguous_date_is_not_guessed(load_with):
    with pytest.raises(BadFile, match="01/02/2026"):
        load_with(f"now: 01/02/2026\n{HELLO}")


@pytest.mark.parametrize("name", ["search_faq", "serch_faq"])
def test_one_defaults_file_serves_conversations_with_different_tools(tmp_path, name):
    faq = '[{"name": "search_faq", "description": "Searches.", "parameters": {"type": "object"}}]'
    (tmp_path / "faq.json").write_text(faq)
    (tmp_path / "_tooltalk.yaml").write_text(f"allowed: AddAlarm\nrules: {{{name}: {{lookup: true}}}}")
    (tmp_path / "canned.yaml").write_text("tools: faq.json\nturns: [{user: Hi}]")
    (tmp_path / "simulated.yaml").write_text("turns: [{user: Hi}]")
    for path in (tmp_path / "canned.yaml", tmp_path / "simulated.yaml"):
        if name == "search_faq":
            assert Loader().scenarios(path)[0].conversation.allowed == ("AddAlarm",)
        else:
            with pytest.raises(BadFile, match="Unknown tool 'serch_faq'"):
                Loader().scenarios(path)


def test_a_no_break_space_after_the_first_key_is_named(tmp_path):
    (tmp_path / "_tooltalk.yaml").write_text("scoring:\xa0outcome\n", encoding="utf-8")
    (tmp_path / "c.yaml").write_text(HELLO)
    with pytest.raises(BadFile, match="no-break space"):
        Loader().scenarios(tmp_path / "c.yaml")


@pytest.mark.parametrize("name", ["_tooltak.yaml", "_tool_talk.yml", ".tooltalk.yaml"])
def test_a_misspelt_name_does_not_drop_the_rules(load_with, name):
    with pytest.raises(BadFile, match=f"{name}.*Defaults are read only from _tooltalk.yaml"):
        load_with(**{f"a/{name}": "rules: {cancel_order: {confirm: true}}"})


def test_a_misspelt_name_does_not_drop_the_setting(load_with):
    with pytest.raises(BadFile, match="Defaults are read only from"):
        load_with(**{"a/_tooltak.yaml": "max_calls: 3"})


def test_a_variant_may_lie_beside_the_defaults(load_with):
    files = {"a/_tooltalk.yaml": "max_calls: 3", "a/_tooltalk_ci.yaml": "max_calls: 5"}
    assert load_with(**files).max_calls == 3


def test_a_world_may_have_a_similar_name(load_with):
    assert load_with(**{"a/_tooltalks.yaml": "orders: {}"}).rules == {}
