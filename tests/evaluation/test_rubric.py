import json

import pytest

from pytest_tooltalk.core.result import Rating
from pytest_tooltalk.errors import BadFile, Outage
from pytest_tooltalk.evaluation.rubric import load_rubric, rate
from pytest_tooltalk.llm.endpoints import Endpoints
from pytest_tooltalk.running.dialogue import run_dialogue

from support.endpoint import Endpoint, in_order, say
from support.live import Careful, staged

CRITERIA = ["clarification", "retention", "faithfulness", "efficiency", "clarity"]
OWN = "tone:\n  question: Is it polite?\n  anchors:\n    5: Always.\n    1: Never.\n"
REPLAYED = """\
now: 2026-03-02 09:00:00
user: maya
turns:
  - user: Wake me at 5:20.
    calls: [{tool: AddAlarm, args: {time: 05:20:00}}]
    assistant: First truth.
  - user: And at 2:10 pm.
    calls: [{tool: AddAlarm, args: {time: 14:10:00}}]
    assistant: Second truth.
"""


def ratings(score=4, reason="Fine."):
    return json.dumps({name: {"score": score, "reason": reason} for name in CRITERIA})


def rated(runner, transcripts, *answers, rubric=None):
    with Endpoint(in_order(*map(say, answers))) as endpoint:
        model = Endpoints(runner.settings).model(f"rater@{endpoint.url}", "rubric")
        found = rate(model, load_rubric(rubric), runner.scenario, transcripts, meter=runner.meter, repeat=0)
    return found, endpoint.requests


@pytest.fixture
def live(tmp_path):
    runner = staged(tmp_path, Careful())
    return runner, run_dialogue(runner, None)


def test_a_live_dialogue_is_rated_whole_and_passed_as_data(live):
    found, (request,) = rated(*live, f"<think>{{}}</think>Here:\n```json\n{ratings('4')}\n```")
    assert found == {name: Rating(4, "Fine.") for name in CRITERIA}
    dialogue = json.loads(request["messages"][1]["content"])["dialogue"]
    assert dialogue[:2] == [{"user": "Set an alarm for me."}, {"assistant": "What time should it ring?"}]
    assert [step["call"] for step in dialogue if "result" in step] == ["AddAlarm", "DeleteAlarm", "AddAlarm"]
    assert [usage.role for usage in live[0].meter] == ["rubric"]


def test_a_replayed_turn_is_rated_without_its_ground_truth_and_the_worst_counts(tmp_path):
    runner = staged(tmp_path, lambda turn: "No.", REPLAYED)
    found, (first, second) = rated(
        runner, [runner.replay(0), runner.replay(1)], ratings(5), ratings(2, "Curt.")
    )
    assert found["clarity"] == Rating(2, "Turn 2: Curt.")
    assert "First truth" not in str(first) and "05:20:00" not in str(first)
    assert "First truth" in str(second) and "Second truth" not in str(second)


@pytest.mark.parametrize(
    "answer",
    ["Four.", "{}", "[4]", '{"a":' * 5000, *map(ratings, [0, 6, 3.5, True, None]), ratings(reason="...")],
    ids=lambda answer: answer[:32],
)
def test_an_unreadable_rating_is_an_outage_after_one_more_try(live, answer):
    with pytest.raises(Outage, match="no readable answer in two tries"):
        rated(*live, answer, answer, ratings())


def test_the_second_try_is_told_what_was_wrong(live):
    found, (_, second) = rated(*live, ratings(9), ratings(3))
    assert found["retention"].score == 3
    assert "from 1 to 5" in second["messages"][-1]["content"]


def test_a_file_replaces_the_criteria(live, tmp_path):
    (tmp_path / "rubric.yaml").write_text(OWN)
    answer = '{"tone": {"score": 5, "reason": "Kind."}}'
    found, (request,) = rated(*live, answer, rubric=tmp_path / "rubric.yaml")
    assert found == {"tone": Rating(5, "Kind.")}
    assert "tone: Is it polite? (1) Never. (5) Always." in request["messages"][0]["content"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: The file is empty"),
        ("- tone\n", ":1: A rubric maps"),
        ("tone: polite\n", ":1: 'tone' needs a `question`"),
        (OWN.replace("tone", "Tone of voice"), ":1: 'Tone of voice' cannot name"),
        (OWN.replace("    1: Never.\n", ""), "at least the scores 1 and 5"),
        (OWN + "    7: Beyond.\n", ":6: An anchor is"),
        (OWN + "  weight: 2\n", ":6: Unknown key 'weight'"),
        (OWN + OWN, ":6: "),
    ],
)
def test_a_bad_file_says_where_and_what(tmp_path, text, message):
    (tmp_path / "rubric.yaml").write_text(text)
    with pytest.raises(BadFile, match=message):
        load_rubric(tmp_path / "rubric.yaml")
