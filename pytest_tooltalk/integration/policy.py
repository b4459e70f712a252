"""Who is tested and by what standard, and the report that follows from the session's account."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.integration.account import AccountEntry, SessionAccount
from pytest_tooltalk.integration.assistants import Assistant, settings_record
from pytest_tooltalk.integration.misconfiguration import idle_options
from pytest_tooltalk.reports.assemble import RunInput, assemble
from pytest_tooltalk.reports.decision import FAILED, tolerates
from pytest_tooltalk.reports.gates import Gate
from pytest_tooltalk.reports.outputs import ReportKind
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import PytestFacts, Report


@dataclass(frozen=True)
class GatePolicy:
    settings: Settings
    assistants: Sequence[Assistant]
    gates: Sequence[Gate]
    baseline: Report | None
    warnings: Sequence[str]

    @property
    def gated(self) -> bool:
        return bool(self.gates or self.settings.baseline)

    @property
    def outputs(self) -> dict[ReportKind, Path]:
        settings = self.settings
        paths: dict[ReportKind, Path | None] = {
            "json": settings.json,
            "html": settings.html,
            "markdown": settings.markdown,
        }
        return {kind: path for kind, path in paths.items() if path}

    def tolerates(self, record: ConversationRecord) -> bool:
        return tolerates(record, self.gates, bool(self.settings.baseline))

    def report(self, account: SessionAccount, *, bundled: bool, own_tools: bool, hit_maxfail: bool) -> Report:
        runs, selected = list(self._runs(account)), account.selected
        facts: PytestFacts = {
            "deselected": selected.deselected,
            "narrowed_by": selected.narrowed_by,
            "bundled": bundled,
            "other_failures": account.other_failures,
        }
        mishap = next(account.mishaps(), None)
        incomplete = mishap or account.unfinished()
        records = [] if incomplete else [record for run in runs for record in run.records]
        warnings = [*self.warnings, *idle_options(self.settings, records, own_tools=own_tools)]
        build = partial(
            assemble, runs, gates=self.gates, shard=selected.shard, facts=facts, warnings=warnings
        )
        try:
            report = build(baseline=self.baseline, partial=incomplete)
        except BadOption as error:  # The labels of a parametrized fixture are not known before the run.
            return build(partial=str(error))
        if incomplete and hit_maxfail and not mishap:
            # -x did as it was asked, so the failure that it stopped at decides.
            verdict = build(baseline=self.baseline)["verdict"]
            if verdict["exit_code"] == FAILED:
                report["verdict"] = verdict
        return report

    def _runs(self, account: SessionAccount) -> Iterator[RunInput]:
        by_run: dict[tuple[int, str], list[AccountEntry]] = {}
        for entry in (*account.results.values(), *account.extra_runs):
            by_run.setdefault((entry.assistant, entry.label), []).append(entry)
        by_run = by_run or {(position, each.label): [] for position, each in enumerate(self.assistants)}
        for (position, label), entries in sorted(by_run.items()):
            assistant = self.assistants[position]
            extra_runs = [entry.extra_run for entry in entries if entry.extra_run]
            yield RunInput(
                label,
                settings_record(assistant, self.settings),
                assistant.stand_in,
                [entry.record for entry in entries if entry.record],
                [entry.skip for entry in entries if entry.skip],
                extra_runs if self.settings.confirm and self.baseline else None,
            )
