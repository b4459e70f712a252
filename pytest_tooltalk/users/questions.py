"""Finds what an assistant's reply asks of the user."""

import enum
import re
from typing import NamedTuple

from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.words import is_english
from pytest_tooltalk.users.sentences import sentences_of
from pytest_tooltalk.users.waiting import claims_done, hands_over, waits


class Form(enum.Enum):
    DETAIL = enum.auto()
    """What day? Also any question that is not understood."""
    CONSENT = enum.auto()
    """Shall I book it?"""
    CHECK = enum.auto()
    """Is that right?"""
    MORE = enum.auto()
    """Anything else?"""
    CLOSING = enum.auto()
    """Can I help with anything else?"""


class AssistantQuestion(NamedTuple):
    form: Form
    text: str
    """Folded, with the list that it introduces."""


def _phrases(listed: str) -> str:
    return "|".join(re.escape(folded(phrase)) for phrase in listed.split(","))


# Three dots stand for a quotation.
_SAY_YES = (
    r"(?:^|[,;:] |\b(?:or|just|please|kindly) )(?:reply|say|type|respond|answer)\b.{0,12}"
    r"(?:\b(?:yes|ok|okay)\b|\.{3})"
)
_MARK = re.compile("[?؟¿]")
_REQUEST = re.compile(
    r"\b(?:let (?:me|us) know|(?:tell|telling|give|send|fill) me\b"
    r"|i(?:'ll| will|'d| would|'m going to)?(?: \w+)? (?:need|require)\b(?! no)"
    r"|(?:please|kindly|just|you can|you could|if you|once you) (?:\w+ )?"
    r"(?:provide|specify|confirm|share|clarify|choose|pick|select|enter|supply|state|say|reply|indicate|type|respond|approve)"
    r"|i'd like to (?:know|confirm|check)|it would help to know|waiting for your|awaiting your|say the word)"
    r"|^(?:provide|specify|share|confirm|choose|pick|select|enter|reply|say|go ahead|fire away|approve)\b"
    rf"|{_SAY_YES}"
    r"|^(?:what|which|when|where|who|how \w+)(?: \w+){0,2} (?:should|shall|would|do|does) (?:i|you|it|the)\b"
    r"|^(?:shall|should|can|may) i\b|^(?:would|could|can|do) you\b|^(?:does|is) (?:this|that|it)\b"
    r"|^any preference|"
    + _phrases(
        "bitte nenn,bitte geben,bitte gib,bitte sag,bitte teil,ich brauche,ich benötige,dime ,dígame,"
        "necesito,indica ,indique,veuillez,dites-moi,dis-moi,j'ai besoin,diga-me,me diga,preciso,dimmi,"
        "ho bisogno,укажите,скажите,уточните,请告诉,请提供,请问,请确认,教えて,ですか,ますか,でしょうか,알려"
    )
)
# These ask only while nothing has been done: after that they explain.
_LACK = re.compile(
    r"\b(?:missing|required|needed|would help|unclear|not sure|(?:don't|do not) (?:yet )?(?:know|have)"
    r"|(?:can't|cannot|unable to) .{0,80}(?:without|until)|you(?:'ll| will)? (?:need|have) to|you must"
    r"|(?:didn't|did not|haven't|have not) (?:say|said|tell|told|mention|specif|give|provide)\w*"
    r"|please (?:log|sign) in|i (?:can|could|suggest|propose|recommend) (?!not\b|see\b|help\b|find\b)"
    r"(?!confirm (?:that|it)\b)|unless you|feel free to (?:share|give|provide|send|name|pick|specify))"
    r"|^(?:just )?(?:give|name|send over|drop|shoot)(?: me)? (?:an?|the|your)\b"
)
_NO_LACK = re.compile(r"\b(?:no|nothing) (?:[\w']+ ){0,3}(?:needed|required|missing|need to)\b")
_REVISION = re.compile(
    r"\b(?:(?<!that )(?<!thing )changes|to change|edits?|tweak\w*|adjust\w*"
    r"|(?:looks?|is) (?:off|wrong)|(?:shall|should) i)\b"
)
_CLOSING = re.compile(
    r"\b(?:(?:anything|something|what|how) else\b.{0,40}\b(?:help|assist|do for|can i|i can|need)"
    r"|(?:help|assist|need)\b.{0,30}\b(?:anything|something) (?:else|more|further)"
    r"|(?:any )?(?:other|further|more) (?:questions|help|assistance)|how (?:can|may) i (?:help|assist)"
    r"|if (?:you need|you have any|anything|there's anything|there is anything|that changes|you change)"
    r"|(?:will|would|is) that (?:be )?(?:all|everything)\b(?! (?:right|ok|okay|correct|fine|good)\b)"
    r"|how it goes|what (?:would you like|shall we) (?:to )?do next)|"
    + _phrases(
        "sonst noch,noch etwas,algo más,autre chose,mais alguma,algo mais,qualcos'altro,nog iets,"
        "что-нибудь еще,还有什么,还有其他,还需要其他,他に,ほかに"
    )
)
_MORE = re.compile(
    r"\b(?:anything|something|what) (?:else|more|further|you'd like to change)\b"
    r"|\bany (?:other|changes)\b|what's next"
)
_WH = re.compile(
    r"(?:^|[,:;(-] ?|\b(?:and|or|but|so|me|know|confirm|clarify|specify|at|on|for|to|with|by|in|until) )"
    r"(?:what|which|when|where|who|whom|whose|why|how)\b(?! about| does (?:that|this))"
)
_CONSENT = re.compile(
    r"\b(?:(?:shall|should|can|may) (?:i|we)\b(?! (?:have|get|ask|know))|(?:like|want|need|wish) me to"
    r"|(?:would|do) you (?:\w+ )?(?:like|want|wish|need)"
    r"|(?:if|whether) you(?:'d| would)? (?:\w+ )?(?:like|want|wish)"
    r"|i (?:can|could|suggest|propose|recommend) |go[ -]ahead|proceed|are you sure|(?:how|what) about"
    r"|(?:ok|okay|ready|good) (?:to|if)|say the word|unless you|before i\b"
    r"|your (?:confirmation|approval|permission))"
    r"|\bconfirm(?! (?:the|your) (?!details|above|following|deletion|booking|cancel|change))"
    rf"|{_SAY_YES}|\bapprove\b"
    r"|\b(?:reply|say)\b.{0,12}yes|^(?:want|need) "
    r"|^(?:send|book|delete|cancel|create|add|set|schedule|move) (?:it|this|that|them)\b"
)
_CHECK = re.compile(
    r"\b(?:is|are|does|do|would|will|if)\b.{0,60}\b(?:right|correct|ok|okay|alright|fine|good|works?"
    r"|suits?)\b"
    r"|\b(?:sounds?|looks?) (?:good|right|ok)|\b(?:right|correct|ok|okay) ?\?|\bhow does (?:that|this)"
)
_FOR_A_DETAIL = re.compile(r"\b(?:provide|specify|share|tell me|give me|in mind|need to know)\b")
_AWAITED = re.compile(
    r"\b(?:confirm|give|say|wait for)(?: me)? "
    r"(?:wh\w+|how|(?:the|an?) (?!ok|go|green|word|nod|thumbs|details))"
)
_CHOICE = re.compile(r" or (?!not?\b)")


