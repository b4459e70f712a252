"""Reads the numbers, times, days and codes in a text, whether they are written in digits or spoken."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache, lru_cache
from typing import Literal, TypeAlias, TypeVar

from pytest_tooltalk.language.words import word_list


@dataclass(frozen=True, slots=True)
class Day:
    """A day of any year. "The 14th" has no month, and "in April" has no day."""

    month: int | None
    day: int | None


@dataclass(frozen=True, slots=True)
class Weekday:
    number: int
    """0 is Monday."""


@dataclass(frozen=True, slots=True)
class Period:
    """A week, weekend, month, quarter or year, counted from the present one: "next week" is 1 ahead."""

    unit: str
    ahead: int


Meaning: TypeAlias = Decimal | time | timedelta | date | Day | Weekday | Period | str
"""A `str` is a code, an address or a phone number, in lower case and without its separators."""

Kind: TypeAlias = Literal["number", "time", "duration", "day", "period", "code"]
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Value:
    kind: Kind
    means: frozenset[Meaning]
    """Each way to read it: "6:30" is 06:30 or 18:30, and "3/4" is 3 April, 4 March or 0.75."""
    implies: frozenset[Meaning] = frozenset()
    """What follows from it or is part of it: the weekday of a date, the 20 in "20 minutes"."""
    unit: str = ""
    """A number's currency or measure, such as "dollars" for "$5" or "percent"."""
    shift: str = ""
    """The "this", "next" or "last" before a weekday."""
    vague: bool = False
    """The words often state no value: "the red one", "a minute", "today"."""
    text: str = ""
    start: int = 0
    end: int = 0

    def states(self, other: "Value") -> bool:
        """Whether this says all that `other` does. "5 March" states "Thursday", and "$5" states "5"."""
        labels = ((self.unit, other.unit), (self.shift, other.shift))
        if other.unit and self.kind != "number":
            return False
        if any(ours and theirs and ours != theirs for ours, theirs in labels):
            return False
        return not (other.means.isdisjoint(self.means) and other.means.isdisjoint(self.implies))


def of_type(wanted: type[_T], meanings: Iterable[object]) -> set[_T]:
    """For example, `of_type(time, value.means)`."""
    return {meaning for meaning in meanings if isinstance(meaning, wanted)}


def later(at: time, by: timedelta) -> time:
    """A time of day moved round the clock."""
    return (datetime.combine(date.min, at) + by % timedelta(days=1)).time()


def between(start: time, end: time) -> timedelta:
    """How long it is from one time of day until the clock next shows another."""
    return (datetime.combine(date.min, end) - datetime.combine(date.min, start)) % timedelta(days=1)


@lru_cache(maxsize=4096)
def values_in(text: str, today: date | None = None, english: bool = True) -> tuple[Value, ...]:
    """The values in a text, in order. With `today`, "Friday", "tomorrow" and "4 May" also have a date.

    Number words of other languages are read only if `english` is false, as some are English words too.
    """
    lowered = (text if text.isascii() else text.translate(_SAME_LENGTH)).lower()
    found: list[Value] = []
    position = 0
    while start := _WORD_START.search(lowered, position):
        position = start.end()
        for pattern, reader in _forms(english):
            if match := pattern.match(lowered, start.start()):
                # What only looks like a value, such as 25:61, is left to the later forms.
                with suppress(ValueError, OverflowError):
                    value, position = reader(_Found(match, text, today)), match.end()
                    found.append(
                        replace(value, text=text[match.start() : position], start=match.start(), end=position)
                    )
                    break
    for at in range(1, len(found)):
        if _RANGE.fullmatch(lowered, found[at - 1].end, found[at].start):
            found[at - 1] = _as_range_end(found[at - 1], found[at], today)
            found[at] = _as_range_end(found[at], found[at - 1], today)
    return tuple(found)


