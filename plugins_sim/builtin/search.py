"""The search that the inbox and the messages share."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from operator import itemgetter
from typing import Annotated, Literal

from plugins_sim.builtin.rows import check_order, within
from plugins_sim.tool import Compare, Refusal
from plugins_sim.values import Object

MAX_RESULTS = 5

Query = Annotated[str | None, Compare.SEARCH]
MatchType = Annotated[Literal["any", "all"], Compare.SEARCH]
Since = Annotated[datetime | None, Compare.FROM]
Until = Annotated[datetime | None, Compare.UNTIL]


@dataclass(frozen=True, slots=True)
class Search:
    query: Query
    match_type: MatchType
    sender: str | None
    start: Since
    end: Until

    def run(
        self, rows: Iterable[Object], now: datetime, *, date: str, texts: tuple[str, ...]
    ) -> list[Object]:
        """The newest hits among the rows that have arrived. `date` and `texts` name the rows' fields."""
        if all(criterion is None for criterion in (self.query, self.sender, self.start, self.end)):
            raise Refusal("Give at least one of query, sender, start_date and end_date.")
        check_order(self.start, self.end)
        latest = min(self.end or now, now)
        hits = [
            row
            for row in rows
            if within(row[date], self.start, latest)
            and self._sent_by(row["sender"])
            and self._found_in(" ".join(row[field] for field in texts))
        ]
        return sorted(hits, key=itemgetter(date), reverse=True)[:MAX_RESULTS]

    def _sent_by(self, sender: str) -> bool:
        return self.sender is None or self.sender.strip().casefold() == sender.casefold()

    def _found_in(self, text: str) -> bool:
        text = text.casefold()
        hits = [word in text for word in (self.query or "").casefold().split()]
        return all(hits) if self.match_type == "all" or not hits else any(hits)
