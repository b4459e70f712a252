"""The published ToolTalk data, imported and run."""

import json
import re
from pathlib import Path

import pytest

from pytest_tooltalk.importers.tooltalk.convert import convert
from pytest_tooltalk.importers.tooltalk.errata import ERRATA

from support.endpoint import Endpoint, call, say
from support.published import imported, passes, write_files

DATA = Path(__file__).parents[2] / "shared" / "data"
SOURCE = DATA / "tooltalk"

pytestmark = pytest.mark.skipif(not SOURCE.is_dir(), reason="the published ToolTalk data is not present")


@pytest.fixture(scope="module")
def originals():
    paths = [*SOURCE.glob("easy/*.json"), *SOURCE.glob("tooltalk/*.json")]
    return {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in paths}


@pytest.fixture(scope="module")
def corrected(tmp_path_factory):
    return imported(SOURCE, tmp_path_factory.mktemp("corrected"), corrected=True)


def key_of(texts):
    return re.sub(r"\s", "", "".join(texts))


def ground_truth(originals, stray):
    """Answers from the published files, not from the import. The user's words so far identify a turn."""
    answers = {}
    for original in originals.values():
        said = []
        for entry in original["conversation"]:
            if entry["role"] == "user":
                said.append(entry["text"])
                continue
            requests = [api["request"] for api in entry.get("apis", [])]
            answers[key_of(said)] = [*stray, *((each["api_name"], each["parameters"]) for each in requests)]

    def answer(request):
        messages = request["messages"]
        asked = [i for i, message in enumerate(messages) if message["role"] == "user"]
        made = sum(message["role"] == "tool" for message in messages[asked[-1] :])
        for name, parameters in answers[key_of(messages[i]["content"] for i in asked)][made:]:
            return call(name, {key: value for key, value in parameters.items() if key != "session_token"})
        return say()

    return answer


def run(pytester, answer):
    write_files(pytester.path / "conversations", convert(SOURCE, corrected=False))
    with Endpoint(answer) as endpoint:
        options = ("--tooltalk-model=scripted", f"--tooltalk-base-url={endpoint.url}", "--tb=no")
        result = pytester.runpytest_subprocess(*options, "--tooltalk-json=report.json")
    report = json.loads((pytester.path / "report.json").read_text(encoding="utf-8"))
    return result.ret, report["runs"][0]["summary"], len(endpoint.requests)


def test_the_ground_truth_passes_over_http(pytester, originals):
    code, summary, requests = run(pytester, ground_truth(originals, stray=[]))
    assert (code, summary["passed"], summary["turns"], requests) == (0, 78, 230, 230 + 266)
    assert (summary["precision"], summary["recall"], summary["incorrect_action_rate"]) == (1, 1, 0)


def test_a_stray_action_fails_every_turn(pytester, originals):
    stray = "SendVerificationCode", {"username": "geoff", "email": "geoff.smith@example.com"}
    code, summary, _ = run(pytester, ground_truth(originals, stray=[stray]))
    assert (code, summary["failed"], summary["errors"], summary["turn_success_rate"]) == (1, 78, 0, 0)


def test_every_erratum_finds_its_fault(corrected):
    for erratum in ERRATA:
        assert erratum.reason in corrected[erratum.conversation].conversation.description


def test_every_corrected_answer_and_alternative_passes(corrected):
    assert len(corrected) == 78
    for name, scenario in corrected.items():
        for index, step in enumerate(scenario.steps):
            for answer in step.answers:
                calls = [(truth.call.tool, truth.call.args) for truth in answer]
                assert passes(scenario, *calls, index=index), (name, index)


def test_defensible_calls_pass_once_corrected(originals, corrected):
    lines = (DATA / "judge" / "defensible.jsonl").read_text(encoding="utf-8").splitlines()
    for case in map(json.loads, lines):
        earlier = originals[case["conversation"]]["conversation"][: case["turn_index"]]
        index = sum(entry["role"] == "assistant" for entry in earlier)
        calls = [(each["name"], each["arguments"]) for each in case["calls"]]
        assert passes(corrected[case["conversation"]], *calls, index=index), case["why"]
