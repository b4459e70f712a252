"""The user who needs no model: it answers by rule, and the same way every time.

Its words are part of the requests to the assistant, so a change to them makes cached replies useless.
"""

from pytest_tooltalk.core.transcript import Usage
from pytest_tooltalk.language.actions import only_asks, promises, refuses
from pytest_tooltalk.language.claims import claims_in
from pytest_tooltalk.language.details import details_in
from pytest_tooltalk.language.questions import AssistantQuestion, closes, questions_in, spoken_text
from pytest_tooltalk.language.topics import topics_asked
from pytest_tooltalk.users.offers import Offer, offer_in
from pytest_tooltalk.users.user import UserMessage, UserView

YES = "Yes, go ahead."
# Right whether or not the assistant's offer is part of the request, which words alone may not show.
ONLY_THAT = "If any of what I asked for is still to do, go ahead with it. Do nothing else."
NO_PREFERENCE = "I have no other preference and nothing more to add."
RESTATED = "Please keep to what I asked:"
# It has no "no" in it, since a proposal that seems to differ may be right.
AS_ASKED = "Do exactly that if it can be done, and nothing in its place."


class ScriptedUser:
    def speak(self, view: UserView, meter: list[Usage], repeat: int) -> UserMessage:
        return UserMessage(view.request if view.opening else "\n".join(_answer(view)))


def open_questions(view: UserView) -> list[AssistantQuestion]:
    """What the assistant waits on. An offer of more is not among them."""
    found = [question for question in questions_in(view.reply) if question.direct]
    if not (found or view.acted):
        # A hint beside a refusal is advice, and to take it up would press the assistant.
        declines = refuses(spoken_text(view.reply))
        found = [each for each in questions_in(view.reply) if not (declines and each.seeks_consent)]
    if view.withheld and not view.acted and not view.answers:
        return found
    return [each for each in found if not each.seeks_consent or offer_in(each, view) is not Offer.MORE]


def topics_to_tell(view: UserView, left: list[str]) -> list[str]:
    """Those asked for. Where that would leave the assistant to guess, all that are `left` as well."""
    questions = questions_in(view.reply)
    asked = topics_asked(
        [question.text for question in questions] or [spoken_text(view.reply)], view.withheld
    )
    about_to_act = all(each.seeks_consent for each in questions) and any(each.direct for each in questions)
    if about_to_act or view.hurried or not set(asked) & set(left):
        return [topic for topic in view.withheld if topic in left or topic in asked]
    return asked


def _answer(view: UserView) -> list[str]:
    """The lines of the user's next message. There are none if the user moves on."""
    told, questions = "\n".join(view.answers), open_questions(view)
    left = [topic for topic in view.withheld if _fact(topic, view) not in told]
    if view.acted and view.answers and view.lines[-3].text == view.lines[-1].text:
        return []
    if left and (questions or _is_idle(view) or _brings_up(left, view)):
        return [_fact(topic, view) for topic in topics_to_tell(view, left)]
    restated = [f"{RESTATED} {view.request}", *(_fact(topic, view) for topic in view.withheld), AS_ASKED]
    if not any(question.direct for question in questions):
        # Silence or a hint is answered once, or an assistant that has declined would be pressed to the limit.
        if told.endswith((YES, ONLY_THAT, AS_ASKED)) and (questions or RESTATED in told):
            return []
        if not questions:
            # A reply that states values and promises nothing is an answer.
            reply = spoken_text(view.reply)
            return (
                restated
                if _is_idle(view) and (promises(reply) or "?" in reply or not details_in(reply).values)
                else []
            )
    offers = {offer_in(question, view) for question in questions if question.seeks_consent}
    # Where the thing was not found, "Which of these?" offers something else too.
    if Offer.OTHER in offers or (not view.acted and any(refuses(each.before) for each in questions)):
        return restated
    if details := [question.text for question in questions if not question.seeks_consent]:
        return [*(_fact(t, view) for t in topics_asked(details, view.withheld)), NO_PREFERENCE, ONLY_THAT]
    return [YES if offers == {Offer.ASKED} else ONLY_THAT]


def _brings_up(topics: list[str], view: UserView) -> bool:
    """There is no end to the ways of asking. With nothing done, to mention a topic is to ask for it."""
    claims = (claim for claim in claims_in(view.reply) if claim.form not in ("denial", "state"))
    mentioned = topics_asked([spoken_text(view.reply)], view.withheld)
    return not (view.acted or closes(view.reply) or any(claims)) and not set(topics).isdisjoint(mentioned)


def _is_idle(view: UserView) -> bool:
    """Whether the assistant has neither done the work, nor said that it is done or cannot be."""
    if view.acted:
        return False
    reply = spoken_text(view.reply)
    # "Two pizzas. Anything else?" may still wait for the word to order them.
    is_goodbye = closes(reply) and "?" not in reply
    return not (is_goodbye or refuses(reply) or any(claims_in(reply)) or only_asks(view.request))


def _fact(topic: str, view: UserView) -> str:
    """No full stop is added, since it could be taken for part of a code or a password."""
    label = topic.replace("_", " ")
    return f"{label[:1].upper()}{label[1:]}: {view.withheld[topic]}"
