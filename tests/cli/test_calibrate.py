import json
from collections import Counter

import pytest

from pytest_tooltalk.cli.main import main
from pytest_tooltalk.evaluation.calibration import BUNDLED, load_samples

from support.endpoint import Endpoint, error, say

OWN = """\
- now: 2 Mar 2026 at 6:30 pm
  turns:
    - user: Cancel my class.
      calls: [{tool: cancel_class, error: Too late.}]
  right: [It is too late to cancel.]
  wrong: [I have cancelled it., See you next week.]
"""


@pytest.fixture
def calibrate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, cases=None):
        if cases is not None:
            (tmp_path / "cases.yaml").write_text(cases, encoding="utf-8")
        code = main(["calibrate", *words, *(["cases.yaml"] if cases is not None else [])])
        return code, "".join(capsys.readouterr())

    return run


def test_the_bundled_cases_are_balanced():
    counts = Counter((sample.subject, sample.right) for sample in load_samples(BUNDLED))
    assert {subject: counts[subject, True] for subject, _ in counts} == {
        "texts": 36,
        "replies": 36,
        "criteria": 12,
    }
    assert all(counts[subject, True] == counts[subject, False] for subject, _ in counts)


def test_a_judge_that_accepts_everything_is_shown_up(calibrate):
    with Endpoint(lambda request: say('{"right": true}')) as endpoint:
        code, output = calibrate("--judge", f"lax@{endpoint.url}", "--param", "temperature=0")
    assert code == 0 and "model-written and model-labelled" in output
    assert "replies   36 of 36: 100.0% (75.8-100.0%)      0 of 36: 0.0% (0.0-24.2%)" in output
    assert f"{len(endpoint.requests)} requests" in output
    assert endpoint.requests[0]["temperature"] == 0


def test_the_rules_on_the_users_own_cases(calibrate):
    code, output = calibrate("--show", cases=OWN)
    assert code == 0
    assert output.startswith('accepted "See you next week."\nlexical on cases.yaml')
    assert "1 of 2: 50.0%" in output and "0 of 1: 0.0%" in output


def test_the_rules_say_that_they_leave_criteria_out(calibrate):
    assert "Left out 24 texts with a criterion" in calibrate()[1]


def test_the_projects_judge_is_the_default_and_answers_can_be_cached(calibrate, tmp_path):
    with Endpoint(lambda request: say('{"right": false, "reason": "is rude"}')) as endpoint:
        (tmp_path / "pytest.ini").write_text(f"[pytest]\ntooltalk_judge = j@{endpoint.url}\n")
        outputs = [calibrate("--cache", "kept", "--show", cases=OWN)[1] for _ in range(2)]
    assert len(endpoint.requests) == 3
    assert "Monday, 2026-03-02 18:30:00" in json.dumps(endpoint.requests[0])
    assert all('rejected "It is too late to cancel.": The reply is rude.' in each for each in outputs)


@pytest.mark.parametrize("reply", [say("Hmm."), error(401)])
def test_a_judge_that_breaks_gives_no_rates(calibrate, reply):
    with Endpoint(lambda request: reply) as endpoint:
        code, output = calibrate("--judge", f"j@{endpoint.url}")
    assert code == 2 and "accepted" not in output and "has ended" not in output


@pytest.mark.parametrize(
    ("cases", "message"),
    [
        ("", ":1: The file is empty"),
        (OWN.replace("wrong:", "worng:"), ":6: Unknown name 'worng'"),
        (OWN.replace("2 Mar 2026 at ", ""), ":1: Cannot read `now`"),
        (OWN + "  argument: body\n", ":7: Give the last turn's last call one right text for 'body'"),
        ("- turns: [{user: Hi.}]\n", ":1: This case has nothing to judge"),
        ("- turns: [{user: Hi., assistant: Hello.}]\n  right: [Hi.]\n", ":1: The labelled texts are"),
    ],
)
def test_a_bad_file_says_where_and_what(calibrate, cases, message):
    code, output = calibrate(cases=cases)
    assert code == 2 and f"cases.yaml{message}" in output


@pytest.mark.parametrize("words", [("--judge", "oracle"), ("--concurrency", "0")])
def test_a_bad_option_is_named(calibrate, words):
    code, output = calibrate(*words)
    assert code == 4 and " ".join(words) in output
