"""Sets a model user's drafts beside their revisions, for a comparison that does not know which is which."""

import json
import random
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from plugins_sim.values import Object
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import Report


class _DraftPair(NamedTuple):
    context: list[Object]
    draft: str
    revision: str
    origin: Object


def blind_pairs(report: Report) -> tuple[str, str]:
    """The pairs and their key, as JSON Lines. The same report always gives the same order and sides."""
    pairs = [
        pair
        for run in report["runs"]
        for record in run["conversations"]
        for pair in _pairs(run["label"], record)
    ]
    # Seeded by the content, so that one export's key says nothing about another's.
    chance = random.Random(json.dumps(pairs))
    chance.shuffle(pairs)
    # Each side gets half of the drafts, so that a liking for one side favours neither version.
    sides = [("a", "b"), ("b", "a")] * (len(pairs) // 2 + 1)
    sides = chance.sample(sides[chance.randrange(2) :][: len(pairs)], len(pairs))
    rows, key = [], []
    for number, (pair, (draft, revision)) in enumerate(zip(pairs, sides, strict=True), start=1):
        texts = {draft: pair.draft, revision: pair.revision}
        rows.append({"pair": number, "context": pair.context, "a": texts["a"], "b": texts["b"]})
        key.append({"pair": number, "draft": draft, "revision": revision, **pair.origin})
    return _json_lines(rows), _json_lines(key)


def _pairs(label: str, record: ConversationRecord) -> Iterator[_DraftPair]:
    context: list[Object] = []
    for request, turn in enumerate(record["turns"], start=1):
        for exchange in turn["exchanges"]:
            draft, said = exchange["draft"], exchange["user"]
            if draft and draft["defects"] and draft["text"] != said:
                origin = {"run": label, "conversation": record["id"], "repeat": record["repeat"]}
                found = {"request": request, "defects": draft["defects"], "remaining": draft["remaining"]}
                yield _DraftPair(list(context), draft["text"], said, origin | found)
            context.append({"role": "user", "text": said})
            if exchange["reply"]:
                context.append({"role": "assistant", "text": exchange["reply"]})


def _json_lines(rows: Iterable[Object]) -> str:
    return "".join(json.dumps(row) + "\n" for row in rows)
