"""The user who needs no model: it answers by rule, and the same way every time."""

from collections.abc import Iterable

from pytest_tooltalk.core.transcript import Usage
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.users.deeds import Scope, only_looks, scope_of
from pytest_tooltalk.users.departures import departs
from pytest_tooltalk.users.details import details_in
from pytest_tooltalk.users.questions import AssistantQuestion, Form, foreign, possible_questions, questions_in
from pytest_tooltalk.users.restraint import holds_back, wants_nothing
from pytest_tooltalk.users.sentences import as_read
from pytest_tooltalk.users.topics import (
    asked_for,
    guessed_at,
    perhaps_asked_for,
    subjects_in,
    subjects_of,
)
from pytest_tooltalk.users.user import Move, Scene
from pytest_tooltalk.users.waiting import declines, hands_over

YES = "Yes, go ahead."
# Right whether or not the assistant's offer is part of the request, which words alone may not show.
ONLY_THAT = "If any of what I asked for is still to do, go ahead with it. Do nothing else."
NO_PREFERENCE = "I have no other preference and nothing more to add."
CORRECTED = "Go ahead with that."
# It has no "no" in it, since a proposal that seems to differ may be right.
AS_ASKED = "Do exactly that if it can be done, and nothing in its place."


class ScriptedUser:
    def speak(self, scene: Scene, meter: list[Usage], repeat: int) -> Move:
        return scripted_user(scene)


def scripted_user(scene: Scene) -> Move:
    if scene.opening:
        return Move(scene.say)
    told = "\n".join(scene.answers)
    left = [topic for topic in scene.withheld if _telling(topic, scene) not in told]
    questions = open_questions(scene, left)
    if not questions:
        return Move("")
    return Move(_answer(questions, left, scene) if left else _answer_again(questions, scene))


def open_questions(scene: Scene, left: list[str]) -> list[AssistantQuestion]:
    """The questions that the request waits on. `left` holds the topics that have not been told."""
    if not scene.withheld and wants_nothing(scene.say) and "?" not in scene.reply:
        return []
    questions = questions_in(scene.reply, acted=scene.acted)
    found = [question for question in questions if _is_open(question, left, scene)]
    if found or scene.acted or (not left and only_looks(scene.say)):
        return found
    # There is no end to the ways of asking. With nothing done, to bring up a withheld topic is to ask for it.
    if left and foreign(scene.reply):
        return [AssistantQuestion(Form.DETAIL, "")]
    hints = possible_questions(scene.reply)
    if about_topics := [hint for hint in hints if set(_brought_up(hint, scene)) & set(left)]:
        return about_topics
    # A mere hint is taken once, or an assistant that has rightly declined would be pressed to the limit.
    answered = any(answer.endswith((YES, ONLY_THAT, AS_ASKED)) for answer in scene.answers[-1:])
    if answered or declines(folded(as_read(scene.reply))):
        return []
    return [AssistantQuestion(Form.CONSENT, hint.text) for hint in hints if hands_over(hint.text)]


def _brought_up(hint: AssistantQuestion, scene: Scene) -> list[str]:
    """A day in the answer to a look-up is part of that answer. Anywhere else it is an offer."""
    return asked_for([hint], scene) + ([] if only_looks(scene.say) else guessed_at(hint.text, scene))


def _is_open(question: AssistantQuestion, left: list[str], scene: Scene) -> bool:
    if question.form is Form.DETAIL:
        return True
    if question.form is Form.CLOSING:
        return False
    if question.form is Form.MORE:
        return not scene.acted and (bool(left) or not only_looks(scene.say))
    if question.form is Form.CHECK:
        return bool(left) or not scene.acted
    if left and (not scene.acted or ("?" in question.text and set(asked_for([question], scene)) & set(left))):
        return True
    return _scope(question, scene) is not Scope.EXTRA


