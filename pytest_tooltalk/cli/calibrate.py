"""`tooltalk calibrate`: counts a judge's errors on labelled texts and replies."""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from pytest_tooltalk.agents.standins import STAND_INS
from pytest_tooltalk.cli.endpoint_options import add_endpoint_options, endpoint_settings, in_own_words
from pytest_tooltalk.config.pytest_files import find_configuration
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.transcript import Usage
from pytest_tooltalk.errors import BadOption, Outage, RunStopped
from pytest_tooltalk.evaluation.calibration import BUNDLED, Sample, load_samples
from pytest_tooltalk.llm.endpoints import Endpoints
from pytest_tooltalk.llm.urls import public_spec
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.decision import PASSED
from pytest_tooltalk.reports.figures import counted, percent, span
from pytest_tooltalk.reports.statistics import Trials, interval
from pytest_tooltalk.scoring.judges import LOCAL_JUDGES, local_judge, model_judges


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", type=Path, help="your labelled cases (default: the bundled ones)")
    add("--judge", metavar="JUDGE", help="lexical, nli or NAME[@URL] (default: the project's)")
    add("--show", action="store_true", help="list what it misjudged")
    add("--cache", type=Path, metavar="DIR", help="keep the judge's answers here, and reuse them")
    add("--concurrency", type=int, default=8, metavar="N", help="requests in flight (default: 8)")
    add_endpoint_options(parser)


def run(arguments: argparse.Namespace) -> int:
    _, config = find_configuration([])
    name = arguments.judge or str(config.get("tooltalk_judge") or "lexical")
    if name in STAND_INS:
        raise BadOption(f"--judge {name}: a stand-in cannot judge. Name a model at an endpoint.")
    if arguments.concurrency < 1:
        raise BadOption(f"--concurrency {arguments.concurrency}: give 1 or more.")
    every = load_samples(arguments.file or BUNDLED)
    samples = [sample for sample in every if name not in LOCAL_JUDGES or sample.subject != "criteria"]
    if not samples:
        raise BadOption("Every case has a criterion, which needs a model. Add --judge NAME.")
    settings = endpoint_settings(arguments, config, "judge")
    settings = replace(settings, judge=name, cache=arguments.cache, concurrency=arguments.concurrency)
    meter: list[Usage] = []
    try:
        objections = _objections(samples, settings, meter)
    except (BadOption, Outage, RunStopped) as error:
        raise type(error)(in_own_words(str(error), "cache", "concurrency")) from None
    misjudged = [
        (sample, why) for sample, why in zip(samples, objections, strict=True) if sample.right == bool(why)
    ]
    for sample, why in misjudged if arguments.show else ():
        print(one_line(f'rejected "{sample.text}": {why}' if why else f'accepted "{sample.text}"', 1000))
    source = arguments.file or "the bundled cases (model-written and model-labelled)"
    print(one_line(f"{public_spec(name)} on {source}, with 95% intervals"))
    print(*_table(samples, [sample for sample, _ in misjudged]), sep="\n")
    if skipped := len(every) - len(samples):
        print(f"Left out {counted(skipped, 'text')} with a criterion, which needs a model.")
    if meter:
        tokens = sum(usage.prompt_tokens + usage.completion_tokens for usage in meter)
        print(f"{counted(sum(usage.requests for usage in meter), 'request')}, {counted(tokens, 'token')}.")
    return PASSED


def _objections(samples: Sequence[Sample], settings: Settings, meter: list[Usage]) -> list[str | None]:
    """A judge that breaks ends the command, since a rate over the remaining texts would mislead."""
    if settings.judge in LOCAL_JUDGES:
        judge = local_judge(settings.judge)
        return [sample.objection(judge) for sample in samples]
    endpoints = Endpoints(settings)
    judge = model_judges(endpoints.model(settings.judge, "judge"))(meter)
    with ThreadPoolExecutor(settings.concurrency) as pool:
        try:
            return list(pool.map(lambda sample: sample.objection(judge), samples))
        finally:
            endpoints.stop("The calibration has ended.")


def _table(samples: Sequence[Sample], misjudged: Sequence[Sample]) -> Iterable[str]:
    yield f"{'':10}{'wrong accepted':36}right rejected"
    for subject in dict.fromkeys(sample.subject for sample in samples):
        wrong, right = (
            _rate([each for each in samples if (each.subject, each.right) == (subject, label)], misjudged)
            for label in (False, True)
        )
        yield f"{subject:10}{wrong:36}{right}"


def _rate(samples: Sequence[Sample], misjudged: Sequence[Sample]) -> str:
    """The texts of one case tend to be misjudged together, which widens the interval."""
    by_case = defaultdict(list)
    for sample in samples:
        by_case[sample.number].append(sample in misjudged)
    tallies = [Trials(sum(errors), len(errors)) for errors in by_case.values()]
    count = sum(tally.successes for tally in tallies)
    return (
        f"{count} of {len(samples)}: {percent(count / len(samples))} ({span(interval(tallies))})"
        if samples
        else "-"
    )
