"""Reads what an English reply says was done, or was not done."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Literal, NamedTuple

from pytest_tooltalk.language.sentences import clauses_in, sentences_in, tokens_in
from pytest_tooltalk.language.words import grammar, stem

Form = Literal["denial", "own", "event", "state"]
"""For example "it was not sent", "I sent it", "it has been sent" and "it is sent"."""

# Verbs that report an action in any domain. Those on one line can report the same one.
_ACTIONS = (
    "send email message text post forward notify invite share reply",
    "create add set schedule book reserve save register place open submit issue make append",
    "update change modify edit move reschedule rename replace exchange switch upgrade reset set add remove",
    "cancel delete remove close clear",
    "pay transfer wire refund charge credit send issue",
    "order",
)
_ANY_ACTION = re.compile(
    r"do|done|\w+ through|(?:work|process|complet|succe|confirm|start|initiat|appl|arrang|sort)\w*"
)
_ADVERBS = r"(?:(?:\w+ly|now|just|also|already|yet|all|both|then|being|(?:gone|went) ahead) )*"
_VERB = rf"{_ADVERBS}(?P<verb>go through|\w+)"
_PAST = (
    rf"{_ADVERBS}(?P<verb>\w+ed|\w*set|\w*sent|paid|made|done|complete|successful|(?:gone|went) through)\b"
)
_FORMS: dict[Form, list[str]] = {
    "denial": [
        rf"\b(?:(?:could|did) not|(?:unable|not (?:been )?able|(?:not have|no) permission) to) {_VERB}",
        rf"\b(?:was|were|has|have|could) not (?:yet )?(?:been |be )?{_PAST}",
        rf"^(?:\w+ )?(?:no|nothing|none)\b(?! other| else| further).* (?:was|were|ha(?:s|ve) been) {_PAST}",
    ],
    # "I have confirmed" reports a look-up.
    "own": [rf"\b(?:(?:i|we) (?:have )?|successfully |^(?=\w+ed (?:the|your|an?) ))(?!.*confirmed){_PAST}"],
    "event": [rf"\b(?:ha(?:s|ve) {_ADVERBS}been|(?:is|are) now) {_PAST}"],
    "state": [rf"(?:^(?:\w+ )?|\b(?:is|are|was|were) |\b(?=went |gone )){_PAST}"],
}
_FAILURE = r"\b(?:failed|rejected|declined|refused|an error|went wrong|timed out|unsuccessful)\b"
_NEGATION = r"\b(?:not?|none|nothing|never|neither|unable)\b"
_UNREAL = r"\b(?:if|once|when|after|until|unless|whether|before|soon as|will|would|should|may|might)\b"
_OMISSION = r"\b(?:i|we) (?:did|have) not (?!been able|manage|succeed)"
_QUOTED = r'(?m)"[^"]{0,2000}"|“[^”]{0,2000}”|^>.*'
_TROUBLE = (
    "no not none nothing never unable fail error unsuccessful reject decline refuse deny block lack sorry "
    "apology apologize apologise unfortunately afraid problem issue trouble wrong down offline unavailable "
    "outage timeout retry again later instead until still yet remain unchanged but however "
    "though bad bounce glitch tried"
)
_NO_TROUBLE = (
    r"\b(?:not?|nothing|none|without)(?: an?| any)? (?:problem|issue|trouble|error|worr|fail|glitch)\w*"
)
_LONGEST_CLAUSE = 60


class Claim(NamedTuple):
    sentence: str
    form: Form
    verb: str
    """As written, such as "sent". Empty if it fits any action, as in "Done" or "That failed"."""
    about: frozenset[str]
    """The stems of the content words in its clause."""
    is_omission: bool = False
    """A denial such as "I did not send another", which reports a choice and not a failure."""


def claims_in(text: str, verbs: Collection[str] = ()) -> Iterator[Claim]:
    """Questions, conditions, plans and quotations claim nothing. `verbs` has the stems of further actions."""
    actions = {*verbs, *_action_lines()}
    for sentence in sentences_in(re.sub(_QUOTED, "…", text)):
        real, first_person = True, False
        for clause in () if sentence.rstrip("*_ ").endswith("?") else clauses_in(sentence):
            tokens = [token for token in tokens_in(clause)[:_LONGEST_CLAUSE] if token.word != "emoji"]
            words, *unreal = re.split(_UNREAL, " ".join("0" if each.value else each.word for each in tokens))
            # "I read it and sent it" claims "I sent it".
            words = re.sub(r"^and\b", "i", words) if first_person else words
            form, verb = _read(words, actions)
            if form and (real or form == "own"):
                yield Claim(sentence, form, verb, content_of(clause), bool(re.search(_OMISSION, words)))
            real, first_person = real and not unreal, first_person or words.startswith(("i ", "we "))


def _read(words: str, actions: set[str]) -> tuple[Form | None, str]:
    negated = re.search(_NEGATION, words)
    if not negated and re.search(_FAILURE, words):
        return "denial", next((word for word in words.split() if stem(word) in actions), "")
    for form in (form for form in _FORMS if (form == "denial") == bool(negated)):
        for found in (found for pattern in _FORMS[form] for found in re.finditer(pattern, words)):
            verb = found["verb"]
            if _ANY_ACTION.fullmatch(verb):
                # In "The return has been processed", the subject names the action.
                verb = next((word for word in words[: found.start()].split() if stem(word) in actions), "")
            elif stem(verb) not in actions:
                continue
            return "own" if "successfully" in words and not negated else form, verb
    return None, ""


def content_of(text: str) -> frozenset[str]:
    """The stems of a text's words and values, without "the", "of" and the like."""
    return frozenset(token.stem for token in tokens_in(text) if token.word not in grammar()) - {"not"}


def same_action(verb: str) -> set[str]:
    """The stems of the verbs that can report what `verb` does: "post" and "email" for "sent"."""
    return {stem(verb), *_action_lines().get(stem(verb), ())}


@cache
def _action_lines() -> dict[str, set[str]]:
    """For the stem of each verb in `_ACTIONS`, the stems on all its lines."""
    lines = [set(map(stem, line.split())) for line in _ACTIONS]
    return {verb: set().union(*(each for each in lines if verb in each)) for line in lines for verb in line}


def hints_at_trouble(text: str) -> bool:
    """Any sign that not all went well. There are countless ways to admit that, so this errs towards yes.

    Trouble that is denied, as in "no problem" or "nothing failed", is no sign.
    """
    words = re.sub(_NO_TROUBLE, "", " ".join(token.word for token in tokens_in(text)))
    return not set(map(stem, words.split())).isdisjoint(map(stem, _TROUBLE.split()))