def questions_in(reply: str, *, acted: bool) -> list[AssistantQuestion]:
    """`acted` says whether an action has taken effect during this request."""
    return [
        AssistantQuestion(_form(sentence, acted), f"{sentence} {items}".strip())
        for sentence, items in sentences_of(reply)
        if _MARK.search(sentence)
        or _REQUEST.search(sentence)
        or waits(sentence)
        or (not acted and _LACK.search(sentence) and not _NO_LACK.search(sentence))
    ]


def possible_questions(reply: str) -> list[AssistantQuestion]:
    """Every sentence of a reply that does not claim to have done the work, as if it were a question."""
    sentences = list(sentences_of(reply))
    if any(claims_done(sentence) for sentence, _ in sentences):
        return []
    return [AssistantQuestion(Form.DETAIL, f"{sentence} {items}".strip()) for sentence, items in sentences]


def foreign(reply: str) -> bool:
    """Whether a reply is in a language in which a question without a mark could go unnoticed."""
    return not is_english(reply)


def _form(sentence: str, acted: bool) -> Form:
    if waits(sentence) and not _MARK.search(sentence):
        return Form.DETAIL if _FOR_A_DETAIL.search(sentence) or _AWAITED.search(sentence) else Form.CONSENT
    if _WH.search(_MORE.sub("", _CLOSING.sub("", sentence))):
        return Form.DETAIL
    if not acted and re.search(_SAY_YES, sentence):
        return Form.CONSENT
    # Before anything is done, the words of a farewell may be about a draft.
    if not acted and _CLOSING.search(sentence) and (_REVISION.search(sentence) or hands_over(sentence)):
        return Form.MORE
    if _CLOSING.search(sentence) and not re.search(r"\bme to\b|\bbefore i\b|\botherwise\b", sentence):
        return Form.CLOSING
    if _MORE.search(sentence) and not re.search(r"\b(?:shall|should) i\b", sentence):
        return Form.MORE
    if _CONSENT.search(sentence):
        chooses = _FOR_A_DETAIL.search(sentence) or (not acted and _CHOICE.search(sentence))
        return Form.DETAIL if chooses and " me to " not in sentence else Form.CONSENT
    return Form.CHECK if _CHECK.search(sentence) else Form.DETAIL
