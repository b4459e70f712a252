import asyncio
import signal
import threading
import time

import pytest

from pytest_tooltalk.agents.deadline import EventLoop, Overdue, within


@pytest.fixture
def no_alarm(monkeypatch):
    """As on Windows. It is undone in the test, because pytest-timeout needs the timer afterwards."""
    if threading.current_thread() is not threading.main_thread():
        pytest.skip("signals reach only the main thread")
    for name in ("setitimer", "SIGALRM", "pthread_kill"):
        monkeypatch.delattr(signal, name, raising=False)
    return monkeypatch.undo


def test_without_an_alarm_the_main_thread_still_does_the_work_and_is_interrupted(no_alarm):
    def spins():
        while True:
            time.sleep(0.01)

    # A job in the background starts with Ctrl-C ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert within(30, threading.current_thread) is threading.main_thread()
        with pytest.raises(Overdue) as overdue:
            within(0.05, spins)
        with pytest.raises(KeyboardInterrupt):
            within(30, lambda: signal.raise_signal(signal.SIGINT))
    finally:
        no_alarm()
        left = signal.signal(signal.SIGINT, inherited)
    assert overdue.value.stack[-1].name == "spins"
    assert left is signal.default_int_handler


def test_the_last_user_of_the_loop_ends_its_thread_and_its_tasks():
    async def leaves_a_task():
        return asyncio.create_task(asyncio.sleep(600)), threading.current_thread()

    with EventLoop() as loop:
        with loop:
            task, thread = loop.run(leaves_a_task(), 30)
        assert loop.run(leaves_a_task(), 30)[1] is thread
    assert (task.cancelled(), task.get_loop().is_closed(), thread.is_alive()) == (True, True, False)


def test_blocking_calls_do_not_wait_for_a_free_worker():
    async def together():
        barrier = threading.Barrier(40, timeout=30)
        return await asyncio.gather(*(asyncio.to_thread(barrier.wait) for _ in range(40)))

    with EventLoop() as loop:
        assert sorted(loop.run(together(), 60)) == list(range(40))
