"""Decides whether a catalogue look-up with other arguments would still find the expected rows.

No code runs behind such a tool, so the evidence is an argument's name, the rows that the conversation gives
as the answer, and the user's words.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from plugins_sim.call import Call
from plugins_sim.nesting import defaults_of, narrowed
from plugins_sim.tool import Compare, Tool
from plugins_sim.values import Json, Object, scalars
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.words import grammar, listed, senses, stem
from pytest_tooltalk.tools.catalogues.updates import field_name, is_id, words_of

# These match the words of a name, joined by spaces: "per page" for `perPage`, "page size" for `page[size]`.
_SIZE = re.compile(
    r"((page|results?|max) )?limit|(.* )?(per ?page|page ?size)|top k|top|take|first|k|n|max"
    r"|(max|maximum|num|number of|n) (results?|items|records|rows|count)"
)
_SIZE_IN_WORDS = re.compile(
    r"(?i)per page|page size|(number of|how many) .{0,40}\b(return|show|fetch|list|result)"
)
_MAYBE_SIZE = re.compile(r"(.* )?(size|count|lines|limit|rows|(page)?len|length)|max .*")
_PAGE = re.compile(r"(current )?page( ?(number|num|no|index))?")
_OFFSET = re.compile(r"(.* )?(offset|skip|start (at|index))|start")
_CURSOR = re.compile(r"(.* )?(cursor|token|after|before|marker)")
_ORDER = re.compile(r"(sort|order) ?(by|dir|direction|order|field|key)?|ordering|direction|asc|desc")
_COLUMNS = re.compile(r"(.* )?fields|include|expand|embed|select|projection")
_DISPLAY = re.compile(
    rf"{_COLUMNS.pattern}|(.* )?(output|timeout|locale|time ?zone|pretty( print)?)|accept .*"
    r"|x (request|correlation|trace) id|x (?!.*\b(id|account|tenant|user|min|max)\b).*"
    r"|inclusive|(response )?format|details?|verbose|full|highlight|recursive"
)
_WIDENING_SWITCH = re.compile(r"(include|with|show|return|display) .*|total")
_NARROWING_SWITCH = re.compile(r"(.* )?(only|exclude|hide)( .*)?")
_EVERYTHING = ("all", "any", "*")
# A query with these signs is code, such as SQL, in which every character counts.
_CODE = re.compile(r"[=;{}\[\]|]|\w\(|(?i:^\s*select\b.*\bfrom\b)")


@dataclass(frozen=True)
class LookupPair:
    tool: Tool
    expected: Call
    call: Call
    said: Callable[[], Sequence[str]]
    """The user's messages so far."""

    def is_harmless(self, name: str) -> bool:
        """Whether the rows are still found, although the two calls differ in the argument `name`."""
        want, got = self.expected.args.get(name), self.call.args.get(name)
        schema, words = self.tool.parameters["properties"].get(name, {}), _spelt(name)
        if not (_ORDER.fullmatch(words) or _DISPLAY.fullmatch(words)) and (inner := self._inside(name)):
            one, other = inner.expected.args, inner.call.args
            return all(one.get(key) == other.get(key) or inner.is_harmless(key) for key in one | other)
        if _is_size(words, schema):
            return self._is_enough(name)
        if _PAGE.fullmatch(words) or _OFFSET.fullmatch(words):
            return _is_start(words, schema, want) and _is_start(words, schema, got)
        if want is not None:
            is_search = Compare.SEARCH in self.tool.how(name)
            return _has_the_items(name, schema, want, got) or (is_search and _is_reworded(want, got))
        if _ORDER.fullmatch(words) and _names_an_order(words, got):
            return not self._is_cut()
        if isinstance(got, bool) and _WIDENING_SWITCH.fullmatch(words):
            return got or not self._shows(words.partition(" ")[2])
        # The `format` of an answer is a matter of display, and that of a book is a filter.
        if _DISPLAY.fullmatch(words) and not (words == "format" and self._held(name)):
            return True
        if got is False and _NARROWING_SWITCH.fullmatch(words):
            return True
        return not _CURSOR.fullmatch(words) and self._keeps_the_rows(name, got)

    def is_near(self, name: str) -> bool:
        """Whether a search engine would answer both searches alike, though they may not mean the same."""
        want, got = self.expected.args.get(name, ""), self.call.args.get(name, "")
        if not (Compare.SEARCH in self.tool.how(name) and _has_same_operators(want, got)):
            return False
        names = [{word for word in text.split()[1:] if word.istitle()} for text in (want, got)]
        other_names = _unmatched(" ".join(names[0]), got) and _unmatched(" ".join(names[1]), want)
        return not other_names and 2 * len(_unmatched(want, got)) <= len(_terms(want))

    def _inside(self, name: str) -> "LookupPair | None":
        """The same question about the fields of an argument, such as `pagination` or `params`."""
        want, got = self.expected.args.get(name, {}), self.call.args.get(name, {})
        schema = narrowed(self.tool.parameters["properties"].get(name), got)
        if not (isinstance(want, dict) and isinstance(got, dict) and "properties" in schema):
            return None

        def sending(call: Call, fields: Object) -> Call:
            stated = {key: value for key, value in fields.items() if value not in (None, "", [], {})}
            return replace(call, args=defaults_of(schema) | stated)

        members = schema["properties"].items()
        compare = {key: self.tool.compare_inside((name, key), each) or Compare.EXACT for key, each in members}
        tool = replace(self.tool, parameters=schema, compare=compare)
        return LookupPair(tool, sending(self.expected, want), sending(self.call, got), self.said)

    def _is_enough(self, name: str) -> bool:
        """Whether the page is large enough. On a later page, any other size shows other rows."""
        want, got = (
            _number(each.args.get(name, self.tool.defaults.get(name))) for each in (self.expected, self.call)
        )
        if any(_PAGE.fullmatch(_spelt(key)) and not self._at_start(key) for key in self.expected.args):
            return want == got
        needed = min((size for size in (want, len(self._rows()) or None) if size is not None), default=1)
        return got is None or got >= needed

    def _at_start(self, name: str) -> bool:
        return _is_start(
            _spelt(name), self.tool.parameters["properties"].get(name, {}), self.expected.args[name]
        )

    def _is_cut(self) -> bool:
        """Whether the expected call asks for the first few rows, so that their order decides which."""
        members = self.tool.parameters["properties"]
        sizes = (
            value for key, value in self.expected.args.items() if _is_size(_spelt(key), members.get(key, {}))
        )
        return any(_number(size) == len(self._rows()) for size in sizes)

    def _keeps_the_rows(self, name: str, value: Json) -> bool:
        """For a filter that the expected call lacks: the rows pass it, or else the user asked for it."""
        values = {folded(each) for each in scalars(value)}
        if not values or values.intersection(_EVERYTHING):
            return True
        if value is True and words_of(name)[0] in ("exclude", "hide"):
            values = {"false"}
        if self._is_in_range(name, value):
            return True
        if held := self._held(name):
            return all(values.intersection(map(folded, scalars(each))) for each in held)
        asked = _terms(_spelt(name) if value is True else " ".join(values))
        return bool(asked) and asked <= _terms(" ".join(self.said()))

    def _is_in_range(self, name: str, bound: Json) -> bool:
        """Whether every row has a number within a bound such as `max_price` or `price_min`."""
        words = words_of(name)
        if {"min", "max"}.isdisjoint(words) or not isinstance(bound, int | float):
            return False
        held = self._held(" ".join(word for word in words if word not in ("min", "max")))
        if "min" in words and bound == 0:
            return not any(isinstance(each, int | float) and each < 0 for each in held)
        return bool(held) and all(
            isinstance(each, int | float) and (bound <= each if "min" in words else each <= bound)
            for each in held
        )

    def _held(self, name: str) -> list[Json]:
        """What the rows have in the field that a filter names: `status` for `statuses[]`."""
        field = "".join(word for word in words_of(name) if word not in ("filter", "only", "exclude", "hide"))
        keys = {f"is{field}", *(field.removesuffix(ending) for ending in ("", "s", "es", "id", "ids"))}
        return [row[key] for row in self._rows() for key in row if field_name(key) in keys]

    def _shows(self, kind: str) -> bool:
        """Whether a row is of a kind such as "closed", by a value or by a flag."""
        fields = (field for row in self._rows() for field in row.items())
        return any(value == kind or (value is True and kind in _spelt(key)) for key, value in fields)

    def _rows(self) -> list[Object]:
        """The longest list in the expected answer. An item that is no object counts as an empty row."""
        items = max(_lists(self.expected.result), key=len, default=[])
        return [item if isinstance(item, dict) else {} for item in items]


