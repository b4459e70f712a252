"""Checks the options and registers the plugin's parts, once a model or agent is chosen."""

import pytest

from pytest_tooltalk.errors import BadFile, BadOption
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.integration.assistants import assistants_of
from pytest_tooltalk.integration.collector import Plan
from pytest_tooltalk.integration.conclusion import GatePolicy
from pytest_tooltalk.integration.configuration import read_settings
from pytest_tooltalk.integration.discovery import Discovery
from pytest_tooltalk.integration.execution import Execution
from pytest_tooltalk.integration.gate import ReleaseGate
from pytest_tooltalk.integration.gc_tuning import GcTuning
from pytest_tooltalk.integration.misconfiguration import check_distribution, check_ini_keys, check_root
from pytest_tooltalk.integration.project import loader_of
from pytest_tooltalk.integration.selection import Selection
from pytest_tooltalk.integration.tally import Tally, WorkerNews
from pytest_tooltalk.printable import printable
from pytest_tooltalk.reports.baseline import check_baseline
from pytest_tooltalk.reports.gates import parse_gate
from pytest_tooltalk.reports.outputs import check_writable
from pytest_tooltalk.reports.storage import read_report


def activate(config: pytest.Config) -> None:
    try:
        parts = [GcTuning(config), *_parts(config)]
    except (BadOption, BadFile) as error:
        raise pytest.UsageError(printable(str(error))) from None
    for part in parts:
        config.pluginmanager.register(part, f"tooltalk-{type(part).__name__.lower()}")


def _parts(config: pytest.Config) -> list[object]:
    worker = getattr(config, "workerinput", None)
    workers = worker["workercount"] if worker else 1
    check_root(config)
    check_ini_keys(config)
    check_distribution(config)
    settings = read_settings(config)
    assistants = assistants_of(settings)
    gates = [parse_gate(text) for text in settings.gates]
    runtime = Runtime(settings, workers=workers)
    config.add_cleanup(runtime.close)
    execution = Execution(config, runtime, assistants, gates, workers)
    plan = Plan(loader_of(config), assistants, settings.repeats, execution.perform, set())
    selection = Selection(settings.shard)
    parts: list[object] = [Discovery(config, plan), selection, execution, execution.look_ahead]
    if worker:
        return [*parts, WorkerNews(config, selection)]
    baseline = read_report(settings.baseline) if settings.baseline else None
    if baseline:
        check_baseline(baseline, [assistant.label for assistant in assistants if not assistant.from_fixture])
    for path in filter(None, (settings.json, settings.html, settings.markdown)):
        check_writable(path)
    tally = Tally(selection)
    return [*parts, tally, ReleaseGate(GatePolicy(settings, assistants, gates, baseline), tally, execution)]