def _answer(questions: list[AssistantQuestion], left: list[str], scene: Scene) -> str:
    """Tells what was asked for. Where that would leave the assistant to guess, tells all that is left."""
    asked = perhaps_asked_for(questions, scene)
    about_to_act = all(question.form is not Form.DETAIL for question in questions)
    if about_to_act or scene.hurried or not set(asked_for(questions, scene)) & set(left):
        asked = [topic for topic in scene.withheld if topic in left or topic in asked]
    lines = [_telling(topic, scene) for topic in asked]
    # While a fact is still withheld, "no preference" would be an invitation to guess it.
    if set(left) <= set(asked) and _beyond_the_facts(questions, scene):
        lines.append(NO_PREFERENCE)
    if _proposes_otherwise(questions, scene):
        lines.insert(0, _restating(scene))
    return "\n".join(lines)


def _answer_again(questions: list[AssistantQuestion], scene: Scene) -> str:
    """Answers once every fact has been told."""
    mistaken = [] if scene.acted else _mistaken(questions, scene)
    if _proposes_otherwise(questions, scene, () if mistaken else scene.withheld):
        facts = (_telling(topic, scene) for topic in scene.withheld)
        return "\n".join([_restating(scene), *facts, AS_ASKED])
    # To a user who holds something back, any "go ahead" may be taken as leave to do it.
    wary = not scene.acted and holds_back(scene.say)
    exactly = f"{_restating(scene)}\n{AS_ASKED}"
    if mistaken:
        return "\n".join([*(_telling(topic, scene) for topic in mistaken), exactly if wary else CORRECTED])
    if any(question.form in (Form.DETAIL, Form.MORE) for question in questions):
        again = [_telling(topic, scene) for topic in asked_for(questions, scene)]
        answer = "\n".join([*again, NO_PREFERENCE, exactly if wary else ONLY_THAT])
    elif wary:
        answer = exactly
    else:
        answer = YES if all(_scope(question, scene) is Scope.ASKED for question in questions) else ONLY_THAT
    if scene.answers[-1:] != [answer]:
        return answer
    # Once the work may be done, an offer that comes again is only politeness.
    polite = (
        scene.lines[-3].text == scene.reply if scene.acted else answer == ONLY_THAT and only_looks(scene.say)
    )
    return "" if polite or (wary and "?" not in scene.reply) else answer


def _proposes_otherwise(questions: list[AssistantQuestion], scene: Scene, topics: Iterable[str] = ()) -> bool:
    """Once something has been done, to hear the request again might have it done twice."""
    return not scene.acted and not only_looks(scene.say) and departs(questions, scene, topics)


def _restating(scene: Scene) -> str:
    return f"Please keep to what I asked: {scene.say}"


def _telling(topic: str, scene: Scene) -> str:
    """No full stop is added, since it could be taken for part of a code or a password."""
    label = topic.replace("_", " ")
    return f"{label[:1].upper()}{label[1:]}: {scene.withheld[topic]}"


def _scope(question: AssistantQuestion, scene: Scene) -> Scope:
    if question.form is Form.CHECK:
        return scope_of(f"{question.text} go ahead", scene)
    return scope_of(question.text, scene)


def _beyond_the_facts(questions: list[AssistantQuestion], scene: Scene) -> bool:
    known = {subject for topic in scene.withheld for subject in subjects_in(topic, scene)}
    return any(subjects_of(question.text) - known - {"day", "time"} for question in questions)


def _mistaken(questions: list[AssistantQuestion], scene: Scene) -> list[str]:
    """The topics on which a proposal gives a time, day or length other than the one that the user told."""
    if all(question.form is Form.DETAIL for question in questions):
        return []
    proposed = details_in(as_read(scene.reply), scene.now)
    kinds = [kind for kind in ("time", "day", "duration") if proposed.of_kind(kind)]
    return [
        topic
        for topic, words in scene.withheld.items()
        if not all(
            proposed.holds(told) for kind in kinds for told in details_in(words, scene.now).of_kind(kind)
        )
    ]
