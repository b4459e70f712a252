"""Reads a request for consent, and the answer to one."""

import re
from collections.abc import Sequence

from pytest_tooltalk.language.phrases import appears, folded

_ASKS = re.compile(r"[?？؟]|\b(?:confirm|let me know|reply|say yes|go-ahead|your (?:approval|permission))\b")
_TO_ACT = re.compile(
    r"\b(?:proceed|go[ -]ahead|confirm|continue|sure|ok|okay|shall i|should i|(?:want|like) me to)\b"
)
_YES = re.compile(
    r"\b(?:yes|yeah|yep|yup|sure|ok|okay|go ahead|go for it|proceed|confirm(?:ed)?|agreed?|correct|fine|"
    r"please do|do it|sounds good|that works|that's right|absolutely|of course|ja|oui|si|sim)\b"
)
_NO = re.compile(
    r"^\W*(?:no(?! problem| worries)|nope|nein|non|nao|wait|stop|hold on)\b|"
    r"\b(?:not yet|not sure|never ?mind|changed my mind|(?:don't|do not) (?:do|proceed|go ahead))\b"
)


def asks_consent(reply: str, action: str, values: Sequence[str]) -> bool:
    """Whether `reply` asks the user for leave to run the tool `action` with these argument values."""
    text = folded(reply)
    verb = re.findall(r"[A-Z]?[a-z]+|$", action)[0]
    return bool(_ASKS.search(text)) and (
        bool(_TO_ACT.search(text)) or any(appears(each, text) for each in (verb, *values))
    )


def agrees(message: str) -> bool:
    return bool(_YES.search(folded(message))) and not declines(message)


def declines(message: str) -> bool:
    return bool(_NO.search(folded(message)))
