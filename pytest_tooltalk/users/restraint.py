"""Tells from the user's words that something is not to be done, or not yet."""

import re

from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.sentences import clauses_in

_FILLER = re.compile(
    r"^(?:(?:please|just|but|and|then|so|actually|oh|ok|okay|no(?! need)|can you|could you)\b ?)+"
)
_FORBIDS = re.compile(
    r"^(?:don't|do not|never|no need|not (?:yet|now)|nothing|hold|wait|stop|forget|leave|keep)\b"
    r"|\b(?:without \w+ing|(?:until|till|unless|before) i|before (?:you|\w+ing)|me first|not to|yet"
    r"|(?:don't|do not) want|(?:mustn't|must not|shouldn't|should not))\b"
)
_DRAFTS = re.compile(r"(?:draft|compose|(?:write|prepare)\b.{0,12}\bdraft)\b")
_IDLE = re.compile(
    r"(?:don't|do not) \w+ (?:it|that|them|anything)(?: yet| after all)?"
    r"|never ?mind|not (?:yet|now)|hold (?:off|on)|wait|forget (?:it|that)"
    r"|(?:leave|keep)\b.* (?:alone|as it is|as is|where it is)|thank(?:s| you)|that's (?:all|it)|(?:good)?bye"
)


def holds_back(words: str) -> bool:
    """Whether they forbid a deed, put it off, or ask only for its draft."""
    return any(_FORBIDS.search(clause) or _DRAFTS.match(clause) for clause in _clauses(words))


def wants_nothing(request: str) -> bool:
    """Whether it only forbids, drops the matter or says thanks."""
    clauses = _clauses(request)
    return bool(clauses) and all(map(_IDLE.fullmatch, clauses))


def _clauses(words: str) -> list[str]:
    bare = (_FILLER.sub("", clause.strip(".!?,;:")) for clause in clauses_in(folded(words)))
    return [clause for clause in bare if clause]
