"""Tells whether a text holds a phrase, for `mentions` and `avoids`, and whether two texts read the same."""

import re
import unicodedata
from decimal import Decimal

from pytest_tooltalk.language.values import Day, Value, Weekday, of_type, values_in

UNSPACED_SCRIPTS = "\u0e00-\u0eff\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
"""Thai, Lao, Korean, Japanese and Chinese, where a space does not show the end of each word."""

_PLAIN = str.maketrans({"’": "'", "‘": "'", "–": "-", "—": "-", "‐": "-", "−": "-", "*": None})
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_LETTER = rf"[^\W\d_{UNSPACED_SCRIPTS}]"
# A number's sign and separators, and symbols such as currencies, are not punctuation.
_SIGNIFICANT = re.compile(
    r"(?:(?<!\w)-)?\d+(?:[.,:/]\d+)*|(?<=\w)#|\w+|[$%+<=>\u00a2-\u00a5\u20a0-\u2bff\U0001f000-\U0001faff]"
)


def folded(text: str) -> str:
    """`text` without case, accents, typographic variants or repeated spaces."""
    if text.isascii() and text.isalnum():
        return text.lower()
    bare = text.casefold().translate(_PLAIN)
    if not bare.isascii():
        parts = unicodedata.normalize("NFKD", bare).translate(_PLAIN)
        bare = "".join(part for part in parts if not "\u0300" <= part <= "\u036f")
    return _THOUSANDS.sub("", " ".join(bare.split()))


def wording(text: str) -> tuple[str, ...]:
    """A form that is equal for texts that differ only in case, accents, spacing and punctuation."""
    return tuple(_SIGNIFICANT.findall(folded(text))) or (text.strip(),)


def appears(phrase: str, text: str) -> bool:
    """Whether `text` holds `phrase`.

    A word may go on ("cancel" finds "cancelled") unless it has three letters or fewer. A phrase that is one
    value is found in any form: "12.5" in "$12.50", "6:30" in "half past six", "Thursday" in "Thu".
    """
    wanted = _sole_value(phrase)
    if wanted and any(_is_found(wanted, value) for value in values_in(text.replace("*", ""))):
        return True
    # Letter by letter, these would be found within other values, as 5 is in "-5" and 3:00 in "3:00 am".
    if wanted and (wanted.kind == "time" or re.fullmatch(r"-?\d+", phrase)):
        return False
    phrase = folded(phrase)
    return bool(phrase) and re.search(_pattern(phrase), folded(text)) is not None


def _sole_value(phrase: str) -> Value | None:
    values = values_in(phrase.strip())
    return (
        values[0] if values and values[0].text == phrase.strip().rstrip(".") and not values[0].vague else None
    )


def _is_found(wanted: Value, value: Value) -> bool:
    """Stricter than `Value.states`, since a phrase asks for words that a reader can see."""
    if value.vague or wanted.unit not in ("", value.unit) or wanted.shift not in ("", value.shift):
        return False
    # A date does not show its weekday, and a code such as "d9-7f" does not say "nine".
    if (
        wanted.kind == "code"
        or of_type(Weekday, wanted.means)
        or (value.kind == "code" and wanted.text.isalpha())
    ):
        return not wanted.means.isdisjoint(value.means)
    if wanted.kind == "number":
        # "3rd" asks for a place or a day and not for a count. "12.30" asks for a number and not for a time.
        kind = next(kind for kind in (Day, str, Decimal) if of_type(kind, wanted.means))
        wanted = Value("number", frozenset(each for each in wanted.means if isinstance(each, kind)))
    return value.states(wanted)


def _pattern(phrase: str) -> str:
    body = "[ -]".join(map(re.escape, re.split("[ -]", phrase)))
    if phrase[0].isdigit():
        body = rf"(?<![ (:]-)(?<!^-)(?<!\d)(?<!\d[.,:])0?{body}"
    elif re.match(_LETTER, phrase):
        # Some models write a line break as a backslash and an "n".
        body = rf"(?:(?<!{_LETTER})|(?<=\\n)){body}"
    if phrase[-1].isdigit():
        zeros = "0*" if re.search(r"\d\.\d+$", phrase) else "(?:[.,:]00?)*"
        # What follows a point is a fraction, unless it is the year of a date such as 21.04.2026.
        return rf"{body}(?:{zeros}(?!\d|[.,:]\d)|(?<=\.\d\d)\.\d{{4}}\b)"
    return f"{body}s?(?!{_LETTER})" if re.search(r"(?<![a-z])[a-z]{1,3}$", phrase) else body
