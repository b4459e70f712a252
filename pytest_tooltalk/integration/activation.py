"""Checks the options and registers the plugin's parts, once a model or agent is chosen."""

import pytest

from pytest_tooltalk.errors import BadFile, BadOption
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.integration import misconfiguration
from pytest_tooltalk.integration.account import SessionAccount
from pytest_tooltalk.integration.assistants import assistants_of
from pytest_tooltalk.integration.collector import Plan
from pytest_tooltalk.integration.configuration import read_settings
from pytest_tooltalk.integration.discovery import Discovery
from pytest_tooltalk.integration.distribution import Distribution
from pytest_tooltalk.integration.execution import Execution
from pytest_tooltalk.integration.gate import ReleaseGate, WorkerEnd, is_asked, remove_old_reports
from pytest_tooltalk.integration.policy import GatePolicy
from pytest_tooltalk.integration.process import treat_sigterm_as_interrupt
from pytest_tooltalk.integration.project import toolkit_names
from pytest_tooltalk.integration.selection import Selection
from pytest_tooltalk.reports.baseline import check_baseline
from pytest_tooltalk.reports.gates import parse_gate
from pytest_tooltalk.reports.outputs import check_writable
from pytest_tooltalk.reports.redaction import Redactor
from pytest_tooltalk.reports.storage import read_report


def activate(config: pytest.Config) -> None:
    try:
        parts = _parts(config)
    except (BadOption, BadFile) as error:
        raise pytest.UsageError(Redactor().message(error)) from None
    treat_sigterm_as_interrupt(config)
    for part in parts:
        config.pluginmanager.register(part, f"tooltalk-{type(part).__name__.lower()}")


def _parts(config: pytest.Config) -> list[object]:
    worker = getattr(config, "workerinput", None)
    workers = worker["workercount"] if worker else 1
    misconfiguration.check_root(config)
    misconfiguration.check_ini_keys(config)
    misconfiguration.check_distribution(config)
    policy = _policy(config, on_worker=bool(worker))
    settings = policy.settings
    runtime = Runtime(settings, workers=workers, root=config.rootpath)
    config.add_cleanup(runtime.close)
    if not worker:
        for path in policy.outputs.values():
            check_writable(path)
        if is_asked(config):  # Before the user's code is imported, which may crash or hang.
            remove_old_reports(config, policy)
    execution = Execution(config, runtime, policy, workers)
    plan = Plan(
        execution.loader,
        toolkit_names(config),
        policy.assistants,
        settings.repeats,
        execution.perform,
        set(),
    )
    discovery, selection = Discovery(config, plan, real_tools=settings.real_tools), Selection(settings)
    parts: list[object] = [discovery, selection, execution, execution.look_ahead]
    if worker:
        return [*parts, WorkerEnd(selection, execution)]
    account = SessionAccount()
    gate = ReleaseGate(config, policy, account, selection, execution, bundled=discovery.bundled)
    return [*parts, account, gate, Distribution(config)]


def _policy(config: pytest.Config, *, on_worker: bool) -> GatePolicy:
    """A worker needs the baseline's content only to choose extra runs."""
    settings = read_settings(config)
    assistants = assistants_of(settings)
    gates = [parse_gate(text) for text in settings.gates]
    baseline = None
    if settings.baseline and (settings.confirm or not on_worker):
        baseline = read_report(settings.baseline)
        check_baseline(baseline, [assistant.label for assistant in assistants if not assistant.from_fixture])
    return GatePolicy(
        settings, assistants, gates, baseline, [*misconfiguration.replaced_gates(config, settings)]
    )
