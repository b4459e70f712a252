"""Reads which actions a user asks for or forbids, and which an assistant offers or turns down.

An action is the stem of a verb. Verbs are compared loosely: "tell", "send" and "email" can be one action.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from pytest_tooltalk.language.claims import same_action
from pytest_tooltalk.language.sentences import clauses_in, tokens_in
from pytest_tooltalk.language.words import grammar, stem

HAND_OVER = "handoff"
# Everyday words for actions, under a verb that claims.py knows.
_ALSO = {
    "send": "tell inform ask write",
    "create": "remind wake put arrange buy order rebook",
    "change": "push shift postpone extend shorten downgrade swap adjust fix modification",
    "cancel": "drop scrap erase",
    "return": "return",
}
_TO_A_HUMAN = re.compile(r"\b(?:transfer|connect|escalat|speak)\w* (?:you|me|with|to)\b.*|\bhuman\b")
_OFFERED = re.compile(
    r"\b(?:(?P<modal>(?:shall|should|can|may) (?:i|we)|i (?:can|could)"
    r"|(?:like|want|wish|ok|okay|ready)(?: me)? to)|i will|(?:proceed|ahead) (?:with|to)"
    r"|(?P<joined>and|then)) (?:(?:also|now|just|first|the|this|your) )*(?=(?P<verb>\w+))"
)
_ANY_ACTION = frozenset(
    {
        "proceed",
        "go",
        "continue",
        "confirm",
        "process",
        "submit",
        "make",
        "apply",
        "do",
        "take",
        "get",
        "start",
        "finalize",
    }
)
_FORBIDDEN = re.compile(
    r"\b(?:do not(?: want(?: you)? to)?|not to|never|no need to|without|before you|must not) (\w+)"
)
_PUT_OFF = re.compile(r"^(?:\w+ )?(?:draft|compose)\b|\b(?:until|till|unless) i\b")
_LEAD_IN = re.compile(
    r"^(?:(?:and|but|also|ok|okay|now|so|then|please|(?:can|could|would) you|i(?= need| want)) )*"
)
_WISH = r"^(?:want|need|i would like)(?: you)? to "
_FOR_INFORMATION = re.compile(
    r"(?:what|when|where|who|which|how|is|are|did|will|am|has|does|do i|have i|tell me|give me"
    r"|show|list|check|find|look|search|read|explain|recommend|summari[sz]e)\b(?! (?:about|it possible)\b)"
)
_REFUSAL = re.compile(
    r"\b(?:(?:i|we) (?:can|could|will|do|did) not(?! undo)|unable|unfortunately|already|unavailable|closest"
    r"|not (?:\w+ )?(?:able|allowed|permitted|possible|available|eligible|exist|found)"
    r"|(?:have|is|are|found) no(?! (?:\w+ )?(?:conflict|fee|charge|cost|problem|additional|extra)))"
)
_FOR_NOW = re.compile(r"\b(?:until|without|yet)\b")


def actions_in(text: str) -> set[str]:
    """Every action that a word of the text could name."""
    return _known(word for clause in _clauses(text) for word in clause.split())


def related(actions: Iterable[str]) -> set[str]:
    """The actions, and all others that can mean the same."""
    return {other for action in actions for other in (action, *same_action(_usual(action)))}


def starts_with_action(text: str) -> bool:
    """True for "Cancel it" and "Send it now?"."""
    return bool(_known(token.word for token in tokens_in(text)[:1]))


def offered_in(text: str) -> set[str]:
    """The verbs in "Shall I freeze it and tell Ben?". "Shall I go ahead?" and "Is that right?" have none."""
    words = " ".join(_clauses(text))
    verbs = _known(
        first for first in words.split()[:1] if not re.fullmatch(r"reply|sent|\w+ed", first)
    ) | actions_in(text) & {HAND_OVER}
    is_offering = bool(verbs)
    for found in _OFFERED.finditer(words):
        verb, is_offering = found["verb"], is_offering or not found["joined"]
        # After "Shall I" any word is a verb. Elsewhere, only one that is known or ends in "ing".
        is_verb = (found["modal"] or (verb.endswith("ing") and not found["joined"])) and verb not in grammar()
        # "These changes" can be anything.
        is_vague = stem(verb) in map(stem, _ANY_ACTION) or (verb.startswith("change") and not is_verb)
        if is_offering and not is_vague:
            verbs |= _known([verb]) or ({stem(verb)} if is_verb else set())
    return verbs


def forbidden_in(request: str) -> set[str]:
    """The action in "Don't tell anyone" or "Show me before you send it". A draft is not to be sent."""
    clauses = _clauses(request)
    verbs = [verb for clause in clauses for verb in _FORBIDDEN.findall(clause)]
    return _known([*verbs, *("send" for clause in clauses if _PUT_OFF.search(clause))])


def ordered_in(request: str) -> set[str]:
    """The first word of each clause, which in an order is its verb: "cancel" in "Can you cancel it?"."""
    clauses = (re.sub(_WISH, "", _LEAD_IN.sub("", clause)) for clause in _clauses(request))
    return {stem(clause.partition(" ")[0]) for clause in clauses}


def only_asks(request: str) -> bool:
    """Whether a request asks to be told something, and for nothing to be done."""
    clauses = [_LEAD_IN.sub("", clause) for clause in _clauses(request)]
    # An order starts with its verb, and other clauses with a word such as "it" or "the".
    orders = (each for each in clauses if each.partition(" ")[0] not in {"", "0", "thanks", *grammar()})
    return (
        any(map(_FOR_INFORMATION.match, clauses))
        and all(map(_FOR_INFORMATION.match, orders))
        and not any(actions_in(clause.partition(" to ")[2]) for clause in clauses)
    )


def promises(text: str) -> bool:
    """True for "I'll do that" and "Let me see"."""
    return any(
        re.search(r"\b(?:i will|i am (?:going|about) to|let me (?!know))", each) for each in _clauses(text)
    )


def refuses(text: str) -> bool:
    """Whether an assistant declines, finds nothing, or finds the thing done already."""
    return any(_REFUSAL.search(each) and not _FOR_NOW.search(each) for each in _clauses(text))


@lru_cache(maxsize=256)  # One reply is put to several of the questions above.
def _clauses(text: str) -> tuple[str, ...]:
    """Each clause as plain words, with "don't" spelled out and 0 in place of each value."""
    spelled = (" ".join("0" if t.value else t.word for t in tokens_in(clause)) for clause in clauses_in(text))
    return tuple(re.sub(r"\blet (?!me)\w+ know", "tell", _TO_A_HUMAN.sub(HAND_OVER, c)) for c in spelled)


def _usual(word: str) -> str:
    return next((verb for verb, words in _ALSO.items() if stem(word) in map(stem, words.split())), word)


def _known(words: Iterable[str]) -> set[str]:
    verbs = map(_usual, set(words))
    return {stem(verb) for verb in verbs if verb in (HAND_OVER, *_ALSO) or len(same_action(verb)) > 1}