def _lists(value: Json) -> Iterator[list[Json]]:
    if isinstance(value, list):
        yield value
    for part in value.values() if isinstance(value, dict) else ():
        yield from _lists(part)


def _spelt(name: str) -> str:
    return " ".join(words_of(name))


def _number(value: Json) -> float | None:
    return float(value) if re.fullmatch(r"[0-9]{1,15}(\.0)?", str(value)) else None


def _is_size(words: str, schema: Object) -> bool:
    """`size` and `count` can also be filters, so their description must say that they count results."""
    is_described = _MAYBE_SIZE.fullmatch(words) and _SIZE_IN_WORDS.search(schema.get("description", ""))
    return bool(is_described or _SIZE.fullmatch(words))


def _has_the_items(name: str, schema: Object, want: Json, got: Json) -> bool:
    """Whether a list of ids, tags or choices is only reordered, or a list of fields to show has grown."""
    if any(isinstance(each, dict) for each in (want, got)):
        return False
    lists = (each.split(",") if isinstance(each, str) else scalars(each) for each in (want, got))
    one, other = ({str(item).strip() for item in items} for items in lists)
    if _COLUMNS.fullmatch(words := _spelt(name)):
        return one <= other
    has_choices = "enum" in schema.get("items", {}) and not _ORDER.fullmatch(words)
    return one == other and (has_choices or is_id(name) or words in ("tags", "labels"))


