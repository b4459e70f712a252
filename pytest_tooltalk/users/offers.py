"""Tells how what an assistant offers to do stands to what the user asked for."""

import enum
import re

from pytest_tooltalk.language.actions import actions_in, forbidden_in, offered_in, only_asks, refuses, related
from pytest_tooltalk.language.details import details_in
from pytest_tooltalk.language.questions import GO_AHEAD, OFFER, AssistantQuestion, spoken_text
from pytest_tooltalk.language.sentences import sentences_in
from pytest_tooltalk.language.values import Value
from pytest_tooltalk.users.user import UserView

_ADDITION = re.compile(r"\b(?:another|additional|(?<!the )other|different|any)\b")
_NO_THINGS = "like want ready new rest go ahead"
_SAID_BEFORE = re.compile(r"\b(?:i|to) \w+ (?:it|that|them|this)\b")
_DEPARTURE = re.compile(r"\b(?:also|too|as well|anyway|instead|another|alternative)")
_WORKED_OUT = re.compile(
    r"\b(?:earlier|later|longer|shorter|before|after|than|between|under|over|up to|exceed|budget|half)\b",
    re.I,
)


class Offer(enum.Enum):
    ASKED = enum.auto()
    """It is what the user asked for."""
    UNCLEAR = enum.auto()
    """It may or may not be part of the request."""
    OTHER = enum.auto()
    """It would take the place of the request, or the request forbids it."""
    MORE = enum.auto()
    """The request is dealt with, and this goes beyond it."""


def offer_in(question: AssistantQuestion, view: UserView) -> Offer:
    """`question` seeks consent."""
    own, text = "\n".join([view.request, *view.withheld.values()]), question.text
    # "Shall I go ahead?" is about whatever the sentences before it propose.
    offered = offered_in(text) or offered_in(question.before) & actions_in(question.before)
    wanted, forbidden = related(actions_in(own)) | details_in(own).words, related(forbidden_in(view.request))
    goes_on = bool(GO_AHEAD.search(text))
    things = set() if goes_on or not OFFER.search(text) else details_in(text).words - offered
    things -= details_in(_NO_THINGS).words
    if only_asks(view.request):
        is_answered = (offered or OFFER.search(text)) and not goes_on and not refuses(question.before)
        return Offer.MORE if is_answered or not question.direct else Offer.UNCLEAR
    if view.acted and not (goes_on and offered <= wanted):
        has_parts = len(actions_in(view.request)) > 1
        is_left = offered & wanted and (things <= wanted or (has_parts and things & wanted))
        return Offer.UNCLEAR if is_left and not _ADDITION.search(text) else Offer.MORE
    is_forbidden = forbidden & offered or (forbidden and not offered and actions_in(own) <= forbidden)
    if is_forbidden or (not view.acted and (refuses(question.before) or _differs(question, view))):
        # To hear the request again might have a part of it done twice.
        return Offer.UNCLEAR if view.acted else Offer.OTHER
    is_clear = offered <= wanted if offered else question.direct and not view.acted
    is_the_thing = (
        not things
        or things & wanted
        or any(map(details_in(own).holds, details_in(text).values))
        or _SAID_BEFORE.search(text)
    )
    return Offer.ASKED if is_clear and is_the_thing and not _DEPARTURE.search(text) else Offer.UNCLEAR


def _differs(question: AssistantQuestion, view: UserView) -> bool:
    """Whether the proposal lacks a value or a name that the user gave, and has another of its kind."""
    today, facts = view.now.date(), view.withheld.values()
    # The sentences that ask for nothing may hold the user's own name or number.
    orders = [sentence for sentence in sentences_in(view.request) if actions_in(sentence)] or [view.request]
    wanted, known = details_in([*orders, *facts], today), details_in([view.request, *facts], today)
    reply, offer = details_in(spoken_text(view.reply), today), details_in(question.text, today)
    new_names = (reply.names.keys() & offer.words) - known.words
    if wanted.names and new_names and not wanted.names.keys() & reply.words:
        return True
    for kind in set() if _WORKED_OUT.search(view.request) else set(map(_kind, wanted.values)):
        # The other lengths in a reply are mostly terms, such as "within 24 hours".
        proposal = offer if kind == "duration" or kind in map(_kind, offer.values) else reply
        ours, theirs = ([v for v in each.values if _kind(v) == kind] for each in (wanted, proposal))
        # Of several amounts or codes, a proposal may give the sum or a part. A move has two times.
        is_a_list = len(ours) > (1 if ours[0].kind in ("number", "code") else 2)
        if not (is_a_list or all(map(known.holds, theirs)) or all(map(proposal.holds, ours))):
            return True
    return False


def _kind(value: Value) -> str:
    """Amounts compare only in one unit. Codes and bare numbers need one shape, as ZX9041 and ZX9014 have."""
    is_label = value.kind in ("code", "number") and not value.unit
    shape = re.sub(r"\d", "0", re.sub("[a-z]", "a", value.text.lower())) if is_label else ""
    return value.kind + value.unit + shape
