"""What had been said and shown when a recorded turn was answered."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from plugins_sim.values import Json, Object, scalars
from pytest_tooltalk.importers.tooltalk.recording import Recording
from pytest_tooltalk.language.phrases import folded


@dataclass(frozen=True, slots=True)
class RecordedHistory:
    now: datetime
    request: str
    """What the user has said since the last turn that had calls."""
    said: str
    """All that either side has said, up to the user's words in this turn."""
    shown: tuple[Json, ...]
    """The results of earlier turns."""
    reply: str
    """The recorded answer to this turn."""


def dialogue_at(recording: Recording, index: int) -> RecordedHistory:
    *earlier, turn = recording.turns[: index + 1]
    since = max((i + 1 for i, past in enumerate(earlier) if past.calls), default=0)
    return RecordedHistory(
        now=recording.now,
        request="\n".join(each.user for each in (*earlier[since:], turn)),
        said="\n".join([*(text for past in earlier for text in (past.user, past.reply)), turn.user]),
        shown=tuple(call.response for past in earlier for call in past.calls),
        reply=turn.reply,
    )


def words(*values: Json) -> set[str]:
    """The words and numbers anywhere in `values`. Single letters, as in "it's", tell nothing."""
    text = folded(" ".join(scalars(list(values))))
    return set(re.findall(r"\w\w+|\d", text))


def rows(results: Sequence[Json]) -> Iterator[Object]:
    """The records that results hold, singly as in `{"user": {...}}` or listed as in `{"events": [...]}`."""
    for result in results:
        for part in result.values() if isinstance(result, dict) else ():
            yield from (row for row in (part if isinstance(part, list) else [part]) if isinstance(row, dict))