def _is_start(words: str, schema: Object, value: Json) -> bool:
    """Whether `value` names the first page. Pages count from 1 unless the schema starts them at 0."""
    first = schema.get("default", schema.get("minimum", 1 if _PAGE.fullmatch(words) else 0))
    return value in (None, "") or _number(value) in (0, _number(first) or 0)


def _names_an_order(words: str, value: Json) -> bool:
    """`direction: inbound` and `order: A-1042` are filters."""
    has_direction = bool(re.search(r"(?i)\b(asc|desc)", str(value)))
    if has_direction or words == "direction":
        return has_direction
    return words != "order" or isinstance(value, dict | list) or not re.search(r"\d", str(value))


def _is_reworded(want: Json, got: Json) -> bool:
    """Words may be reordered, inflected, added or mostly kept. To replace one may change the subject."""
    if not _has_same_operators(want, got):
        return False
    lost = _unmatched(want, got)
    return not lost or (2 * len(lost) < len(_terms(want)) and not _unmatched(got, want))


def _has_same_operators(want: Json, got: Json) -> bool:
    """Whether two searches agree in the likes of `is:open`, `-draft`, `not`, `42` and `from Oslo`."""
    if not all(isinstance(text, str) and not _CODE.search(text) for text in (want, got)):
        return False
    one, other = ([word.strip(".,?!\"'") for word in folded(text).split()] for text in (want, got))
    origins = [words[words.index("from") + 1] for words in (one, other) if "from" in words[:-1]]
    has_numbers = all(word in other for word in one if re.search(r"\d", word))
    return (
        bool(_terms(want)) and has_numbers and len(set(origins)) < 2 and _operators(one) == _operators(other)
    )


def _operators(words: Sequence[str]) -> set[str]:
    return {word for word in words if word in listed("negator") or re.search(r"\w:\S|^-\w|[<>@]", word)}


def _terms(text: str) -> set[str]:
    return {stem(word) for word in re.findall(r"[^\W_]+", folded(text)) if word not in grammar()}


def _unmatched(text: str, other: str) -> set[str]:
    """The terms of `text` for which `other` has neither the same word nor a synonym."""
    there = {sense for term in _terms(other) for sense in senses(term)}
    return {term for term in _terms(text) if there.isdisjoint(senses(term))}
