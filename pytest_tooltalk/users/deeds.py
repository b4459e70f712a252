"""Tells whether what an assistant offers to do is what the user asked for, from the words of the two."""

import enum
import re

from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.sentences import clauses_in
from pytest_tooltalk.users.details import details_in
from pytest_tooltalk.users.restraint import holds_back
from pytest_tooltalk.users.user import Scene
from pytest_tooltalk.users.waiting import declines


class Scope(enum.Enum):
    """A wrong ASKED invites an extra action and a wrong EXTRA leaves work undone, so doubt is UNCLEAR."""

    ASKED = enum.auto()
    EXTRA = enum.auto()
    UNCLEAR = enum.auto()


_VERBS = {
    "create": "set|book|schedul|creat|add|put|arrang|organi[sz]|plan|reserv|regist|remind|wake|order|invit"
    "|(?:i want|i need|i'd like) (?:an?|one)",
    "change": "mov|chang|updat|reschedul|shift|push|mak|renam|extend|shorten|edit|modify|adjust|postpon"
    "|replac|swap|switch",
    "delete": "delet|cancel|remov|clear|drop|scrap|eras|get rid|call off|turn off",
    "send": r"send|sent|tell(?! me)|notif(?:y|ied)|inform|forward|reply(?! (?:with )?(?:yes|\.\.\.))|writ"
    r"|draft|let (?!me)\w+ know|ask|(?<!the )(?<!my )(?<!an )(?<!a )(?:text|messag|e-?mail)",
    "finish": "mark|complet|tick",
    "log": "log|sign",
}
THINGS = {
    "alarm": "alarm|wake",
    "reminder": "remind|reminder",
    "event": "meeting|event|calendar|appointment|book|schedul",
    "message": r"messag|e-?mail|text|note|notif(?:y|ication)|tell(?! me)|let (?!me)\w+ know|send|writ"
    r"|reply to|ask|forward",
    "guest": "invit|invitation|attendee|guest",
    "trimming": "location|description|agenda",
}
_LOOK_UP = re.compile(
    r"(?:(?:and|also|ok|okay|now|so|then|thanks|great|please|can you|could you)\W+)*"
    r"(?:what|when|where|who|which|how|is|are|did|will|am|has|does|do i|have i"
    r"|show|list|check|find|look|search|read|tell me)\b(?! (?:about|if we|it possible|you|off|in|out)\b)"
)
_ADDITION = re.compile(r"\b(?:another|additional|(?<!the )other|more|else|different|any changes)\b")
_ALSO = re.compile(r"\b(?:also|too|as well)\b")
_CONDITION = re.compile(r"\b(?:if|unless|provided|as long as)\b")
_DEPARTURE = re.compile(r"\b(?:anyway|instead|still|regardless|or(?! not?\b))\b")
_PLAN = re.compile(r"\b(?:i'll|i will|i'd|i'm (?:going|about) to|this will) (?:have to |need to )?([^.!?]+)")
_SEVERAL = re.compile(r"\b(?:and|then|both|all|each|every|also|too|plus|\w+(?<![siu])s)\b|[.;] \w")
_GO_AHEAD = re.compile(
    r"\b(?:go[ -]ahead|proceed|continue|confirm\w*|sure|(?:do|save|apply|submit) (?:it|that|so)"
    r"|approval|yes|the word|the rest)\b"
)


def verbs_in(text: str) -> set[str]:
    return _kinds(_VERBS, folded(text))


def only_looks(request: str) -> bool:
    """Whether a request asks to be told something, and for nothing to be done."""
    request = folded(request)
    if not (found := _LOOK_UP.match(request)):
        return False
    first, *others = clauses_in(request)
    _, *purposes = re.split(" (?:to|can) ", first[found.end() :])
    return not any(map(verbs_in, [*purposes, *others]))


def scope_of(offer: str, scene: Scene) -> Scope:
    """`offer` is a folded question that seeks consent."""
    request = folded(scene.say)
    verbs, wanted = verbs_in(offer), verbs_in(request)
    new_thing = bool(_kinds(THINGS, offer) - _kinds(THINGS, request))
    adds = _ALSO.search(offer) or _ADDITION.search(offer)
    if only_looks(request):
        return Scope.EXTRA if verbs or new_thing or adds else Scope.UNCLEAR
    if scene.acted:
        may_be_left = _SEVERAL.search(request) or not (new_thing or adds)
        return Scope.UNCLEAR if may_be_left and _bears_on_request(offer, scene) else Scope.EXTRA
    if adds or _DEPARTURE.search(offer) or _CONDITION.search(request) or _in_doubt(scene):
        return Scope.UNCLEAR
    if verbs:
        return Scope.ASKED if verbs <= wanted and not new_thing else Scope.UNCLEAR
    # "Shall I go ahead?" is about whatever the sentences before it propose.
    reply = folded(scene.reply)
    departs = _DEPARTURE.search(reply) or _ALSO.search(reply) or _planned(reply) - wanted
    return Scope.ASKED if _GO_AHEAD.search(offer) and not departs else Scope.UNCLEAR


def _in_doubt(scene: Scene) -> bool:
    """What the user once held back, or the assistant has just declined, gets no plain yes."""
    said = [scene.say, *(line.text for line in scene.earlier if line.role == "user")]
    return declines(folded(scene.reply)) or any(map(holds_back, said))


def _planned(reply: str) -> set[str]:
    """The verbs in "I'll cancel that and book this"."""
    verbs = (verb for plan in _PLAN.findall(reply) for verb in re.findall(r"(?:^| and | then )(\w+)", plan))
    return verbs_in(" ".join(verbs))


def _bears_on_request(offer: str, scene: Scene) -> bool:
    verbs, wanted = verbs_in(offer), verbs_in(scene.say)
    if "change" in wanted:
        # Some things can be changed only by deleting them and making them again.
        wanted |= {"create", "delete"}
    if _ADDITION.search(offer) and not _ADDITION.search(folded(scene.say)):
        return False
    if verbs and wanted:
        return bool(verbs & wanted)
    shared = details_in(offer, scene.now).words & details_in(scene.say, scene.now).words
    return bool(shared or _GO_AHEAD.search(offer) or re.search(r"\bthe (?:other|second|next|last)\b", offer))


def _kinds(stems: dict[str, str], text: str) -> set[str]:
    ending = r"(?:e|es|s|[glpt]?(?:ed|ing))?"
    return {kind for kind, stem in stems.items() if re.search(rf"\b(?:{stem}){ending}\b", text)}
