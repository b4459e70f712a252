"""Reads a text into clauses of terms: its content words and values, each with its neighbours."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, lru_cache
from itertools import compress, pairwise

from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.sentences import Token, clauses_in, list_item, tokens_in
from pytest_tooltalk.language.values import Meaning, Value
from pytest_tooltalk.language.words import grammar, listed, senses, stem, stems, word_list

EDGE = "|"
"""Stands for the missing neighbour of a clause's first or last word."""

_GREETING = re.compile(
    r"\s{0,8}(?i:hi|hey|hello|hiya|dear|good (?:morning|afternoon|evening))(,?) "
    r"((?:(?:(?:Mrs?|Ms|Dr|Prof)\.|[^\W\d]{1,30}+) ?){1,4})"
)
_SIGNATURE_REACH = 160
_HANDLE = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}+(?=@)|^@?[\w.+-]{1,64}$|(?<=\()[\w.+-]{1,64}(?=\))")
_DOMAIN = re.compile(r"(?:@|://|\bwww\.)([\w.-]{1,64})\.[a-z]")
_STROKED = str.maketrans("øłđı", "oldi")


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    text: str
    stem: str
    keys: frozenset[Meaning]
    """A word's senses, or a value's meanings. Two terms can say the same if their keys meet."""
    value: Value | None
    name: bool
    """It is capitalised where only a name would be."""
    noun: bool
    """It follows a determiner, a preposition or a value, perhaps with other content words between."""
    light: bool
    """It says little, as "get" and "thing" do."""
    negated: bool
    before: str
    """The stem of the word before it, determiners aside."""
    after: str
    frame: tuple[str, str]
    """The stems of the terms on either side of it."""
    doer: str
    """ "i" or "you", if it is a verb with that subject."""

    def among(self, keys: frozenset[Meaning]) -> bool:
        return not self.keys.isdisjoint(keys)


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    tokens: tuple[Token, ...]
    terms: tuple[Term, ...]
    words: tuple[str, ...]
    """The stems of its words, without determiners."""
    denies: bool
    supposes: bool
    """It is a condition or a question, and so asserts nothing."""
    is_label: bool
    """A colon follows it."""
    is_item: bool
    """It has no subject or auxiliary, and stands in a list: "and a towel"."""


@dataclass(frozen=True)
class Reading:
    text: str
    """Without its greeting and its signature."""
    clauses: tuple[Clause, ...]
    greeted: tuple[str, ...]
    signed: tuple[str, ...]
    items: int
    """How many of its lines belong to a list."""

    @cached_property
    def terms(self) -> list[Term]:
        return [term for clause in self.clauses for term in clause.terms]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for clause in self.clauses for word in clause.words)

    @cached_property
    def keys(self) -> frozenset[Meaning]:
        """All that its terms mean or imply, except that 09:00 does not vouch for the number 9."""
        values = (term.value for term in self.terms if term.value and term.value.kind != "time")
        return keys_of(self.terms).union(*(value.implies for value in values))

    def has(self, term: Term) -> bool:
        """Whether it has the term in some form. "Day care" and "daycare" are the same."""
        if term.value and (values := [each for key in term.keys for each in self._values.get(key, ())]):
            return any(value.states(term.value) for value in values)
        return term.among(self.keys) or term.among(self._compounds) or not self.keys.isdisjoint(_joins(term))

    @cached_property
    def _values(self) -> dict[Meaning, set[Value]]:
        found = defaultdict(set)
        for value in {term.text: term.value for term in self.terms if term.value}.values():
            for meaning in value.means | value.implies:
                found[meaning].add(value)
        return found

    @cached_property
    def _compounds(self) -> frozenset[Meaning]:
        return frozenset(join for term in self.terms for join in _joins(term))


@dataclass(frozen=True)
class Source:
    """Some texts that the assistant could draw on, taken together."""

    texts: tuple[str, ...]
    readings: tuple[Reading, ...]

    @cached_property
    def terms(self) -> list[Term]:
        return [term for reading in self.readings for term in reading.terms]

    @cached_property
    def keys(self) -> frozenset[Meaning]:
        greeted = frozenset(stem(plain(name)) for reading in self.readings for name in reading.greeted)
        return greeted.union(*(reading.keys | reading.words for reading in self.readings))

    @cached_property
    def denied(self) -> frozenset[Meaning]:
        return keys_of(term for term in self.terms if term.negated)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(term.stem for term in self.terms if term.name)

    @cached_property
    def full_names(self) -> set[frozenset[str]]:
        """The stems of each two capitalised words that stand side by side."""
        pairs = (pair for pair in pairwise(self.terms) if pair[0].after == pair[1].stem)
        return {frozenset(t.stem for t in pair) for pair in pairs if all(t.text.istitle() for t in pair)}

    @cached_property
    def name_parts(self) -> frozenset[str]:
        """Capitalised words, and what may be a name within a username or an address: "lee" in "annlee92"."""
        parts = {plain(word) for text in self.texts for word in re.findall(r"\b[A-ZÀ-Þ]\w+", text)}
        handles = {each for text in self.texts for each in (*_HANDLE.findall(text), *_DOMAIN.findall(text))}
        for word in re.findall(r"[^\W\d_]+", plain(" ".join(handles))):
            parts.update(word[:end] for end in range(2, len(word) + 1))
            parts.update(word[start:] for start in range(len(word) - 2))
        return frozenset(parts)


