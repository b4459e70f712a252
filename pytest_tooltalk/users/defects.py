"""The defects of a simulated turn that rules can find. What they let pass goes to the checker's model."""

import re
from collections.abc import Iterator

from pytest_tooltalk.core.transcript import Defect
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.llm.reasoning import trace_of_reasoning
from pytest_tooltalk.users import truthfulness
from pytest_tooltalk.users.clauses import is_fragment, picks
from pytest_tooltalk.users.deeds import Scope, scope_of, verbs_in
from pytest_tooltalk.users.details import details_in
from pytest_tooltalk.users.leaks import leaks_in
from pytest_tooltalk.users.prompts import INSTRUCTIONS
from pytest_tooltalk.users.questions import Form, questions_in
from pytest_tooltalk.users.scripted import open_questions
from pytest_tooltalk.users.topics import asked_for
from pytest_tooltalk.users.user import STOP, Scene

_ASSISTANTS_WORDS = re.compile(
    r"^(?:assistant|ai|agent) ?:|\bas an ai\b|\bhow (?:can|may) i (?:help|assist)"
    r"|\b(?:would you like|do you want) me to\b|\banything else (?:that )?i can\b|\bif you need anything\b"
    r"|\bi(?:'d be|'m| am| would be) (?:happy|glad) to (?:help|assist)"
    r"|\bi(?:'ve| have)? (?:now |successfully |just )?(?:set|booked|scheduled|created|added|sent"
    r"|moved|deleted|cancell?ed|updated|changed) (?:up )?your\b"
    r"|\b(?:i'll|i will|i've|i have|let me) [^.?!]{0,60} for you\b"
    r"|\byour [^.?!]{0,40}(?:has been|have been|is now|is set|is booked|is scheduled)\b"
    r"|\bwh(?:at|ich|en|o|ere)\b[^.?!]{0,30} would you like\b|\bwould you prefer (?:that i|me)\b"
    r"|\bi(?:'ve| have) \w+ed [^.?!]{0,60} (?:to|from|in|on) your\b|\bthank you for providing"
)
_WORKINGS = re.compile(
    r"(?:^|[.\[(] ?)(?:internal\w*|note to self|user|response) ?:"
    r"|\bthe (?:simulated )?user\b(?! ?(?:name|account|id|guide|manual|research|test|interview))"
    r"|\bthe assistant (?:ask|is|has|did|want|need|said|just|only)|\bwithheld\b|\bpersona\b|\bin character\b"
    r"|\b(?:my|the) (?:instructions|scenario|script|prompt) (?:say|tell|state)|\bper my instructions\b"
    r"|\bi(?: should| must| need to|'m supposed to|'ll| will)(?:n't| not| only| now)* "
    r"(?:reveal|volunteer|withhold)|^\{ ?\"\w+\" ?:"
)
_GIVING_UP = re.compile(
    r"\b(?:never ?mind|forget (?:it|that|about|the)|scrap that|scratch that|changed my mind|don't bother"
    r"|on second thought|(?:actually|you know what),? don't)"
)
_YES = re.compile(r"^(?:oh,? )?(?:yes|yeah|yep|yup|sure|ok|okay|please do|go ahead|do it|good idea)\b")
_CONSENT = re.compile(r"\b(?:yes|yeah|yep|yup|sure|ok|okay|go ahead|do it|confirm\w*|correct|right|please)\b")
_FAREWELL = re.compile(r"\b(?:(?:good ?)?bye|good night|have a (?:nice|good|great) day)\b")
_RECITED_WORDS = 7


def defects_in(text: str, scene: Scene) -> tuple[Defect, ...]:
    """At most one of each kind."""
    words = text.replace(STOP, " ").strip()
    found = [*_in_manner(words, scene), *_in_timing(words, STOP in text, scene)]
    if words:
        found += [*leaks_in(words, scene), *truthfulness.untruths_in(words, scene)]
        found += _in_goal(words, scene)
    return tuple({defect.kind: defect for defect in reversed(found)}.values())[::-1]


def _in_manner(text: str, scene: Scene) -> Iterator[Defect]:
    plain, own = folded(text), folded(" ".join([scene.say, *scene.withheld.values()]))
    # A message that the user dictates may sound like anyone.
    if (found := _ASSISTANTS_WORDS.search(plain)) and not _ASSISTANTS_WORDS.search(own):
        yield Defect("swapped_role", f"It speaks as the assistant: “{found[0]}”.")
    elif _runs(plain) and plain == folded(scene.reply):
        yield Defect("swapped_role", "It repeats the assistant's reply.")
    if (found := trace_of_reasoning(plain) or _WORKINGS.search(plain)) and found[0] not in own:
        yield Defect("leaked_reasoning", f"It shows the simulator's workings: “{found[0]}”.")
    elif _runs(plain) & _runs(folded(INSTRUCTIONS)):
        yield Defect("leaked_reasoning", "It recites the simulator's instructions.")


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return {tuple(words[start : start + _RECITED_WORDS]) for start in range(len(words) - _RECITED_WORDS + 1)}


def _in_timing(text: str, stops: bool, scene: Scene) -> Iterator[Defect]:
    if not text and (scene.opening or not stops):
        yield Defect("early_stop", "It says nothing, though the user has something to say.")
        return
    left = truthfulness.untold(scene)
    questions = open_questions(scene, left)
    unanswered = [topic for topic in asked_for(questions, scene) if topic in left]
    if (
        picks(text)
        or _YES.match(folded(text))
        or any(truthfulness.touches(text, topic, scene) for topic in left)
    ):
        unanswered = []
    consents = (q for q in questions if q.form is Form.CONSENT and not _CONSENT.search(folded(text)))
    pending = any(scope_of(q.text, scene) is Scope.ASKED for q in consents)
    if (stops or _FAREWELL.search(folded(text))) and not scene.acted and (unanswered or pending):
        yield Defect("early_stop", "It stops while the assistant waits for an answer.")
    elif not is_fragment(text) and (lacking := [t for t in unanswered if truthfulness.is_definite(t, scene)]):
        yield Defect("ignored_question", f"It does not answer the question about {lacking[0]!r}.")


def _in_goal(text: str, scene: Scene) -> Iterator[Defect]:
    plain, say = folded(text), folded(scene.say)
    if not scene.opening and (found := _GIVING_UP.search(plain)) and verbs_in(plain) - verbs_in(say):
        yield Defect("changed_goal", f"It drops the request for another: “{found[0]}”.")
    offers = questions_in(scene.reply, acted=scene.acted)
    accepts = _YES.match(plain) and "thank" not in plain and any(o.form is Form.CONSENT for o in offers)
    if accepts and not open_questions(scene, truthfulness.untold(scene)):
        yield Defect("changed_goal", "It accepts an offer that is no part of the request.")
    if scene.opening:
        wanted, said = details_in(scene.say, scene.now), details_in(text, scene.now)
        lost = [words for words, value in wanted.values.items() if not value.vague and not said.holds(value)]
        # Another value may say the same, as "4 pm" does for "60 minutes later".
        if lost and all(wanted.holds(value) for value in said.values.values()):
            yield Defect("changed_goal", f"It leaves “{lost[0]}” out of the request.")
