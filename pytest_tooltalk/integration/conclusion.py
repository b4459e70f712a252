"""Builds the session's report, with a verdict that also covers what pytest saw."""

from collections.abc import Sequence
from dataclasses import dataclass

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.integration.assistants import Assistant, settings_record
from pytest_tooltalk.integration.tally import Tally
from pytest_tooltalk.reports.assemble import RunInput, assemble
from pytest_tooltalk.reports.figures import counted
from pytest_tooltalk.reports.gates import Gate
from pytest_tooltalk.reports.outcome import FAILED, NOTHING_SELECTED, PASSED
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import Report


@dataclass(frozen=True)
class GatePolicy:
    """Who is tested, and by what standard."""

    settings: Settings
    assistants: Sequence[Assistant]
    gates: Sequence[Gate]
    baseline: Report | None

    @property
    def gated(self) -> bool:
        return bool(self.gates or self.baseline)

    def conclude(self, tally: Tally, *, hit_maxfail: bool) -> Report:
        runs, shard = self._runs(tally), tally.selection.shard
        mishap = next(tally.mishaps(), None)
        partial = mishap or tally.unfinished()
        try:
            report = assemble(runs, gates=self.gates, baseline=self.baseline, partial=partial, shard=shard)
        except BadOption as error:  # The labels of a parametrized fixture are not known before the run.
            return assemble(runs, gates=self.gates, partial=str(error), shard=shard)
        verdict = report["verdict"]
        if partial and hit_maxfail and not mishap:
            # -x did as it was asked, so what it stopped at decides.
            verdict = assemble(runs, gates=self.gates, shard=shard)["verdict"]
        if tally.other_failures and verdict["exit_code"] in (PASSED, NOTHING_SELECTED):
            verdict = {
                "exit_code": FAILED,
                "reasons": [f"{counted(len(tally.other_failures), 'other test')} failed."],
            }
        if not partial or verdict["exit_code"] == FAILED:
            report["verdict"] = verdict
        return report

    def _runs(self, tally: Tally) -> list[RunInput]:
        records: dict[tuple[int, str], list[ConversationRecord]] = {}
        for scored in tally.scored.values():
            assert scored.record
            records.setdefault((scored.assistant, scored.label), []).append(scored.record)
        if not records:
            records = {(position, each.label): [] for position, each in enumerate(self.assistants)}
        runs = []
        for (position, label), found in sorted(records.items()):
            assistant = self.assistants[position]
            runs.append(RunInput(label, settings_record(assistant, self.settings), assistant.stand_in, found))
        return runs