def keys_of(terms: Iterable[Term]) -> frozenset[Meaning]:
    return frozenset[Meaning]().union(*(term.keys for term in terms))


def plain(name: str) -> str:
    """A name as a username would spell it: "soren" for "Søren"."""
    return folded(name).translate(_STROKED).removesuffix("'s")


@lru_cache(maxsize=1024)
def source(texts: tuple[str, ...], today: date, english: bool) -> Source:
    return Source(texts, tuple(read(text, today, english) for text in dict.fromkeys(texts)))


@lru_cache(maxsize=4096)
def read(text: str, today: date, english: bool) -> Reading:
    text, signed = _without_signature(text) if english else (text, ())
    text, greeted = _without_greeting(text) if english else (text, ())
    written = [
        (clause, tokens) for clause in clauses_in(text) if (tokens := tokens_in(clause, today, english))
    ]
    # In Title Case, a capital does not show a name. Nor does it in a heading.
    has_case = english and any(
        token.text.islower() and not token.value and token.word not in grammar()
        for _, tokens in written
        for token in tokens
    )
    clauses, opening = [], ""
    for clause, tokens in written:
        is_heading = clause.endswith(":") and clause.istitle()
        joined = tuple(_joined(tokens) if english else tokens)
        clauses.append(_clause(clause, joined, opening, has_case and not is_heading, english))
        opening = clause[-1]
    items = sum(list_item(line) is not None for line in text.splitlines())
    return Reading(text, tuple(clauses), greeted, signed, items)


def _joins(term: Term) -> tuple[str, str]:
    return term.before + term.stem, term.stem + term.after


def _clause(text: str, tokens: tuple[Token, ...], opening: str, has_case: bool, english: bool) -> Clause:
    words = tuple(_stem_of(token) for token in tokens if token.word not in listed("determiner"))
    is_listed = tokens[0].word in ("and", "plus") or (opening == "," and text[-1] not in ".!?")
    return Clause(
        text=text.rstrip(".,;:!?"),
        tokens=tokens,
        terms=tuple(_terms(tokens, words, has_case, english)),
        words=words,
        denies=not stems("negator").isdisjoint(words),
        supposes=text.endswith("?") or not stems("conditional").isdisjoint(words),
        is_label=text.endswith(":"),
        is_item=is_listed and not any(token.word in listed("function") for token in tokens),
    )


def _stem_of(token: Token) -> str:
    """A value's stem is the same however it is written."""
    return min(map(str, token.value.means)) if token.value else token.stem


def _terms(tokens: Sequence[Token], words: tuple[str, ...], has_case: bool, english: bool) -> Iterator[Term]:
    names = [
        has_case and at > 0 and token.text[:1].isupper() and token.word != "i" and not token.value
        for at, token in enumerate(tokens)
    ]
    chosen = [
        _is_content(token, english) or (name and token.word in ("will", "may"))
        for token, name in zip(tokens, names, strict=True)
    ]
    neighbours = (EDGE, *words, EDGE)
    frames = (EDGE, *map(_stem_of, compress(tokens, chosen)), EDGE)
    at, count, negated, noun, doer = 0, 0, False, False, ""
    for token, name, is_term in zip(tokens, names, chosen, strict=True):
        if token.word in listed("determiner"):
            noun, doer = True, ""
            continue
        at += 1
        if is_term:
            yield Term(
                text=token.text,
                stem=words[at - 1],
                keys=token.value.means if token.value else senses(token.stem) | {token.stem.replace("_", "")},
                value=token.value,
                name=name,
                noun=noun,
                light=english and not (name or token.value) and token.stem in stems("light"),
                negated=negated,
                before=neighbours[at - 1],
                after=neighbours[at + 1],
                frame=(frames[count], frames[count + 2]),
                doer=doer,
            )
            count, noun, doer = count + 1, noun or bool(token.value), ""
            continue
        negated = negated or token.stem in stems("negator", "replacing")
        noun = token.word in listed("preposition") and token.word != "to"
        if token.word == "i" or (token.word == "will" and at == 1):
            doer = "i"
        elif token.word in ("please", "kindly") or (token.word == "you" and not count):
            doer = "you"
        elif noun or token.word in ("we", "he", "she", "they", "it", "there", "are", "was", "were", "been"):
            doer = ""


