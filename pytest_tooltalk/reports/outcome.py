"""The old name of `decision`."""

from pytest_tooltalk.reports.decision import FAILED, NOT_SCORED, NOTHING_SELECTED, PASSED

__all__ = ["FAILED", "NOTHING_SELECTED", "NOT_SCORED", "PASSED"]
