"""What is known of single words: stems, classes, synonyms and opposites. The lists are in `wordlists/`."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from importlib.resources import files

_ADDRESS = re.compile(r"(?<!\S)[^\s@./]*+[@./]\w\S*+")
_IDENTIFIER_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![^\W\dA-Z_])|[A-Z]?[^\W\dA-Z_]+|\d+")
_LONGEST_WORD = 40


@cache
def word_list(name: str) -> dict[str, list[list[str]]]:
    """The words on each line of a list, under the `[heading]` above them, or under "" before any heading."""
    found: dict[str, list[list[str]]] = defaultdict(list)
    heading = ""
    for line in (files(__package__) / "wordlists" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#"):
            found[heading].append(line.lower().split())
    return dict(found)


@cache
def listed(*classes: str) -> frozenset[str]:
    """The words under these headings of classes.txt, as they are written there."""
    return frozenset(word for name in classes for line in word_list("classes")[name] for word in line)


@cache
def stems(*classes: str) -> frozenset[str]:
    """The stems of the words under these headings of classes.txt."""
    return frozenset(map(stem, listed(*classes)))


def grammar() -> frozenset[str]:
    """The words that carry no content, such as "the", "of" and "would"."""
    return listed("determiner", "preposition", "conjunction", "function")


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """What the forms of a lower-case English word share: "renew" for "renewal", "pick_up" for "picked_up"."""
    import snowballstemmer  # type: ignore[import-untyped]

    if len(word) > _LONGEST_WORD:
        return word
    if kept := listed("unstemmed") & {word, word.removesuffix("s")}:
        return min(kept)
    # A stemmer keeps state, so threads cannot share one.
    stemmer = snowballstemmer.stemmer("english")
    return "_".join(stemmer.stemWord(base_form(part)) for part in word.split("_"))


def base_form(word: str) -> str:
    """The base of an irregular form, such as "pay" for "paid". Any other word comes back as it is."""
    return _irregular().get(word, word)


@cache
def _irregular() -> dict[str, str]:
    return {form: line[0] for line in word_list("classes")["irregular"] for form in line}


@lru_cache(maxsize=16384)
def senses(word_stem: str) -> frozenset[str]:
    """A stem and the names of its synonym groups. Two words can say the same if their senses meet."""
    return frozenset({word_stem, *(f"synonyms {line}" for line in _places("synonyms", "", word_stem))})


@lru_cache(maxsize=16384)
def sides(word_stem: str, heading: str = "") -> dict[int, int]:
    """For each line of contrasts.txt that has the word, which of the line's sides it is on."""
    return _places("contrasts", heading, word_stem)


def are_opposed(one: str, other: str, heading: str = "") -> bool:
    """Whether two stems exclude one another, as those of "lunch" and "dinner" do."""
    return any(sides(other, heading).get(line, side) != side for line, side in sides(one, heading).items())


def _places(name: str, heading: str, word_stem: str) -> dict[int, int]:
    alike = _by_first_letters(name, heading).get(word_stem[:2], ())
    return {line: side for word, line, side in alike if stem(word) == word_stem}


@cache
def _by_first_letters(name: str, heading: str) -> dict[str, list[tuple[str, int, int]]]:
    """Each word of a list with its line and side. Stemming is slow, so a look-up stems only a few of them."""
    found = defaultdict(list)
    for number, line in enumerate(word_list(name)[heading]):
        for side, words in enumerate(" ".join(line).split("|") if "|" in line else line):
            for word in words.split():
                first, joint, rest = word.partition("_")
                found[(base_form(first) + joint + rest)[:2]].append((word, number, side))
    return dict(found)


def identifier_words(name: str) -> list[str]:
    """The words of a name in code, in lower case: "getUserIDs" and "get_user_ids" give get, user, ids."""
    return [word.lower() for word in _IDENTIFIER_WORD.findall(name)]


@lru_cache(maxsize=1024)
def is_english(text: str) -> bool:
    """False only on evidence of another language, so a bare title or a name counts as English."""
    words = re.findall(r"[^\W\d_]+", _ADDRESS.sub("", text[:1000]))
    other_script = sum(max(word) > "\u036f" for word in words)
    foreign = other_script + sum(
        word.lower() in listed("foreign") or (word.islower() and "\x7f" < max(word) <= "\u036f")
        for word in words
    )
    # One such word in a short text may be part of a name: "Visit La Scala".
    is_a_name = foreign == 1 and not other_script and len(words) < 5
    return is_a_name or foreign <= sum(word.lower() in listed("english") for word in words)
