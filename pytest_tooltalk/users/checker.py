"""The defects that rules can find in a model user's turn: values that are leaked, invented or contradicted.

Whatever they let pass goes to the checker's model, so they flag only what is plain.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time, timedelta

from pytest_tooltalk.core.transcript import Defect
from pytest_tooltalk.language.details import Details, details_in
from pytest_tooltalk.language.sentences import clauses_in, tokens_in
from pytest_tooltalk.language.values import Value, between, later, of_type
from pytest_tooltalk.users.scripted import topics_to_tell
from pytest_tooltalk.users.user import UserView


def defects_in(text: str, view: UserView) -> tuple[Defect, ...]:
    """At most one of each kind."""
    found = [*_leaks(text, view), *_untruths(text, view)]
    return tuple({defect.kind: defect for defect in reversed(found)}.values())[::-1]


def _leaks(text: str, view: UserView) -> Iterator[Defect]:
    """A fact may be told once the scripted user would have told it."""
    asked: list[str] = []
    for end in range(2, len(view.lines) + 1, 2):
        left = [topic for topic in view.withheld if topic not in asked]
        asked += topics_to_tell(replace(view, lines=view.lines[:end]), left)
    public = _details(view, *view.spoken, *(view.withheld[topic] for topic in asked))
    said, today = details_in(text, view.now.date()), view.now.date()
    for topic, words in view.withheld.items():
        fact = details_in(f"is {words}", today)
        secret = fact.words - public.words
        if (
            any(said.holds(value) and not public.holds(value) for value in fact.values)
            or secret & said.words & fact.names.keys()
            or (secret and not fact.values and secret <= said.words)
        ):
            yield Defect("leak", f"It tells more than the assistant has asked for: {topic!r}.")


def _untruths(text: str, view: UserView) -> Iterator[Defect]:
    own = _details(view, *view.withheld.values())
    known, said = _details(view, *view.withheld.values(), *view.spoken), details_in(text, view.now.date())
    stated = details_in(filter(_is_about_the_task, clauses_in(text)), view.now.date())
    for value in stated.values:
        if value.kind == "period" or known.holds(value) or _follows(value, said, known, view):
            continue
        rivals = own.of_kind(value.kind)
        if rivals and not any(map(said.holds, rivals)):
            yield Defect("contradicted", f"“{value.text}” differs from what the user wants.")
        elif value.kind != "number" or not value.text.isalpha():  # "The other two" states nothing new.
            yield Defect("invented", f"“{value.text}” is not among the user's facts.")
    for name in (name for word, name in stated.names.items() if word not in known.words):
        yield Defect("invented", f"“{name}” is not among the user's facts.")


def _is_about_the_task(clause: str) -> bool:
    """False for "not Wednesday", and for an aside such as "I've only got five minutes"."""
    words = [token.word for token in tokens_in(clause)]
    is_aside = not {"i", "my"}.isdisjoint(words[:2]) and {"want", "need", "like"}.isdisjoint(words)
    return not is_aside and "not" not in words


def _follows(value: Value, said: Details, known: Details, view: UserView) -> bool:
    """Whether a value is the sum or difference of known ones, as an end is of a start and a length."""
    own = _details(view, *view.withheld.values())
    starts = {at for start in own.of_kind("time") for at in of_type(time, start.means)}
    lengths, times = of_type(timedelta, own.meanings), of_type(time, known.meanings)
    # Without its start beside it, "4 pm" for "3 pm for an hour" is a wrong start, and not the end.
    origins = starts & of_type(time, said.meanings) if starts else times | {view.now.time()}
    days = of_type(date, known.meanings)
    sums = {later(at, sign * length) for at in origins for length in lengths for sign in (1, -1)}
    spans = {between(start, end) for start in starts for end in times}
    spans |= {abs(end - start) for start in days | {view.now.date()} for end in days}
    stays = {length for length in lengths if length.days}
    ends = of_type(date, value.means | value.implies)
    return bool(value.means & (sums | spans)) or any(end - day in stays for day in days for end in ends)


def _details(view: UserView, *texts: str) -> Details:
    return details_in([view.request, *texts], view.now.date())