def parse_moment(text: str) -> datetime | date | time | None:
    """A date, a time or both, as typed in a file: "2026/03/02", "Mon 2 Mar 2026 at 6:30 pm", "18:30".

    Returns None for any other text, such as a date without its year. A time without am or pm is on the
    24-hour clock. Raises ValueError, with advice, for "01/02/2026" and for a weekday that is not the date's.
    """
    day = clock = weekday = None
    rest = text
    for value in values_in(text):
        rest = rest.replace(value.text, "", 1)
        if not day and of_type(date, value.means) and re.search(r"\d{4}", value.text):
            day, *others = sorted(of_type(date, value.means))
            if others:
                raise ValueError(f"{value.text} could be {day} or {others[0]}; write it as one of those")
        elif not clock and value.kind == "time" and (len(value.means) == 1 or ":" in value.text):
            hour = int(value.text.partition(":")[0]) if len(value.means) > 1 else None
            clock = min(of_type(time, value.means), key=lambda at: at.hour != hour)
        elif not weekday and of_type(Weekday, value.means):
            weekday = value
        else:
            return None
    if rest.strip(" ,.") not in ("", "at", "T") or (weekday and not day):
        return None
    if day and weekday and Weekday(day.weekday()) not in weekday.means:
        raise ValueError(f"{day} is a {day:%A}, not {weekday.text}")
    return datetime.combine(day, clock) if day and clock else day or clock


# Each replacement is one character, so that positions in the lowered text hold in the original.
_SAME_LENGTH = str.maketrans("’−–‐‑：İ\u00a0\u2009\u202f", "'----:i   ")
# Only Latin letters bind to a number: Chinese and Japanese put no space before one.
_WORD_START = re.compile(r"(?:(?<![a-z0-9à-ž_])|(?<=\dt))[\w(+$€£¥₹.-]|[一-鿿]")
_RANGE = re.compile(r" ?- ?| (?:to|until|till|til|through|and|or) (?:the )?")
_BEFORE_AN_HOUR = re.compile(
    r"\b(?:at|by|from|to|until|till|around|about|before|after|between|for|um|à|às|las) $"
)
_FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
    "grand": 1000,
    "k": 1000,
    "million": 10**6,
    "billion": 10**9,
}
_LENGTHS = {"sec": 1, "min": 60, "h": 3600, "day": 86400, "night": 86400, "w": 604800}
_LENGTHS |= {"fortnight": 14 * 86400, "mo": 30 * 86400, "y": 360 * 86400}
_RELATIVE_DAYS = {"yesterday": -1, "last night": -1, "tomorrow": 1, "tmrw": 1, "day after tomorrow": 2}
_SHIFTS = {"last": -1, "next": 1}
_VAGUE = frozenset({"one", "first", "second", "half", "sat", "sun", "wed", "mon", "march", "april", "june"})


@dataclass(frozen=True, slots=True)
class _Found:
    """A match of one form, and what its reader may need besides."""

    match: re.Match[str]
    original: str
    today: date | None

    def __getitem__(self, group: str | int) -> str:
        return (self.match[group] or "") if group == 0 or group in self.match.re.groupindex else ""

    @property
    def before(self) -> str:
        return self.original[max(0, self.match.start() - 10) : self.match.start()]

    @property
    def after(self) -> str:
        return self.original[self.match.end() : self.match.end() + 10]

    @property
    def is_vague(self) -> bool:
        return self.original[self.match.start() : self.match.end()] in _VAGUE or self[0] in (
            "one",
            "first",
            "second",
        )


@cache
def _positions(*headings: str) -> dict[str, int]:
    lists = word_list("values")
    return {word: at for heading in headings for at, line in enumerate(lists[heading]) for word in line}


@cache
def _first_words(*headings: str) -> dict[str, str]:
    lines = (line for heading in headings for line in word_list("values")[heading])
    return {word.replace("_", " "): line[0] for line in lines for word in line}


@cache
def _number_words() -> dict[str, int]:
    return _positions("ones") | {word: 20 + 10 * at for word, at in _positions("tens").items()} | {"oh": 0}


