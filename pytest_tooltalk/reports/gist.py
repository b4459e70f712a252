"""The old home of `reasons`."""

from pytest_tooltalk.reports.failure import reasons

__all__ = ["reasons"]
