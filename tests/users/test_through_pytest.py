import json

import pytest

from support.endpoint import Endpoint, call, say
from support.live import written


@pytest.fixture
def run(pytester):
    def run(*options):
        result = pytester.runpytest(written(pytester.path), "--tooltalk-json=report.json", *options)
        return result, json.loads((pytester.path / "report.json").read_text())["runs"][0]

    return run


def test_the_oracle_resolves_every_request(run):
    result, report = run("--tooltalk-model=oracle")
    assert result.ret == 0
    assert report["summary"]["live"]["by_position"] == [1, 1, 1]
    assert report["summary"]["live"]["asked_first_rate"] == 1


def test_a_model_that_guesses_fails(run):
    def guess(request):
        return say() if request["messages"][-1]["role"] == "tool" else call("AddAlarm", {"time": "14:10:00"})

    with Endpoint(guess) as endpoint:
        result, report = run(f"--tooltalk-model=guesser@{endpoint.url}")
    assert result.ret == 1
    assert report["summary"]["live"]["by_position"] == [0, 0, 1]
    assert report["conversations"][0]["turns"][0]["category"] == "premature call"


def test_a_faulty_user_is_an_error_and_its_defects_are_counted(run):
    with Endpoint(lambda request: say("At 6 am.")) as endpoint:
        result, report = run("--tooltalk-model=oracle", f"--tooltalk-user-model=user@{endpoint.url}")
    assert result.ret == 2
    assert (report["summary"]["errors"], report["summary"]["failed"]) == (1, 0)
    assert report["summary"]["live"]["defects"]["contradicted"] == {"before": 1, "after": 1}
