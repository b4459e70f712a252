"""CPU time for one conversation as it grows tenfold: in turns, in free-text calls and in wrong calls.

Usage: python benchmarks/growth.py
"""

import json
import tempfile
import time
from pathlib import Path

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.evaluation.conversation_run import Case, ConversationRun
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.reports.recording import conversation_record


def alarm(number, second=0):
    return "AddAlarm", {"time": f"{number // 60 % 24:02}:{number % 60:02}:{second:02}"}


def message(number, form):
    return "SendMessage", {"receiver": "ben", "message": form.format(number + 100)}


def many_turns(size):
    return [([alarm(n)], [alarm(n)]) for n in range(size)]


def free_texts(size):
    forms = "Parcel {} arrives on Friday.", "Hi Ben, parcel {} will arrive on Friday."
    return [tuple([message(n, form) for n in range(size)] for form in forms)]


def wrong_calls(size):
    return [([alarm(n) for n in range(size)], [alarm(n, 30) for n in range(size)])]


def seconds(turns, scoring):
    """`turns` holds the expected calls and the assistant's calls of each turn."""

    def agent(turn):
        for name, arguments in turns[turn.index][1]:
            turn.call(name, arguments)
        return "Done."

    written = [
        {"user": "Go on.", "calls": [{"tool": name, "args": args} for name, args in calls]}
        for calls, _ in turns
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "grown.yaml")
        path.write_text(json.dumps({"user": "maya", "scoring": scoring, "max_calls": 1000, "turns": written}))
        started = time.process_time()
        [scenario] = Loader().scenarios(path)
        run = ConversationRun(Case(scenario, path.name), agent, Runtime(Settings()))
        for job in run.jobs():
            job.work()
        conversation_record(run.result.result())
        return time.process_time() - started


if __name__ == "__main__":
    seconds(free_texts(2), "outcome")  # So that imports are not timed.
    for make, size in ((many_turns, 100), (free_texts, 10), (wrong_calls, 25)):
        for scoring in ("strict", "outcome"):
            small, large = seconds(make(size), scoring), seconds(make(10 * size), scoring)
            print(f"{make.__name__}, {scoring}: {size} take {small:.2f} s, {10 * size} take {large:.2f} s")
