"""Seeded mixes of outcomes, selections, skips, shards, reruns and gates, held against a model of exit 0."""

import random
from typing import NamedTuple

import pytest

from pytest_tooltalk.cli.main import main

from support.project import alarm_conversation

CONFTEST = """
import pytest
FATES = {fates}

def pytest_itemcollected(item):
    item.add_marker(pytest.mark.skipif(FATES[item.path.stem] == "marked", reason="not today"))

@pytest.fixture(autouse={autouse})
def meddle(request):
    fate = FATES[request.node.path.stem]
    if fate == "skipped": pytest.skip("no key")
    if fate == "xfailed": pytest.xfail("known")
    if fate == "setup": raise RuntimeError
    yield
    if fate == "teardown": raise RuntimeError
"""
BY_FIXTURE = ["skipped", "xfailed", "setup", "teardown"]
FATES = ["runs"] * 16 + ["marked", "deselected", "folder"] * 2 + BY_FIXTURE
TRIES = ["P"] * 10 + ["F", "E", "W", "FP", "EP", "WP"]


class Conversation(NamedTuple):
    fate: str
    tries: str
    critical: bool


class Mix(NamedTuple):
    suite: list[Conversation]
    gates: dict[str, float]
    reruns: bool
    spread: str


def deserved(suite, gates, reruns, spread):
    chosen = [each for each in suite if each.fate != "deselected"]
    ran = [each for each in chosen if each.fate == "runs"]
    # A rerun replaces an error, unless a gate has already excused it.
    retried = [each.tries == "EP" and reruns and (each.critical or "errors<=" not in gates) for each in ran]
    ends = ["P" if again else each.tries[0] for each, again in zip(ran, retried, strict=True)]
    skipped = sum(each.fate in ("skipped", "xfailed", "folder") for each in chosen)
    return (
        set(ends) - {"E"} != set()
        and not any(
            each.fate in ("setup", "teardown") or (each.critical and each not in ran) for each in chosen
        )
        and all(end == "P" for each, end in zip(ran, ends, strict=True) if each.critical or not gates)
        and ends.count("E") + ends.count("W") <= gates.get("errors<=", 0)
        and ends.count("F") + ends.count("W") <= gates.get("failed<=", len(ends))
        and ends.count("P") / len(ends) >= gates.get("success_rate>=", 0)
        and (not gates or skipped <= gates.get("skipped<=", 0))
    )


def mix_of(seed):
    chance = random.Random(seed)
    suite = [
        Conversation(chance.choice(FATES), chance.choice(TRIES), chance.random() < 0.1)
        for _ in range(chance.randint(1, 5))
    ]
    limits = {"errors<=": [0, 1, 3], "skipped<=": [0, 1, 3], "failed<=": [0, 1], "success_rate>=": [0.5, 0.8]}
    gates = {
        name: chance.choice(limits[name]) for name in chance.sample(list(limits), chance.choice([0, 1, 2, 3]))
    }
    return Mix(
        suite, gates, chance.random() < 0.4, "xdist" if seed % 15 == 7 else chance.choice(["", "", "shards"])
    )


def build(project, mix):
    """Writes the project, and returns its options."""
    for hour, each in enumerate(mix.suite):
        folder = "conversations/optional" if each.fate == "folder" else "conversations"
        tags = ["critical"] * each.critical + ["unwanted"] * (each.fate == "deselected")
        project.write(f"{folder}/wake{hour}.yaml", alarm_conversation(hour, ", ".join(tags)))
    project.write(
        "conversations/optional/conftest.py", "import pytest\npytest.importorskip('absent_library')"
    )
    fates = {f"wake{hour}": each.fate for hour, each in enumerate(mix.suite)}
    # Without a fixture for each test, conversations are started ahead of their tests.
    project.write(
        "conftest.py", CONFTEST.format(fates=fates, autouse=bool({*fates.values()} & {*BY_FIXTURE}))
    )
    return [
        project.agent(*(each.tries for each in mix.suite)),
        *("-m", "not unwanted"),
        *(f"--tooltalk-gate={name}{limit}" for name, limit in mix.gates.items()),
        *["--reruns=2"] * mix.reruns,
        *["-n2"] * (mix.spread == "xdist"),
    ]


def agreed_exit_code(result):
    assert (result.report["verdict"]["exit_code"], result.junit_red) == (result.ret, result.ret != 0)
    return result.ret


@pytest.mark.parametrize("seed", range(45))
def test_exit_0_comes_exactly_when_it_is_deserved(project, seed):
    mix = mix_of(seed)
    options = build(project, mix)
    if mix.spread == "shards":
        for index in (1, 2):
            agreed_exit_code(project.run(*options, f"--tooltalk-shard={index}/2"))
            (project.path / "report.json").rename(f"{index}.json")
        gates = [f"--gate={name}{limit}" for name, limit in mix.gates.items()]
        code = main(["merge", "report.json", "1.json", "2.json", *gates])
    else:
        code = agreed_exit_code(project.run(*options))
    assert (code == 0) == deserved(*mix), mix

    (run,) = project.report()["runs"]
    listed = len(run["conversations"]) + len(run["skips"]) + project.report()["pytest"]["deselected"]
    assert listed == sum(each.fate != "setup" for each in mix.suite), mix
    if mix.gates and code and not mix.spread:
        assert agreed_exit_code(project.run(*options, "--lf")) != 0, mix


def test_the_mixes_reach_both_verdicts():
    assert 12 <= sum(deserved(*mix_of(seed)) for seed in range(45)) <= 33
