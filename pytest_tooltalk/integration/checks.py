"""Runs the user's own `pytest_tooltalk_check` hooks on the result of a conversation."""

import inspect
import traceback
from dataclasses import replace

import pytest

from pytest_tooltalk.core.result import RunResult, public_result
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.reports.failure import failure_text
from pytest_tooltalk.reports.recording import conversation_record
from pytest_tooltalk.reports.redaction import Redactor


def checked(result: RunResult, node: pytest.Item | pytest.Collector, redactor: Redactor) -> RunResult:
    """`result` with what the hooks in the conftest.py files above `node` make of it.

    A failed `assert` is a wrong answer, and anything else that goes wrong is an error. A conversation that
    ended in an error is incomplete, so it is not checked.
    """
    hook = node.ihook.pytest_tooltalk_check
    if result.error or not hook.get_hookimpls():
        return result
    failure = failure_text(redactor.redacted(conversation_record(result)))
    try:
        answers = hook(result=public_result(result, failure))
    except AssertionError as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{shown_path(node.config.rootpath / frame.filename)}:{frame.lineno}"
        return result.with_failed_check(f"The check at {place} failed: {str(error) or frame.line}")
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Also sys.exit() and pytest.skip(): neither may end in a pass.
        return replace(result, later_error=f"pytest_tooltalk_check crashed: {_described(error)}")
    for coroutine in filter(inspect.iscoroutine, answers):
        coroutine.close()
    # A returned complaint would go unread, and the body of a coroutine or a generator has not even run.
    if unread := [answer for answer in answers if answer is not True]:
        advice = "Write it as a plain function that uses `assert` and returns nothing."
        return replace(result, later_error=f"pytest_tooltalk_check returned {unread[0]!r}. {advice}")
    return result


def _described(error: BaseException) -> str:
    """The exception, and then the frames from the user's function on."""
    whole = traceback.TracebackException.from_exception(error)
    names = [frame.name for frame in whole.stack]
    del whole.stack[: names.index("pytest_tooltalk_check") if "pytest_tooltalk_check" in names else 0]
    return f"{type(error).__name__}: {error}\n{''.join(whole.format()).rstrip()}"
