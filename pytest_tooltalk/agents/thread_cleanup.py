"""Keeps the threads that a broken agent leaves behind from holding up the process's exit.

At exit, Python waits for each thread that is no daemon, and for each ThreadPoolExecutor's workers. There is
no public way to excuse one, and ending the process by force would also end a program that embeds pytest.
So this module, and no other, uses two private names of CPython: `Thread._daemonic` and `_threads_queues`.
If either goes away nothing breaks, but the process waits for a hung agent again, which a test would show.
"""

import threading
from collections.abc import Iterator
from concurrent.futures import thread as executors
from contextlib import contextmanager
from weakref import WeakSet

_started: WeakSet[threading.Thread] = WeakSet()
"""Over all turns, because one turn can hang in a worker that another started."""
_lock = threading.Lock()


@contextmanager
def disowned_on_error() -> Iterator[None]:
    """If the block raises, the process will not wait for the threads that agents have started."""
    before, failed = set(threading.enumerate()), True
    try:
        with _starting_daemons():
            yield
        failed = False
    finally:
        with _lock:
            _started.update(each for each in threading.enumerate() if each.daemon and each not in before)
            for thread in _started if failed else ():
                getattr(executors, "_threads_queues", {}).pop(thread, None)


@contextmanager
def _starting_daemons() -> Iterator[None]:
    """A new thread is a daemon if the thread that starts it is, so this one is marked as one meanwhile."""
    state = vars(threading.current_thread())
    was, state["_daemonic"] = threading.current_thread().daemon, True
    try:
        yield
    finally:
        state["_daemonic"] = was
