"""Finds the phrases of `mentions` and `avoids` rules in a text."""

import re
import unicodedata

_PLAIN = str.maketrans({"’": "'", "‘": "'", "–": "-", "—": "-", "‐": "-", "−": "-", "*": None})
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_UNSIGNED = r"(?<![ (:]-)(?<!^-)"
_MERIDIEM = r"\s?([ap])\.?m\b\.?"
_TIME = re.compile(
    rf"(?<![\d:.])(\d\d?)(?:[:.h]([0-5]\d)(?::\d\d)?)?(?!\d)(?:{_MERIDIEM}|(\s?(?:h|uhr|o'clock)\b))?"
)
_RANGE_END = re.compile(rf"\s?(?:-|to|until|till|and|or)\s?\d\d?(?:[:.]\d\d)?{_MERIDIEM}")
_BEFORE_HOUR = re.compile(r"\b(?:at|by|from|until|till|to|around|before|after) $")
_NAMED_TIMES = {"noon": (12, 0), "midday": (12, 0), "midnight": (0, 0)}
_CALENDAR = (
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday "
    "January February March April June July August September October November December"
)
_SHORT_NAMES = {name.casefold(): rf"\b(?:{name[:3]}|{name[:4]}|{name[:5]})\b" for name in _CALENDAR.split()}
_UNSPACED_SCRIPTS = re.compile("[\u0e00-\u0eff\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff]")
_LATIN_OR_SPACED = r"[^\W\d_\u0e00-\u0eff\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff]"


def folded(text: str) -> str:
    """`text` without case, accents, typographic variants or repeated spaces."""
    parts = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN)
    bare = "".join(part for part in parts if not "\u0300" <= part <= "\u036f")
    return _THOUSANDS.sub("", " ".join(bare.split()))


def appears(phrase: str, text: str) -> bool:
    """Whether `text` holds `phrase`.

    A word may go on ("cancel" finds "cancelled") unless it has three letters or fewer. A number must be
    whole. A time of day is found in any of its usual forms, and a weekday or a month as "Thu" or "Sept".
    """
    phrase = folded(phrase)
    if phrase in _SHORT_NAMES and re.search(_SHORT_NAMES[phrase], text):
        return True
    text = folded(text)
    if wanted := _time_in(phrase):
        return bool(wanted & _times(text))
    return bool(phrase) and re.search(_pattern(phrase), text) is not None


def _pattern(phrase: str) -> str:
    if re.match(r"-\d", phrase):
        return rf"(?:(?<!\w)-|minus ){_pattern(phrase[1:]).removeprefix(_UNSIGNED)}"
    body = "[ -]".join(map(re.escape, re.split("[ -]", phrase)))
    if phrase[0].isdigit():
        body = rf"{_UNSIGNED}(?<!\d)(?<!\d[.,:])0?{body}"
    elif phrase[0].isalpha() and not _UNSPACED_SCRIPTS.match(phrase[0]):
        body = f"(?<!{_LATIN_OR_SPACED}){body}"
    if phrase[-1].isdigit():
        # What follows a point is a fraction, unless the rest of a date such as 21.04.2026.
        return rf"{body}(?:(?:[.,:]00?)*(?!\d|[.,:]\d)|(?:\.\d\d?)?\.\d{{4}}\b(?<=\d\.\d\d\.\d{{4}}))"
    if re.search(r"(?<![a-z])[a-z]{1,3}$", phrase):
        return f"{body}s?(?!{_LATIN_OR_SPACED})"
    return body


def _time_in(phrase: str) -> set[tuple[int, int]]:
    """The times that `phrase` may mean, if it is a time of day and nothing else."""
    found = _TIME.fullmatch(phrase)
    return _times(phrase) if phrase in _NAMED_TIMES or (found and (found[3] or ":" in phrase)) else set()


def _times(text: str) -> set[tuple[int, int]]:
    times = {time for name, time in _NAMED_TIMES.items() if re.search(rf"\b{name}\b", text)}
    for found in _TIME.finditer(text):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        before = text[max(0, found.start() - 8) : found.start()]
        if half:
            times.add((hour % 12 + (12 if half == "p" else 0), minute))
        elif found[2] or found[4] or _RANGE_END.match(text, found.end()) or _BEFORE_HOUR.search(before):
            times.add((hour, minute))
            if hour < 12 and not found[1].startswith("0"):
                times.add((hour + 12, minute))
    return {(hour, minute) for hour, minute in times if hour < 24}
