"""Under xdist, gives each worker all its conversations at the start, so that it can run them at once.

xdist's own scheduler hands out a few tests at a time. A worker could then start nothing early without the
risk that another worker pays for the same conversation.
"""

from collections.abc import Sequence
from typing import Any

import pytest

from pytest_tooltalk.integration.account import is_conversation_test
from pytest_tooltalk.integration.lookahead import SHARE, may_stop_early, share_of


class Distribution:
    """A plugin of the controller. It stands back for another --dist mode or another scheduler."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._shares: dict[object, tuple[int, int]] = {}

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        config, count = self._config, node.workerinput["workercount"]
        schedulers = config.hook.pytest_xdist_make_scheduler.get_hookimpls()
        ours = config.getoption("dist") == "load" and len(schedulers) == 2 and not may_stop_early(config)
        if ours:
            if len(self._shares) < count:  # One that replaces a crashed worker has no share.
                self._shares[node] = (len(self._shares), count)
            node.workerinput[SHARE] = self._shares.get(node)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: object) -> object:
        return _scheduler(self._shares, config, log) if self._shares else None


def _scheduler(shares: dict[object, tuple[int, int]], config: pytest.Config, log: object) -> object:
    from xdist.scheduler import LoadScheduling

    class ConversationsFirst(LoadScheduling):  # type: ignore[misc]
        """Ordinary tests are then handed out as usual."""

        collection: Sequence[str] | None
        maxschedchunk: int | None

        def schedule(self) -> None:
            first, *others = self.node2collection.values()
            conversations = [index for index, test_id in enumerate(first) if is_conversation_test(test_id)]
            if self.collection is None and conversations and all(other == first for other in others):
                self.collection, self.maxschedchunk = first, self.maxschedchunk or len(first)
                left = set(range(len(first)))
                for node in self.nodes:
                    if node in shares and (share := share_of(conversations, *shares[node])):
                        left.difference_update(share)
                        self.node2pending[node].extend(share)
                        node.send_runtest_some(share)
                self.pending[:] = sorted(left)
            super().schedule()

    return ConversationsFirst(config, log)
