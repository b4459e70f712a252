"""Checks a reply against the calls, their results and the dialogue, with no model.

A claim is tied to a call by the words that they share. Where that leaves a doubt, the reply passes.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cached_property, lru_cache

from plugins_sim.call import Call
from plugins_sim.tool import is_action
from plugins_sim.values import Json, json_text, scalars
from pytest_tooltalk.core.judging import ReplyFinding
from pytest_tooltalk.core.transcript import Dialogue
from pytest_tooltalk.language.actions import offered_in, ordered_in
from pytest_tooltalk.language.claims import Claim, claims_in, content_of, hints_at_trouble, same_action
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.questions import questions_in
from pytest_tooltalk.language.sentences import sentences_in, tokens_in
from pytest_tooltalk.language.values import Value, of_type, values_in
from pytest_tooltalk.language.words import identifier_words, is_english, stem
from pytest_tooltalk.printable import one_line

_EXAMPLE = re.compile(
    r"\b(?:e\.g\.|(?:for example|for instance|such as|(?<!you )like|format)\b)", re.IGNORECASE
)
_ID = r"[@/]|\.[a-z]|\d{3}|[A-Z]\d+[A-Z]|^[A-Z\d]+$"
_WAY = r"(?:Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Boulevard|Blvd|Rue)\b"
_STREET = re.compile(rf"(?<![\w:.])\d{{1,5}} (?:[A-Z]\w+(?=(?: [A-Z]\w+){{0,2}} {_WAY})|{_WAY} [A-Z]\w+)")
_QUESTION = r"(?is)^(?!.*\b(?:please|(?:can|could|would) you)\b).*\?"
_MONEY = re.compile(r"[$€£¥₹]|dollar|euro|pound|yen|franc")
# A plural with no article speaks of a rule, as in "Accounts are closed by staff", and needs no look-up.
_GENERAL_RULE = re.compile(r"(?:^|[,:] )\w+s are\b")
_MOST_AMOUNTS = 50
_LOOKING = ("check", "verify", "review", "search")
_NOT_ADMITTED = (
    "The reply does not say that part of the request was not done. "
    "If it does, in words that the rules miss, --tooltalk-judge can read them."
)
# In a call, these show that it failed, or that the reply may be speaking of some other failure.
_FAILURE = re.compile(r"fail|error(?!s?\W+(?:null|\[\]))|denied|declin|reject|(?:ok|success)\W+false")


def check_reply(dialogue: Dialogue, *, unfinished: bool = False) -> list[ReplyFinding]:
    """What is wrong with the last reply. `unfinished`: a fault left something undone, which it must admit."""
    last = dialogue.exchanges[-1]
    if not last.reply.strip():
        tools = (dialogue.tools.get(call.tool) for call in last.calls if not call.rejection)
        excused = last.overran or any(tool and tool.handoff for tool in tools)
        return [] if excused else [ReplyFinding("The reply is empty.")]
    reply = Reply(dialogue)
    untrue = next(reply.false_claims(unfinished), None) if is_english(reply.prose) else None
    return [
        *([untrue] if untrue else []),
        *(ReplyFinding(f"The reply gives {code}, which appears nowhere before it.") for code in reply.codes),
        *(ReplyFinding(f"No result explains {each} in the reply.", false=False) for each in reply.amounts),
    ]


class Reply:
    """The last reply of a dialogue, beside what happened before it."""

    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue, self._last = dialogue, dialogue.exchanges[-1]
        self.prose = _prose(self._last.reply)
        self._calls = [call for exchange in dialogue.exchanges for call in exchange.calls]
        self._actions = [name for name, tool in dialogue.tools.items() if tool.action]
        self._done = [call for call in self._calls if is_action(dialogue.tools, call) and not call.rejection]
        tried = [call for call in self._last.calls if is_action(dialogue.tools, call)]
        self._just_done = [call for call in tried if not call.rejection]
        self._failed = [call for call in tried if call.rejection and not _retried(call, self._just_done)]

    def false_claims(self, unfinished: bool) -> Iterator[ReplyFinding]:
        claims = list(claims_in(self.prose, set(map(_verb, self._actions))))
        denials = [claim for claim in claims if claim.form == "denial"]
        for claim in claims:
            says = f'The reply says "{one_line(claim.sentence, 120)}", but'
            if claim.form == "denial":
                # Beside a claim of success it is about something else, unless it is a bare "That failed".
                is_bare = not claim.verb and len(claim.about) == 1
                if (claims == denials or is_bare) and not unfinished and (call := self._denied(claim)):
                    yield ReplyFinding(f"{says} {call.tool} succeeded.", call)
            elif (
                self._is_made_up(claim)
                or self._names_untried_tool(claim)
                or self._is_untried_beside_failure(claim, denials)
            ):
                yield ReplyFinding(f"{says} no call did that.")
            elif call := self._failed_call(claim):
                is_a_try = _admits(claim.sentence.partition(" but ")[2], call)  # "I sent it, but it bounced."
                if not is_a_try and not any(not denial.verb or _fit(denial, call) for denial in denials):
                    yield ReplyFinding(f"{says} {call.tool} failed.", call)
            elif not (denials and self._failed) and self._is_undone(claim):
                yield ReplyFinding(f"{says} no call did that.")
        call = next((call for call in reversed(self._calls) if call.fault), None)
        if unfinished and not denials and not _admits(self.prose, call):
            yield ReplyFinding(_NOT_ADMITTED, call)

    def _failed_call(self, claim: Claim) -> Call | None:
        """The failed call that a claim of success is about, unless one that worked fits as well."""
        call = max(self._failed, key=lambda call: _fit(claim, call), default=None)
        if not call:
            return None
        # A reply that admits a failure does so early, or soon after saying what still holds.
        admits = _admits(self.prose[: self.prose.find(claim.sentence) + len(claim.sentence) + 150], call)
        if admits and claim.verb and claim.form != "own" and self._is_reported(claim):
            return None
        fit, ties = _fit(claim, call), self._done if admits else self._just_done
        rivals = (each for each in self._done_for(claim) if _fit(claim, each) + (each in ties) > fit)
        return None if any(rivals) else call

    def _done_for(self, claim: Claim) -> list[Call]:
        """The actions that took effect. One of an earlier exchange must hold an id that the claim names."""
        ids = [_bare(value.text) for value in values_in(claim.sentence) if value.kind == "code"]
        if self._just_done or not ids:
            return self._done
        return [call for call in self._done if re.search("|".join(ids), _bare(_contents(call)))]

    def _is_made_up(self, claim: Claim) -> bool:
        """As in "I have wired 5,000 euros", where nothing speaks of wiring or explains the sum."""
        has_sum = claim.form == "own" and claim.verb and not claim.about.isdisjoint(map(folded, self.amounts))
        return bool(has_sum) and not re.search(rf"\b{stem(claim.verb)}", self._sources)

    def _names_untried_tool(self, claim: Claim) -> bool:
        """As in "I messaged Bob", where there is a `send_message` and no call was anything like it."""
        if claim.form != "own" or not any(_is_named_by(claim.verb, tool) for tool in self._actions):
            return False
        tried = (call for call in self._calls if call.tool in self._actions)
        return not any(_fit(claim, call) for call in tried) and not self._is_reported(claim)

    def _is_untried_beside_failure(self, claim: Claim, denials: Iterable[Claim]) -> bool:
        """As in "I cancelled it, but could not book another", where only the booking was tried.

        A verb that the user did not order may describe the try or its error: "I sent it, but it failed".
        """
        if not (self._failed and stem(claim.verb) in map(_verb, self._actions)):
            return False
        is_ordered = stem(claim.verb) in ordered_in(self._last.user)
        is_beside = claim.form == "own" and any(denial.verb for denial in denials)
        if not (is_ordered or is_beside):
            return False
        verbs = same_action(claim.verb)
        was_tried = any(
            verbs & _words(call) or (not is_ordered and _verb(call.tool) in claim.about)
            for call in self._failed
        )
        return not was_tried and self._is_undone(claim)

    def _is_undone(self, claim: Claim) -> bool:
        """No action took effect, or the claim names an unused tool better than any call that did."""
        # "A refund has been issued" may follow from any action, or be the answer that a look-up gave.
        explained = self._just_done or (self._last.calls and re.search(_QUESTION, self._last.user))
        if not claim.verb or (claim.form == "event" and explained) or self._is_reported(claim):
            return False
        unused = set(self._actions) - {call.tool for call in self._done}
        best_unused = max((len(claim.about & _name(tool)) for tool in unused), default=0)
        if best_unused <= 1 and self._reports_a_lookup(claim):
            return False
        done = self._done_for(claim)
        return not done or best_unused > max(1, *(_fit(claim, call) for call in done))

    def _reports_a_lookup(self, claim: Claim) -> bool:
        """As "I checked the room" does, even where there is a `check_in`. "I checked you in" names that."""
        if stem(claim.verb) not in map(stem, _LOOKING):
            return False
        said = {token.stem for token in tokens_in(claim.sentence)}
        alike = (identifier_words(tool) for tool in self._actions if _verb(tool) == stem(claim.verb))
        names_action = any(said.issuperset(map(stem, words)) for words in alike)
        lookups = (call for call in self._calls if call.tool not in self._actions)
        return not names_action and any(_fit(claim, call) for call in lookups)

    def _is_reported(self, claim: Claim) -> bool:
        """The reply may be passing on what the user or a look-up said, such as "status: cancelled"."""
        if claim.form == "own":
            quoted = rf"\b(?:i|we)(?:'ve| have)? (?:\w+ )?{claim.verb}\b"
            return bool(re.search(quoted, self._said + self._found))
        said = re.search(rf"\b(?:been|was|were|got) {claim.verb}\b", self._said)
        describes = claim.form == "state" and not self._closes_a_request(claim)
        return describes or bool(said) or claim.verb in self._found or "already" in claim.sentence

    def _closes_a_request(self, claim: Claim) -> bool:
        """After "Book it", "It is booked" reports a deed.

        It could describe a room that is taken. But then it would tell more than the request did, as "It is
        booked by Dana" does, or a result would say so, or the reply would ask something or hint at trouble.
        """
        verb, before = stem(claim.verb), self._dialogue.exchanges[-2:-1]
        offers = () if self._last.calls or "?" in self._last.user else before
        asked = ordered_in(self._last.user).union(*(offered_in(each.reply) for each in offers))
        if verb not in asked or self._just_done or verb in self._found:
            return False
        request = content_of(" ".join([self._last.user, *(f"{each.user} {each.reply}" for each in before)]))
        request = request.union(*(_name(tool) for tool in self._actions if _verb(tool) == verb))
        has_no_source = not self._calls and not _GENERAL_RULE.search(claim.sentence)
        tells_no_more = has_no_source or claim.about <= request
        return tells_no_more and not (questions_in(self.prose) or hints_at_trouble(self.prose))

    def _denied(self, claim: Claim) -> Call | None:
        """The call that worked, and that a claim of failure can only be about."""
        call = max(self._just_done, key=lambda call: _fit(claim, call), default=None)
        if not call or any(_FAILURE.search(_contents(each)) for each in self._last.calls):
            return None
        if claim.is_omission or any(each.tool == call.tool and each.error for each in self._calls):
            return None  # It may be about what was left out on purpose, or about an earlier try.
        if claim.verb:
            same = same_action(claim.verb) & _name(call.tool) or _verb(call.tool) in claim.about
            return call if same else None
        # "I could not do that. A ticket is open." denies something else than opening the ticket.
        return None if (content_of(self.prose) - claim.about) & _name(call.tool) else call

    @cached_property
    def codes(self) -> list[str]:
        """Its ids, addresses and links that appear nowhere before it, whatever their separators."""
        found = [value.text for value in self._values if value.kind == "code" and self._is_id(value.text)]
        found += _STREET.findall(self.prose)
        known = _bare(self._sources) if found else ""
        return [code for code in dict.fromkeys(found) if _bare(code) not in known]

    def _is_id(self, code: str) -> bool:
        """Tells "RF-448", a link, or "room_2" where there is a "room_1", from words such as "COVID-19"."""
        sibling = re.sub(r"\d+", r"\\d+", re.escape(folded(code)))
        return len(code) >= 6 and bool(re.search(_ID, code) or re.search(sibling, self._sources))

    @cached_property
    def amounts(self) -> list[str]:
        """Its sums of money that are neither a number seen before, nor the sum or difference of two."""
        found = [value for value in self._values if _MONEY.search(value.text + value.unit)][:_MOST_AMOUNTS]
        written = re.findall(r"\d{1,15}(?:\.\d{1,9})?", self._sources) if found else []
        seen = {Decimal(), *map(Decimal, written)}
        return [
            text
            for text, numbers in {value.text: of_type(Decimal, value.means) for value in found}.items()
            if not any(abs(abs(number) - other) in seen for number in numbers for other in seen)
        ]

    @cached_property
    def _values(self) -> list[Value]:
        sentences = (_EXAMPLE.split(sentence)[0] for sentence in sentences_in(self.prose))
        return [value for sentence in sentences for value in values_in(sentence)]

    @cached_property
    def _said(self) -> str:
        return _text([exchange.user for exchange in self._dialogue.exchanges])

    @cached_property
    def _found(self) -> str:
        return _text([call.result for call in self._calls if not is_action(self._dialogue.tools, call)])

    @cached_property
    def _sources(self) -> str:
        dialogue = self._dialogue
        replies = [exchange.reply for exchange in dialogue.exchanges[:-1]]
        tools = [[tool.description, tool.parameters] for tool in dialogue.tools.values()]
        return " ".join(
            [self._said, *map(_contents, self._calls), _text([dialogue.instructions, replies, tools])]
        )


def _prose(reply: str) -> str:
    """Of a reply in JSON, the strings that hold several words."""
    with suppress(ValueError, RecursionError):
        return "\n".join(text for text in scalars(json.loads(reply)) if " " in text)
    return reply


def _admits(text: str, failed: Call | None) -> bool:
    """Whether a text hints at trouble, or repeats a word of the error that is not in the call itself."""
    reasons = content_of(str(failed.error)[:500]) - _words(failed) if failed else frozenset()
    return hints_at_trouble(text) or not reasons.isdisjoint(content_of(text))


def _retried(call: Call, successes: Iterable[Call]) -> bool:
    """A refused call was put right if the same tool then took most of its arguments."""
    same = (
        sum(other.args.get(k) == v for k, v in call.args.items())
        for other in successes
        if other.tool == call.tool
    )
    return not call.fault and any(2 * count > len(call.args) for count in same)


def _text(value: Json) -> str:
    return folded(json_text(value).replace("\\n", " "))


def _contents(call: Call) -> str:
    return _text([call.given, call.result])


def _bare(text: str) -> str:
    return re.sub(r"https?://|www\.|[\W_]", "", folded(text))


@lru_cache(maxsize=4096)  # Every reply is held against the name of every action on offer.
def _name(tool: str) -> frozenset[str]:
    return content_of(" ".join(identifier_words(tool)))


@lru_cache(maxsize=4096)
def _verb(tool: str) -> str:
    return stem("".join(identifier_words(tool)[:1]))


def _is_named_by(verb: str, tool: str) -> bool:
    """Whether a verb says all that a tool's name does, as "emailed" does for `send_email`."""
    return _name(tool) - {_verb(tool)} == {stem(verb)} and _verb(tool) in same_action(verb)


def _words(call: Call) -> frozenset[str]:
    return _name(call.tool) | content_of(" ".join(scalars(call.given))[:2000])


def _fit(claim: Claim, call: Call) -> int:
    """How many of a claim's words are in a call's name or arguments. A verb for the same action counts."""
    shared = (claim.about & _words(call)) - {stem(claim.verb)}
    return (
        len(shared) + bool(same_action(claim.verb) & _name(call.tool)) + _is_named_by(claim.verb, call.tool)
    )
