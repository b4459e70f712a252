"""Rules that find a change in how a thing is labelled or measured: its letter, its zeros, its unit."""

import re
from collections.abc import Iterator
from functools import cache

from pytest_tooltalk.scoring.text.comparison import Finding, TextPair, likely_wrong, quoted
from pytest_tooltalk.scoring.text.lexicon import phrase_stem, sections, stems
from pytest_tooltalk.scoring.text.reading import Reading, Term

# A capital that opens a sentence or a word ("A note", "T-shirt") labels nothing.
_LABEL = re.compile(
    r"(?:(?<![\w*])(?:[A-Z](?:\+\+?|#|-)|\d{1,15}[#*])|(?<=[A-Za-z] )(?:[B-HJ-Z]|A(?! [A-Z][a-z])))"
    r"(?![\w*]|[-'&./]\w)"
)
_PADDED = re.compile(r"0\d\d+")
_RELEASE = re.compile(r"\d+\.\d*[1-9]0*")


def labels(texts: TextPair) -> Iterator[Finding]:
    """One letter or sign for another: "option B" for "option A", "C#" for "C++"."""
    if not (theirs := _LABEL.findall(texts.expected.text)):
        return
    ours = _LABEL.findall(texts.actual.text)
    lost, gained = sorted(set(theirs) - set(ours)), sorted(set(ours) - set(theirs))
    if lost and gained:
        yield likely_wrong(f"says {quoted(gained[0])}; it should be {quoted(lost[0])}")


def numbers(texts: TextPair) -> Iterator[Finding]:
    """The expected number, but never with its unit or its zeros: "$15" for "15%", "42" for "0042"."""
    written = _written(texts.actual)
    for term in texts.expected.terms:
        if not (term.fact and term.fact.kind == "number"):
            continue
        same = list(written.get(min(term.keys), {}).values())
        if not same:
            continue
        if all(_is_other_code(term, other, texts.expected) for other in same):
            yield likely_wrong(texts.instead(same[0].text, term))
        units = _units(term)
        is_changed = all(_units(other) and units.isdisjoint(_units(other)) for other in same)
        if is_changed and not units.isdisjoint(_known_units(texts)):
            yield likely_wrong(
                f"gives {quoted(term.text)} in {min(_units(same[0]))}; it should be in {min(units)}"
            )


def _written(reading: Reading) -> dict[str, dict[tuple[str, str, str], Term]]:
    """Each distinct way in which a number or a length of time is written, under its value."""
    found: dict[str, dict[tuple[str, str, str], Term]] = {}
    for term in reading.terms:
        if term.fact and term.fact.kind in ("number", "duration"):
            value = min(term.keys if term.fact.kind == "number" else term.fact.implies)
            found.setdefault(value, {})[term.before, term.text, term.after] = term
    return found


def _is_other_code(expected: Term, actual: Term, reading: Reading) -> bool:
    """Whether two numbers of one value differ in zeros that matter, as those of a code or a version do."""
    if expected.text == actual.text or _units(expected) or _units(actual):
        return False
    if expected.text.isdigit() and actual.text.isdigit():
        return bool(_PADDED.fullmatch(expected.text) or _PADDED.fullmatch(actual.text))
    is_numbered = expected.before == expected.frame[0] and expected.before not in stems("light")
    is_release = _RELEASE.fullmatch(expected.text) and _RELEASE.fullmatch(actual.text)
    return bool(is_release) and is_numbered and stems("pricing").isdisjoint(reading.words)


@cache
def _unit_names() -> dict[str, str]:
    return {phrase_stem(word): line[0] for line in sections("classes")["unit"] for word in line}


def _known_units(texts: TextPair) -> Iterator[str]:
    return (
        name for word, name in _unit_names().items() if word in texts.said.keys or word in texts.seen.keys
    )


def _units(number: Term) -> set[str]:
    if number.fact and number.fact.kind == "duration":
        return {"units of time"}
    words = (number.after, number.before) if number.before in stems("currency") else (number.after,)
    return {_unit_names()[word] for word in words if word in _unit_names()}
