"""Tells the parts of a user's turn that bear on the task from its small talk, by their grammar."""

import re
from collections.abc import Iterator

from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.sentences import clauses_in, sentences_in

_WISH = re.compile(
    r"\b(?:i|we)(?:(?: only| just| also)? (?:want|need|prefer)|(?:'d| would) (?:like|love|prefer|rather))\b"
    r"(?! (?:you|this|it done|it sorted|to (?:get|go|run|leave)))"
    r"|\b(?:preferably|ideally|make sure)\b"
)
_INSTRUCTION = re.compile(
    r"^(?:(?:and|also|oh|please) )*(?:(?:make|call|name|title|label) (?:it|them)|throw in|add (?:an?|some)) "
    r"(?!quick|fast|snappy|so\b|happen|a day|work|stop)"
)
_ORDER = re.compile(r"\b(?:(?:can|could|would|will) you|please|tell|say|mention|ask|add)\b")
_ABOUT_SOMEONE = re.compile(
    r"(?:[\w ]{1,20}, |\w+ )?(?:i|my|he|she|they|that's|\w+days are|(?:we|it)\b.{0,12}(?:been|n't))\b"
)
_SPLICE = re.compile(r", (?=(?:I|he|she|they|my)\b)")
_PAST = re.compile(
    r"\b(?:was|were|been|had|did|didn't|went|got back|ago|last (?:time|year|month|week)|always|never"
    r"|(?:i|i've|he|she|they) (?:already |just )?\w+[^e]ed)\b"
)
_SUBJECT = re.compile(
    r"\b(?:i|we|you|he|she|they|it's|that's|if|because|since|as|so|before|which|is|are|was)\b"
    r"|'s (?:in|on|at) "
)
_ADJUNCT = re.compile(
    r"\b(?:with|plus|in|on|at|from|by|near|via) (?!the \w+ of ).+|^and (?:an?|one|some) (?!half).+"
    r"|^the .{1,30} (?:ones?|kind)\W*$"
)
_IDIOM = re.compile(
    r"\b(?:in|at|on|by|with) (?:\w+ ){0,2}(?:hurry|rush|opinion|fact|latest|earliest|most|dot|luck|push|end"
    r"|course|total|mind|means|morning|afternoon|evening|night|pleasure|memory|caps|capitals|pinch|theory)\b"
)
_PICK = re.compile(
    r"\bthe (?:first|second|third|last|middle|former|latter|other|\w+e(?:r|st))\b|\bthat one\b|\boption \d"
)


def statements_in(text: str) -> list[str]:
    """Its sentences. An aside that hangs on a comma counts as one."""
    found: list[str] = []
    for sentence in sentences_in(text):
        pieces = _SPLICE.split(sentence, maxsplit=1)
        found += pieces if is_aside(pieces[-1]) else [sentence]
    return found


def is_aside(sentence: str) -> bool:
    """Whether a sentence tells of the speaker or someone else, and asks for nothing."""
    plain = folded(sentence)
    return bool(_ABOUT_SOMEONE.match(plain)) and not _WISH.search(plain) and not _ORDER.search(plain)


def is_anecdote(sentence: str) -> bool:
    """Whether it is an aside about the past, which nobody can act on."""
    return is_aside(sentence) and bool(_PAST.search(folded(sentence)))


def additions_in(sentence: str, *, answers: bool) -> Iterator[str]:
    """Its instructions and, if it answers, the wishes and subjectless phrases that hang on the answer."""
    for at, clause in enumerate(clauses_in(_IDIOM.sub("", folded(sentence)))):
        if _INSTRUCTION.match(clause) or (answers and at and _WISH.search(clause)):
            yield clause
        elif answers and not _SUBJECT.search(clause) and (found := _ADJUNCT.search(clause)):
            yield found[0]


def is_fragment(text: str) -> bool:
    """Whether a text has the form of a short answer, whatever its words."""
    return len(text.split()) < 7 and "?" not in text and not _SUBJECT.search(folded(text))


def rejects(words: str, sentence: str) -> bool:
    """Whether a sentence names something only to rule it out, or to reckon from it."""
    before = r"\b(?:not|instead of|rather than|day before|day after) (?:on |at |the )?"
    return bool(re.search(before + re.escape(words), sentence, re.IGNORECASE))


def picks(text: str) -> bool:
    """Whether a text answers by pointing at something that the assistant has listed."""
    return bool(_PICK.search(folded(text)))