def _is_content(token: Token, english: bool) -> bool:
    if token.value or token.stem in stems("negator"):
        return bool(token.value)
    if not english:
        return token.text.lower() not in listed("foreign") and (
            len(token.word) > 2 or not token.word.isascii()
        )
    if "_" in token.stem:
        return token.stem not in stems("idiom", "function", "preposition")
    return token.word not in grammar()


def _joined(tokens: Sequence[Token]) -> Iterator[Token]:
    """Makes one token of each listed phrase, and of a verb and its particle: "pick Leo up"."""
    taken: set[int] = set()
    for at, token in enumerate(tokens):
        if at not in taken:
            rest = [at + offset for offset in _rest_of_phrase(tokens[at : at + 6])]
            taken.update(rest)
            texts, words, word_stems, _ = zip(token, *(tokens[each] for each in rest), strict=True)
            phrase = Token(" ".join(filter(None, texts)), "_".join(words), "_".join(word_stems))
            yield phrase if rest else token


def _rest_of_phrase(tokens: Sequence[Token]) -> Sequence[int]:
    words = [token.stem for token in tokens]
    if not (known := _phrases().get(words[0])):
        return []
    for length in range(len(words), 1, -1):
        if "_".join(words[:length]) in known:
            return range(1, length)
    for at, token in enumerate(
        tokens[1:5] if tokens[0].word not in grammar() and words[0] != "not" else (), 1
    ):
        if token.word in listed("particle", "preposition"):
            # In "put the key on the table", "on" belongs to the table.
            is_free = token.word not in ("in", "on", "over") or at == len(tokens) - 1
            return (
                [at]
                if is_free and token.word in listed("particle") and f"{words[0]}_{token.stem}" in known
                else []
            )
    return []


@cache
def _phrases() -> dict[str, set[str]]:
    """The stem of every phrase in the word lists, under the stem of its first word."""
    parts = (part for name in ("classes", "synonyms", "contrasts") for part in word_list(name).items())
    words = (word for heading, lines in parts if heading != "closing" for line in lines for word in line)
    found = defaultdict(set)
    for phrase in (stem(word) for word in words if "_" in word):
        found[phrase.partition("_")[0]].add(phrase)
    return dict(found)


@cache
def _signature() -> re.Pattern[str]:
    closing = "|".join(sorted(phrase.replace("_", " ") for phrase in listed("closing")))
    name = r"(?:\[[^\]\n]{1,30}\]|[A-Z][\w.'-]{0,30}(?: [A-Z][\w.'-]{0,30}){0,2}|[Yy]our \w{1,20})"
    return re.compile(
        rf"(?<=[.!?\n])\s{{0,4}}(?:(?i:{closing})(?:,\s{{0,4}}|[!.]?\s{{1,4}})|[-–—] ?|\n(?=\S{{1,30}}$))"
        rf"(?:(?P<name>{name})(?:\n{name})?|(?<=\n)\w{{1,30}})[.!]?$"
    )


def _without_signature(text: str) -> tuple[str, tuple[str, ...]]:
    text = text.rstrip()
    found = _signature().search(text, max(0, len(text) - _SIGNATURE_REACH))
    # "- Camera" signs nothing if it ends a list.
    if not found or (list_item(found[0]) and list_item(text[: found.start()].rstrip().rpartition("\n")[2])):
        return text, ()
    name = (found["name"] or found[0].split()[-1]).rstrip(".")
    signed = () if name.casefold().startswith(("[", "your ")) else tuple(name.split())
    # In "Thank you, Grandpa", the thanks may be the message.
    return text[: found.start()] + " Thanks" * ("thank" in found[0].casefold()), signed


def _without_greeting(text: str) -> tuple[str, tuple[str, ...]]:
    if not (found := _GREETING.match(text)):
        return text, ()
    address = found[2].rstrip()
    names, end = [], found.start(2)
    for word in address.split(" "):
        if word.casefold().rstrip(".") not in listed("addressee"):
            if not word.istitle() or word == "I" or (word.casefold() in grammar() and word != address):
                break
            names.append(word)
        end += len(word) + 1
    # In "Hello, Ann will come", the sentence has begun, and Ann is its subject.
    if found[1] and names and re.match(r"(?: (?!I\b)|['’])\w", text[end - 1 : end + 2]):
        return text[found.start(2) :], ()
    return text[end:], tuple(names)
