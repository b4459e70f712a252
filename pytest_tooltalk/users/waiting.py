"""Tells from a folded sentence that asks no question whether the assistant is waiting for the user."""

import re

_ASSENT = (
    r"(?:confirmation(?! (?:number|code|e-?mail|message))|approval|permission|consent|authori[sz]ation"
    r"|go[ -]ahead|ok|okay|yes|sign-?off|say-so|green light|thumbs[ -]up|nod|signal)"
    r"\b(?! (?:from|by) (?!you\b))"
)
_ASSENTS = r"(?:confirm|approve|agree|ok|okay|sign off|say|give|authori[sz]e|tell me)"
_WAITS = re.compile(
    rf"\b(?:until|till|once|when|after|as soon as|unless) you(?:'ve| have)? {_ASSENTS}(?:d|ed|n)?\b"
    rf"|\b(?:pending|awaiting|(?:wait(?:ing)?|standing by) (?:for|on)|(?<!no )needs?|requires?"
    rf"|subject to|upon|ask for) (?:(?:your|an?|the) (?:\w+ )?|explicit |final )?{_ASSENT}"
    r"|\b(?:i'll|i will|i'm) (?:hold|wait)(?:ing)?\b(?!.{0,20}\bnext\b)|\b(?:y|yes) ?/ ?no?\b"
)
_STILL_TO_COME = re.compile(
    r"\bbefore (?:i|we|it|this|that|any\w*|\w+ing)\b|\b(?:i plan to|draft|drafted|preview)\b"
    r"|(?:\b(?:and|then|so|so that|otherwise),?|^(?:if|once|when)\b.*,) "
    r"i(?:'ll| will| can| may) (?!be\b|not\b)"
    r"|(?:\bnot|n't|\bnothing)\b.{0,40}\byet\b|\b(?:yet to|as is|on hold|standing by|a?waiting|pending)\b"
    r"|\b(?:ready|queued|happy|about) (?:to (?!help|assist)|when|for)|\b(?:once|if) (?:approved|confirmed)\b"
    r"|\b(?:if|once|when|assuming|provided)\b.{0,30}\b(?:happy|satisfied|good|right|correct|fine|ok|okay)\b"
)
_UP_TO_THE_USER = re.compile(
    rf"(?<!no )\b{_ASSENT}(?<!^ok)(?<!^okay)(?<!^yes)|\byour (?:review|call|word|decision|feedback|input)\b"
    r"|\b(?:over|up) to you\b|\bfrom you\b|\bneeds? your\b|\bdouble-check|\b(?:like|want|need|ask) you to\b"
    r"|\bplease (?!note|try|contact|ask|call|be\b)"
    r"|(?:^|[,;:] |\b(?:please|kindly|just|feel free to) )(?:review|check(?! back)|verify|proofread|edit"
    r"|(?:take|have) a (?:\w+ )?look|(?:look|read) (?:it |this )?(?:over|through)|type|hit|press)\b"
)
_DECLINES = re.compile(
    r"\b(?:i|we)(?: (?:can't|cannot|can not|won't|will not)"
    r"|(?:'m| am|'re| are) (?:unable|not able|not allowed))"
    r"\b(?! (?:to )?(?:undo|reverse|recall))|\b(?:you already have|there(?:'s| is| are) already)\b"
)
_FOR_NOW = re.compile(r"\b(?:until|till|unless|yet|before i|without your?)\b")
_SETTLED = re.compile(r"\bthank|\bnothing (?:more|else|further)\b|\bno further\b")
# To have noted, checked or drafted something is not to have done it.
_PREPARED = r"(?:not|acknowledg|receiv|draft|prepar|compos|check|look|search|review|list|queu|paus|stag)ed\b"
_CLAIM = re.compile(
    rf"^(?!{_PREPARED})(?:(?:all )?done|sent|\w+[^e]ed)\b|\bwent through\b"
    r"|\b(?:all set|i(?:'ve| have)?|has been|have been|is|are|was) (?:now )?"
    rf"(?!{_PREPARED})(?:set|sent|\w{{2,}}[^e]ed)\b(?! (?:to|from you|(?:an? |the )?draft))"
)


def waits(sentence: str) -> bool:
    """Whether it makes a deed wait on the user's word, which holds whatever else has been done."""
    return bool(_WAITS.search(sentence))


def hands_over(sentence: str) -> bool:
    """Whether it puts a deed off or gives the user something to do, which asks only while nothing is done."""
    cue = _STILL_TO_COME.search(sentence) or _UP_TO_THE_USER.search(sentence)
    return cue is not None and not _SETTLED.search(sentence[: cue.end()])


def declines(reply: str) -> bool:
    """Whether a folded reply turns the request down or finds it needless, rather than puts it off."""
    return bool(_DECLINES.search(reply)) and not _FOR_NOW.search(reply)


def claims_done(sentence: str) -> bool:
    return bool(_CLAIM.search(sentence))
