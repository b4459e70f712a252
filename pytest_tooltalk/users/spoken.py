"""Rewrites numbers and times as people say them into forms that the reader of facts knows."""

import re
from collections.abc import Callable
from functools import cache

from pytest_tooltalk.scoring.text.formats import positions

_DIGIT = "(?:oh|zero|one|two|three|four|five|six|seven|eight|nine)"
_HOUR = r"(1[0-2]|[1-9]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_PAIR = (
    rf"(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[ -]{_DIGIT})?+"
    rf"|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|oh[ -]{_DIGIT}"
)
_MONTH = r"((?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6})"
_NTH = r"(\d\d?(?:st|nd|rd|th)?|first|second|third|[a-z-]{3,12}th)"
_RANGE = r"(?: (?:to|until|till|through|and) | ?[-–] ?)(?:the )?"


def _value(words: str) -> int:
    tens, units = positions("tens"), positions("units")
    if words.isdigit():
        return int(words)
    return sum(20 + 10 * tens[w] if w in tens else units.get(w, 0) for w in re.split("[ -]", words.lower()))


def _paired(found: re.Match[str]) -> str:
    """Reads "six thirty" as a time, which may also be a sum, and "forty ninety-nine" as a sum."""
    first, second = _value(found[1]), _value(found[2])
    return f"{first}{':' if first < 24 and second < 60 else '.'}{second:02}"


def _near_hour(found: re.Match[str]) -> str:
    minutes, hour = _value(found[1]), _value(found[3])
    return f"{hour}:{minutes:02}" if found[2].lower() == "past" else f"{hour - 1 or 12}:{60 - minutes}"


def _thousands(found: re.Match[str]) -> str:
    return str(1000 * _value(found[1]) + 100 * _value(found[2]) + _value(found[3] or "0"))


def _digits(found: re.Match[str]) -> str:
    return "".join(word if word.isdigit() else str(_value(word)) for word in re.findall(r"\w+", found[0]))


_FORMS: dict[str, str | Callable[[re.Match[str]], str]] = {
    rf"double[ -]({_DIGIT})": r"\1 \1",
    rf"{_DIGIT}(?:[, -]{{1,2}}{_DIGIT}){{2,20}}": _digits,
    # Groups of digits are one number, whatever stands between them.
    r"(?<![\d:-])(?!\d{4}-\d\d-)\d{3,5}\)?(?:[ -]\d{3,6}){1,3}(?!:)": _digits,
    rf"({_PAIR}|{_DIGIT}) thousand,? ({_DIGIT}) hundred(?: (?:and )?({_PAIR}|{_DIGIT}))?": _thousands,
    rf"({_PAIR}|{_DIGIT}|\d+) grand": r"\1 thousand",
    rf"({_PAIR}|{_DIGIT}|\d+) (?:dollars|euros|pounds) (?:and )?({_PAIR})(?: cents| pence|(?! \w))": (
        lambda found: f"{_value(found[1])}.{_value(found[2]):02}"
    ),
    rf"(hours?) (?:and )?({_PAIR})(?: min(?:ute)?s?|(?! \w))": lambda found: (
        f"{found[1]} {_value(found[2])} min"
    ),
    r"(?:three|3)[ -]quarters of an hour": "45 minutes",
    r"(?<!a )quarter[ -](?:of an )?hour": "15 minutes",
    r"(?:a )?fortnight": "2 weeks",
    r"(?:one|a|two) (?:secs?|seconds?|moment)|(?:just|wait|hang on|give me) (?:a|one) minute": "wait",
    r"a couple(?: of)?(?= (?:hours|days|nights|weeks|hundred|thousand))": "2",
    rf"(?<!from )(twenty[ -]five|twenty|ten|five) (past|to) {_HOUR}": _near_hour,
    rf"(25|20|10|5) (past) {_HOUR}": _near_hour,
    rf"half {_HOUR}": r"half past \1",
    rf"({_PAIR}|{_DIGIT}|\d\d?)[ -]({_PAIR})(?![ -]min)": _paired,
    rf"(?<!:){_HOUR} (till|til|until)": r"\1 o'clock until",
    rf"{_HOUR}-?ish": r"\1",
    rf"{_HOUR}(:\d\d)? (?:on )?(this|tomorrow|[a-z]{{3,6}}day) (morning|afternoon|evening)": (
        r"\1\2 in the \4 \3 \4"
    ),
    r"before (?:noon|midday)": "in the morning",
    # These count what has been mentioned, or exaggerate.
    r"(?:of the|these|those|other|last|first|all) (?:two|three|four)(?! (?:o'|[ap]m|hour|day|night|week))"
    r"|(?:third|fourth|fifth) (?:one|option|choice|time)|option \d"
    r"|a [mb]illion(?! (?:dollars|euros|pounds))|(?:hundred|thousand|dozen) (?:times|things|percent)": "some",
    rf"{_MONTH} {_NTH}{_RANGE}{_NTH}(?! ?[ap]\.?m|:)": r"\1 \2 to \1 \3",
    rf"{_NTH}{_RANGE}{_NTH} (?:of )?{_MONTH}": r"\3 \1 to \3 \2",
    r"x(\d{1,2})": r"\1",
}


@cache
def _compiled() -> list[re.Pattern[str]]:
    return [re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE) for pattern in _FORMS]


def respelled(text: str) -> str:
    for pattern, plain in zip(_compiled(), _FORMS.values(), strict=True):
        text = pattern.sub(plain, text)
    return text
