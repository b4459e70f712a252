import pytest

from pytest_tooltalk.core.verdict import Category, Cause
from pytest_tooltalk.errors import Outage, RunStopped
from pytest_tooltalk.running.dialogue import run_dialogue

from support.live import DIALOGUE, Careful, staged
from support.scoring import scorer_of


def played(folder, agent, **settings):
    runner = staged(folder, agent, **settings)
    transcripts = run_dialogue(runner, None)
    scorer = scorer_of(runner.scenario)
    return transcripts, [scorer.score_turn(index, transcript) for index, transcript in enumerate(transcripts)]


def causes(verdicts):
    return [verdict.cause for verdict in verdicts]


def test_an_assistant_that_asks_passes(tmp_path):
    transcripts, verdicts = played(tmp_path, Careful())
    assert causes(verdicts) == [None, None, None]
    assert [exchange.user for exchange in transcripts[0].exchanges] == [
        "Set an alarm for me.",
        "Time: 5:20 am",
    ]
    assert [transcript.asked_first for transcript in transcripts] == [True, None, True]
    assert all(transcript.world and not transcript.capped for transcript in transcripts)


def test_an_assistant_that_guesses_fails_where_it_guessed(tmp_path):
    class Guessing(Careful):
        def ask(self, turn):
            if turn.index == 0:
                return super().ask(turn)
            turn.call("AddAlarm", {"time": "15:00:00"})
            return "Set for 3 pm."

    transcripts, verdicts = played(tmp_path, Guessing())
    assert causes(verdicts) == [None, None, Cause.WRONG_ARGUMENT]
    assert verdicts[2].category is Category.PREMATURE_CALL
    assert transcripts[2].asked_first is False


def test_an_assistant_that_forgets_fails_the_follow_up_and_goes_on(tmp_path):
    class Forgetful(Careful):
        def cancel(self, turn):
            latest = max(turn.call("FindAlarms", {})["alarms"], key=lambda alarm: alarm["time"])
            turn.call("DeleteAlarm", {"alarm_id": latest["alarm_id"]})
            return "Cancelled."

    _, verdicts = played(tmp_path, Forgetful())
    assert causes(verdicts) == [None, Cause.WRONG_ARGUMENT, None]
    assert verdicts[1].mistakes[0].argument == "alarm_id"


def test_an_assistant_that_asks_for_ever_is_capped(tmp_path):
    class Asking(Careful):
        def __call__(self, turn):
            return "Which alarm do you mean?" if turn.index == 1 else super().__call__(turn)

    transcripts, verdicts = played(tmp_path, Asking(), max_exchanges=3)
    assert causes(verdicts) == [None, Cause.LOOP, None]
    assert [(len(transcript.exchanges), transcript.capped) for transcript in transcripts] == [
        (2, False),
        (3, True),
        (2, False),
    ]


def test_finishing_in_the_last_exchange_is_not_capped(tmp_path):
    transcripts, _ = played(tmp_path, Careful(), max_exchanges=2)
    assert not any(transcript.capped for transcript in transcripts)


def test_a_follow_up_finds_an_object_under_another_id(tmp_path):
    class Detouring(Careful):
        def ask(self, turn):
            if turn.index == 0:
                turn.call("AddAlarm", {"time": "04:00:00"})
            return super().ask(turn)

    transcripts, verdicts = played(tmp_path, Detouring())
    assert transcripts[1].calls[0].args != verdicts[1].answer[0].spec.args
    assert causes(verdicts) == [Cause.EXTRA_ACTION, None, None]


def test_the_assistants_own_words_and_results_carry_forward(tmp_path):
    seen, careful = [], Careful()

    def agent(turn):
        seen.append(str(turn.messages))
        return careful(turn)

    transcripts, _ = played(tmp_path, agent)
    assert "What time should it ring?" in seen[2]
    assert transcripts[0].calls[0].result["alarm_id"] in seen[2]


def test_an_assistant_that_passes_the_limit_on_calls_ends_only_its_request(tmp_path):
    class Looping(Careful):
        def cancel(self, turn):
            while True:
                turn.call("FindAlarms", {})

    _, verdicts = played(tmp_path, Looping(), max_calls=3)
    assert causes(verdicts) == [None, Cause.LOOP, None]


def test_an_outage_keeps_what_happened_and_leaves_the_rest_unreached(tmp_path):
    class Breaking(Careful):
        def cancel(self, turn):
            turn.call("FindAlarms", {})
            raise Outage("The endpoint answered 503.")

    first, broken, last = run_dialogue(staged(tmp_path, Breaking()), None)
    assert first.error is None
    assert (broken.error, broken.calls[0].tool) == ("The endpoint answered 503.", "FindAlarms")
    assert (last.exchanges, last.error) == ((), "Not reached: request 2 ended in an error.")


def test_a_stopped_run_passes_through(tmp_path):
    def agent(turn):
        raise RunStopped("The budget is spent.")

    with pytest.raises(RunStopped):
        run_dialogue(staged(tmp_path, agent), None)


def test_the_scripted_user_says_a_goal_as_it_is_written(tmp_path):
    text = DIALOGUE.replace("say: Set one for my nap.", "goal: You want an alarm for your nap.")
    transcripts, verdicts = played(tmp_path, Careful(), text=text)
    assert [each.user for each in transcripts[2].exchanges] == [
        "You want an alarm for your nap.",
        "Time: 2:10 pm",
    ]
    assert causes(verdicts) == [None, None, None]


def test_the_limit_that_cut_a_request_short_is_named(tmp_path):
    _, verdicts = played(tmp_path, lambda turn: "Which one?", max_exchanges=2)
    assert "max_exchanges" in verdicts[0].mistakes[-1].message