def _any(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


def _parts(english: bool) -> dict[str, str]:
    """The pieces of pattern that `_FORMS` refers to in capitals. A piece may refer to those below it."""
    lists = word_list("values")
    ones, tens = [line[0] for line in lists["ones"]], [line[0] for line in lists["tens"]]
    return {
        "AMOUNT": r"(?:DIGITS|SPELLED|(?:half a|a couple(?: of)?|a)(?= SCALE)(?! grand \w))"
        r"(?: ?SCALE(?:(?:,? | and )SPELLED(?: SCALE)?| SCALE){0,4})?",
        "DIGITS": r"(?:\d{1,3}(?:(?:,\d\d){0,3}(?:[,']\d{3}){1,4}(?:\.\d{1,9})?|(?:\.\d{3}){1,4},\d\d?"
        r"|(?:\.\d{3}){2,4}|(?: \d{3}){1,3}(?:[.,]\d\d)?(?:(?<=000)|(?= ?(?:€|eur))))"
        r"|\d{1,15}(?:[.,]\d{1,9})?|(?<![.!?)])\.\d{1,9})(?!\d)",
        "FRACTION": r"(?:(?:a|one|two|three|3)[ -](?:quarters?|half|(?:third|fifth|tenth)(?:s|(?= off?\b)))"
        r"|half)\b",
        "ORDINAL": r"(?P<day>\d\d?(?:st|nd|rd|th|er)?\b|(?=[a-z-]{1,12}(?:st|nd|rd|th)\b)SPELLED)"
        r"(?!:\d| ?MERIDIEM)",
        "SPELLED": rf"(?:TENS[- ]{_any(word for line in lists['ones'][1:10] for word in line[:2])}"
        rf"|{_any(_positions('ones', 'tens'))})\b",
        "PAIR": rf"(?:TENS(?:[- ]FIGURE)?+|{_any(ones[10:])}|oh[- ]FIGURE)\b",
        "FIGURE": rf"{_any(['oh', *ones[:10]])}\b",
        "TENS": _any(tens),
        "SCALE": rf"{_any(_SCALES)}\b",
        "HOUR": rf"(?P<hour>\d\d?(?!\d)|{_any(ones[1:13])}\b)",
        "HALF_DAY": r"(?: ?(?P<half>MERIDIEM)"
        r"|(?= (?:on )?(?:this|tomorrow|[a-z]{3,6}day) (?P<later>morning|afternoon|evening)))",
        "MERIDIEM": r"(?:[ap]\.?m\b|in the (?:morning|afternoon|evening)|at night)",
        # In English "10h" is a length, and elsewhere it is a time.
        "H_SIGN": "(?<=1[3-9]|2[0-3])h" if english else " ?h",
        "ENGLISH_MONTH": _any(_positions("months").keys() - {"may", "jan", "mar"}),
        "MONTH": rf"(?P<month>{_any(_positions('months', 'foreign months'))})\b",
        "YEAR": r"(?:(?:,? | de |-)(?P<year>(?:19|2\d)\d\d)\b)?",
        "WEEKDAY": _any(_positions("weekdays", "foreign weekdays")),
        "RELATIVE": _any(_RELATIVE_DAYS),
        "SHIFT": r"(?P<shift>this|next|last) (?:coming )?",
        "CURRENCY": _any(word for word in _first_words("currencies") if len(word) in (1, 3)),
        "UNIT": _any(_first_words("currencies", "units")),
        "FOREIGN": "(?!)" if english else _any(filter(str.isalpha, _first_words("foreign numbers"))),
    }


@cache
def _forms(english: bool) -> list[tuple[re.Pattern[str], Callable[[_Found], Value]]]:
    patterns = list(_FORMS)
    for name, part in _parts(english).items():
        patterns = [pattern.replace(name, part) for pattern in patterns]
    return list(zip(map(re.compile, patterns), _FORMS.values(), strict=True))


def _value(
    kind: Kind, means: Iterable[Meaning], implies: Iterable[Meaning] = (), vague: bool = False
) -> Value:
    return Value(kind, frozenset(means), frozenset(implies), vague=vague)


def _amount(text: str) -> Decimal:
    """The value of "1,200.50", "1.200,50", "5k", "three quarters" or "two hundred and fifty"."""
    total = part = Decimal(0)
    for word in re.findall(r"[\d.,' ]*\d|[a-z]+", text.strip()):
        if word[-1].isdigit():
            whole, point, decimals = re.fullmatch(r"(.*?)(?:([.,])(\d+))?", word).groups("")  # type: ignore[union-attr]
            is_grouped = (
                len(decimals) == 3
                and whole.strip("0")
                and (point in whole or (point == "," and "." not in whole))
            )
            part += Decimal(re.sub(r"\D", "", whole) + ("" if is_grouped else ".") + decimals or 0)
        elif word in ("hundred", "dozen"):
            part = (part or Decimal(1)) * _SCALES[word]
        elif word in _SCALES:
            total, part = total + (part or 1) * _SCALES[word], Decimal(0)
        elif word in ("half", "quarter", "quarters"):
            part = (part or Decimal(1)) / _FRACTIONS[word.removesuffix("s")]
        else:
            part += 2 if word == "couple" else _number_words().get(word, 0)
    return total + part if total + part or not text.startswith("a") else Decimal(1)


def _numbers_in(text: str) -> set[Meaning]:
    """Each run of digits as a number, and also as it is written if it starts with a zero."""
    runs = re.findall(r"\d{1,40}", text)
    return {*map(Decimal, runs), *(run for run in runs if run.startswith("0"))}


def _number(found: _Found) -> Value:
    written, units = found["amount"], _first_words("currencies", "units")
    number = _amount(written) + _amount(found["cents"] or "0") / 100
    number = -number if found["sign"] or found["inner_sign"] else number
    if found["unit"] == "p" and number > 99:
        raise ValueError("a code such as 1080p, and not pence")
    unit = units.get(found["currency"] or found["unit"], "")
    means: set[Meaning] = {number}
    implies = _numbers_in(written) if " " in written and written[-1].isdigit() else set()
    # "1.200" is 1200 in much of Europe, and "10 km" is "10k".
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", written) or unit == "kilometres":
        means.add(number * 1000)
    if found["nth"] or written.endswith(("first", "second", "third", "th")):
        means.add(Day(None, int(number)))
        implies |= (
            _coming_day(int(number), found.today)
            if found.today and found.before.lower().endswith("the ")
            else set()
        )
    elif not unit and number >= 0:
        if re.fullmatch(r"0\d\d+", written):  # The zeros of "0042" matter.
            means = {written}
        for reading in _other_readings(found):
            means, implies = means | reading.means, implies | reading.implies
        if label := re.search(r"\b[A-Z]{1,4}(?= $)", found.before):  # "LH 452" may be written "LH452".
            implies.add(label[0].lower() + written)
    is_vague = found.is_vague or found[0] in ("a million", "a billion", "a thousand")
    return replace(_value("number", means, implies, is_vague), unit=unit)


def _coming_day(number: int, today: date) -> set[Meaning]:
    """What "the 13th" may stand for: that day of any month, and the weekday of the next one."""
    coming = (today + timedelta(ahead) for ahead in range(62))
    weekdays = [Weekday(day.weekday()) for day in coming if day.day == number]
    return {*weekdays[:1], *(Day(month, number) for month in range(1, 13))}


def _other_readings(found: _Found) -> Iterator[Value]:
    """What a bare number may also be: "at 3" and "0630" are times, and "14.04." is a day."""
    written, number = found["amount"], _amount(found["amount"])
    if parts := re.fullmatch(r"(\d\d?)\.(\d\d?)|(0\d)(\d\d)", written):
        first, second = int(parts[1] or parts[3]), parts[2] or parts[4]
        if len(second) == 2 and first < 24 and int(second) < 60:
            yield _value("time", _hours(first, int(second), written.startswith("0")))
        if found.after.startswith(".") and 0 < first <= 31 and 0 < int(second) <= 12:
            yield _on_day(int(second), first, None, found.today)
    elif number in range(25) and (
        _BEFORE_AN_HOUR.search(found.before.lower()) or re.match(r" sharp|-?ish", found.after)
    ):
        yield _value("time", _hours(int(number)))


def _fraction(found: _Found) -> Value:
    *count, name = re.split("[ -]", found[0])
    share = _amount(count[0] if count else "a") / _FRACTIONS[name.removesuffix("s")]
    return _value("number", [round(share, 2), round(share * 100, 0)], vague=found.is_vague)


def _spoken_pair(found: _Found) -> Value:
    """ "Six thirty" is a time, or else 6.30 or 630. "Forty ninety-nine" can only be a number."""
    first, second = _amount(found["first"]), _amount(found["second"])
    numbers = [first + second / 100, first * 100 + second]
    if first < 24 and second < 60:
        return _value("time", [*_hours(int(first), int(second)), *numbers])
    return _value("number", numbers)


def _foreign_number(found: _Found) -> Value:
    number = int(_first_words("foreign numbers")[found[0]])
    return _value("number", [Decimal(number), *(_hours(number) if number < 24 else ())], vague=True)


def _hours(hour: int, minute: int = 0, is_24_hour: bool = False) -> set[time]:
    """The times that an hour can mean without am or pm."""
    hours = [hour, hour + 12] if 0 < hour <= 12 and not is_24_hour else [hour]
    return {time(0 if each == 24 else each, minute) for each in hours}


def _clock(found: _Found) -> Value:
    hour, minute = int(_amount(found["hour"])), int(_amount(found["minute"] or found["dotted"] or "0"))
    if half := found["half"] or found["later"]:
        is_early = half.startswith(("a.", "am")) or "morning" in half or ("night" in half and hour % 12 < 5)
        times = _hours(hour if hour > 12 else hour % 12 + 12 * (not is_early), minute, is_24_hour=True)
    else:
        times = _hours(hour, minute, found["hour"].startswith("0") or bool(found["second"]))
    if by := found["by"]:
        minutes = 30 if by == "half" else 15 if "quarter" in by else int(_amount(by))
        return _value(
            "time",
            (later(at, timedelta(minutes=-minutes if found["way"] == "to" else minutes)) for at in times),
        )
    exact = {at.replace(second=int(found["second"] or 0)) for at in times}
    return _value("time", exact, [*times - exact, *([] if minute else [Decimal(hour)])])


def _noon(found: _Found) -> Value:
    return _value("time", [time(0 if found[0].endswith("night") else 12)], _numbers_in(found[0]))


def _duration(found: _Found) -> Value:
    amount = _amount(found["amount"] or "a") + Decimal("0.5") * bool(found["and_half"] or found["then_half"])
    seconds = next(size for name, size in _LENGTHS.items() if found["unit"].startswith(name))
    length = timedelta(seconds=float(amount * seconds + 60 * _amount(found["minutes"] or "0")))
    # "A day" and "one second" are mostly figures of speech, and "the first day" is no length.
    is_vague = found["amount"] in ("a", "first", "second", "third") or found["amount"].startswith("a couple")
    is_vague = (is_vague and found["unit"] != "fortnight") or length.total_seconds() <= 2
    return _value(
        "duration",
        [length],
        [amount, *_numbers_in(found["minutes"])],
        is_vague and length != timedelta(hours=2),
    )


def _address(found: _Found) -> Value:
    if found["ending"] and not found.original[slice(*found.match.span("ending"))].islower():
        raise ValueError("a sentence that starts without a space before it")
    address = re.sub(r"^(?:https?://)?(?:www\.)?", "", found[0]).rstrip("/")
    return _value("code", [address], [address.partition("/")[0].rpartition("@")[2], *_numbers_in(address)])


def _digit_string(found: _Found) -> Value:
    """A phone number or a long id, in digits or as "five five five oh one"."""
    parts = re.findall(r"\w+", re.sub(r"double (\w+)", r"\1 \1", found[0]))
    digits = "".join(part if part.isdigit() else str(_amount(part)) for part in parts)
    national = digits[-10:] if found[0].startswith("+") else digits
    numbers = [] if digits.startswith("0") else [Decimal(digits)]
    return _value("code", [digits, national, *numbers], _numbers_in(found[0]))


def _code(found: _Found) -> Value:
    parts = [*re.findall("[a-z]+", found[0]), *_numbers_in(found[0])]
    return _value("code", [re.sub("[_-]", "", found[0])], parts)


def _quarter(found: _Found) -> Value:
    return _value("code", [f"q{found['number'] or _amount(found['nth'])}"], ["quarter"])


def _on_day(month: int, day: int, year: int | None, today: date | None) -> Value:
    """A date. Without a year, it implies the one that is nearest to today, with a bias to the future."""
    if year:
        return _on_date(date(year, month, day), today)
    date(2000, month, day)  # Raises ValueError if no year has such a day.
    implies: set[Meaning] = {Day(month, None), Day(None, day), Decimal(day)}
    if today:
        with suppress(ValueError):
            nearest = date(today.year + (month < today.month - 6) - (month > today.month + 9), month, day)
            implies |= {nearest, *_on_date(nearest, today).implies}
    return _value("day", [Day(month, day)], implies)


def _on_date(day: date, today: date | None) -> Value:
    implies: set[Meaning] = {Day(day.month, day.day), Day(day.month, None), Day(None, day.day)}
    implies |= {Weekday(day.weekday()), Decimal(day.day), Decimal(day.year)}
    if today:
        weeks = ((day - today).days + today.weekday()) // 7
        implies |= {
            Period("week", weeks),
            Period("month", (day.year - today.year) * 12 + day.month - today.month),
        }
        implies |= {Period("weekend", weeks)} if day.weekday() > 4 else set()
    return _value("day", [day], implies)


def _date(found: _Found) -> Value:
    name, year = found["month"], int(found["year"]) if found["year"] else None
    month = int(name) if name.isdigit() else _positions("months", "foreign months")[name] + 1
    return _on_day(month, int(_amount(found["day"])), year, found.today)


def _numeric_date(found: _Found) -> Value:
    """ "3/4" may have the day or the month first. With dots, the day is first."""
    a, b = int(found["a"]), int(found["b"])
    year = int(found["year"] or 0) or (2000 + int(found["short_year"]) if found["short_year"] else None)
    readings = []
    for month, day in [(b, a)] if found["dot"] and b <= 12 else [(a, b), (b, a)]:
        with suppress(ValueError):
            readings.append(_on_day(month, day, year, found.today))
    if not readings:
        raise ValueError("no such day")
    means = {meaning for reading in readings for meaning in reading.means}
    means |= {round(Decimal(a) / b, 2)} if a < b <= 4 and not year else set()
    return _value(
        "day", means, [Decimal(a), Decimal(b), *(each for reading in readings for each in reading.implies)]
    )


def _relative_day(found: _Found) -> Value:
    ahead = _RELATIVE_DAYS.get(found[0], 0)
    if not found.today:
        return _value("day", [Period("day", ahead)], vague=not ahead)
    return replace(_on_date(found.today + timedelta(ahead), found.today), vague=not ahead)


def _weekday(found: _Found) -> Value:
    """ "Next Friday" may be the coming one or the one after it. On a Friday, "Friday" may be either too."""
    number, shift, days = _positions("weekdays", "foreign weekdays")[found["name"]], found["shift"], []
    if found.today:
        ahead = (number - found.today.weekday()) % 7
        offsets = {"last": [ahead - 7], "next": [ahead or 7, ahead + 7]}.get(shift, [ahead, ahead or 7])
        days = [found.today + timedelta(offset) for offset in offsets]
    implies = {meaning for day in days for meaning in _on_date(day, found.today).implies}
    return replace(_value("day", [Weekday(number), *days], implies, found.is_vague), shift=shift)


def _period(found: _Found) -> Value:
    unit, ahead = found["unit"] or "weekend", _SHIFTS.get(found["shift"], 0)
    implies: list[Meaning] = [Weekday(5), Weekday(6)] if unit == "weekend" else []
    aheads = [0, 1] if found[0] == "weekend" else [ahead]
    return _value("period", (Period(unit, each) for each in aheads), [unit, *implies])


def _month(found: _Found) -> Value:
    return _value("period", [Day(_positions("months")[found[0]] + 1, None)], [found[0]], found.is_vague)


def _as_range_end(value: Value, other: Value, today: date | None) -> Value:
    """A bare number is read like the other end of its range, as in "16-20 March" and "3-4 pm"."""
    numbers = [int(number) for number in of_type(Decimal, value.means) if number in range(1, 32)]
    if value.kind != "number" or value.unit or not numbers:
        return value
    if of_type(time, other.means) and numbers[0] <= 24 and not of_type(Day, value.means):
        return replace(value, means=value.means | _hours(numbers[0]))
    if other.kind == "day" and re.search(r"\d.*[a-z]{3}|[a-z]{3}.*\d", other.text.lower()):
        month = max(day.month or 0 for day in of_type(Day, other.means | other.implies))
        with suppress(ValueError):
            day = _on_day(month, numbers[0], None, today)
            return replace(value, kind="day", means=value.means | day.means, implies=day.implies, vague=False)
    return value


# The ways to write a value, in the order tried. Repetitions are bounded, so reading takes linear time.
_FORMS: dict[str, Callable[[_Found], Value]] = {
    # https://example.com/a, ann@example.com, report.pdf
    r"(?<![.@+/-])(?:[a-z]{2,8}://[^\s<>\"]+|[a-z0-9][\w.+-]{0,63}+@[a-z0-9.-]+|(?:[\w-]{1,63}+\.){1,6}"
    r"(?P<ending>com|org|net|edu|gov|io|co|dev|app|uk|de|pdf|docx?|xlsx?|pptx?|csv|txt|zip)\b"
    r"(?:/[^\s<>\"]*)?)(?<![.,;:!?)\]'*`])": _address,
    # 2026-03-02, 3月2
    r"(?:(?P<year>\d{4})[-/.年]|(?=\d\d?月))(?P<month>\d\d?)[-/.月](?P<day>\d\d?)(?!\d)": _date,
    # (415) 555-0132, 123456789, double five oh one
    r"(?:\+\d{1,3}[ .-]?)?(?!\d{3} 000)(?:\(\d{3,5}\)|\d{3,5})[ .-]\d{3,4}[ .-]\d{3,4}(?![\d:])"
    r"|\+?\d{9,40}+(?![\w.,]\w)|\d{3}-0\d{3}\b"
    r"|(?:(?:double )?FIGURE[, -]{0,2}){2,20}(?:double )?FIGURE": _digit_string,
    # 3/14, 14.03.2026
    r"(?P<a>\d\d?)(?:/|(?P<dot>\.)(?=\d\d?\.(?:\d{4}|\d\d)\b)|-(?=\d\d?-\d{4}\b))(?P<b>\d\d?)"
    r"(?:[/.-](?P<year>\d{4})|[/.](?P<short_year>\d\d))?(?!\d)": _numeric_date,
    # March 14th, 14 March 2026
    r"MONTH\.? (?:the )?ORDINALYEAR": _date,
    r"ORDINAL(?: of | de |\.? |-)MONTH(?! \d\d?\b(?!:\d| ?MERIDIEM))YEAR": _date,
    # half past six, ten to six (but not "five to ten people")
    r"(?<!from )(?P<by>half|(?:a )?quarter|twenty[ -]five|twenty|ten|five|(?:25|20|10|5)(?= past))"
    r"(?: (?P<way>past|to)|(?<=half)) HOUR"
    r"(?:HALF_DAY|(?![ -](?:min|hour|day|people|(?!thanks|works|suits)[a-z]{2,20}s\b)))": _clock,
    # 6:30 pm, six thirty in the evening
    r"HOUR(?:(?:[:.h]| (?=[a-z]))(?P<minute>\d\d|PAIR)(?::\d\d)?)?(?: o'clock)?HALF_DAY": _clock,
    # 18:30, 18h30, 18.30 Uhr, six o'clock
    r"HOUR(?:[:h](?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d{1,9})?)?(?!\d)z?(?: uhr)?"
    r"|(?:\.(?P<dotted>\d\d))?(?: o'clock\b| uhr\b|H_SIGN\b|[点時]))": _clock,
    r"(?:12(?::00)? )?(?:noon|midday|midnight)\b": _noon,
    # 20 min, half an hour, 1 hour 30 minutes
    r"(?P<amount>FRACTION(?: of)?(?: an?\b)?|quarter(?: of an)?|AMOUNT|a couple(?: of)?|an?\b|(?=fortnight))"
    r"(?P<and_half> and a half)?[ -]?(?:more |extra )?"
    r"(?P<unit>(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|(?:fort)?night|w(?:ee)?k|month|y(?:ea)?r)s?|h)\b"
    r"(?:(?P<then_half> and a half)"
    r"|(?: and)? (?P<minutes>\d\d?|PAIR)(?: ?min(?:ute)?s?\b|(?<!\d)(?! \w)))?": _duration,
    # six thirty
    r"(?P<first>PAIR|FIGURE)[ -](?P<second>PAIR)(?![ -](?:min|hour|day))": _spoken_pair,
    r"(?:RELATIVE|today|tonight|this(?= (?:morning|afternoon|evening)))\b": _relative_day,
    r"(?:SHIFT)?(?P<name>WEEKDAY)(?:(?<=day)s)?(?![a-zà-ž])": _weekday,
    r"SHIFT(?P<unit>weekend|week|month|quarter|year)\b|weekend\b": _period,
    r"(?:ENGLISH_MONTH|(?<=in )may)\b": _month,
    r"q(?P<number>[1-4])\b|(?P<nth>first|second|third|fourth|[1-4](?:st|nd|rd|th))[ -]quarter\b": _quarter,
    r"FRACTION(?! a SCALE)": _fraction,
    # -$1,200.50, 3rd, 5 kg, forty dollars and ten cents
    r"(?P<sign>(?<!\d )(?<![-%°])-|minus )?(?:(?P<currency>CURRENCY) ?(?P<inner_sign>-)?|x(?=\d{1,3}\b))?"
    r"(?P<amount>AMOUNT)(?P<nth>st|nd|rd|th)?(?:[ -]?(?P<unit>UNIT)(?![a-z0-9à-ž'])"
    r"(?: (?:and )?(?P<cents>\d\d?(?= cents| pence)|PAIR)(?: cents| pence|(?! \w)))?"
    r"|(?=(?:x|f|-?ish)\b)|(?![a-z0-9_]))": _number,
    # LH452, INV-2041, mia_li_3668
    r"(?=[a-z_]{0,40}+\d|[a-z]{1,6}-\d)[a-z0-9]++(?:(?:_|-(?=[a-z]{0,8}\d))[a-z0-9]++){0,8}": _code,
    r"(?<![^\W\u3040-\u9fff])FOREIGN(?![^\W\u3040-\u9fff])|(?=[一-鿿])FOREIGN": _foreign_number,
}
