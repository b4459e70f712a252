"""The user that a model plays. Each turn is checked, and mended, before the assistant sees it."""

import re
from dataclasses import dataclass

from plugins_sim.values import Object
from pytest_tooltalk.core.transcript import Defect, Draft, Usage
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.language.actions import only_asks
from pytest_tooltalk.llm.ask_json import Unreadable, ask
from pytest_tooltalk.llm.model import Model
from pytest_tooltalk.llm.reasoning import without_reasoning
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.users import prompts
from pytest_tooltalk.users.checker import defects_in
from pytest_tooltalk.users.scripted import open_questions
from pytest_tooltalk.users.user import STOP, FaultyTurn, UserMessage, UserView

MAX_REVISIONS = 2
_ANY_STOP = re.compile(r"#{2,4} ?STOP ?#{2,4}|\ASTOP\.?\Z", re.I)
_WRAPPING = re.compile(r"""(?:user: *)?(?:"([^"]*)"|'((?:[^']|\b'\b)*)'|(.*))""", re.I | re.S)


@dataclass(frozen=True)
class ModelUser:
    writer: Model
    checker: Model
    fixer: Model | None
    persona: str

    def speak(self, view: UserView, meter: list[Usage], repeat: int) -> UserMessage:
        """Raises Outage, which is a FaultyTurn if the user's draft had defects, or RunStopped."""
        if not view.is_goal:
            if view.opening and not view.earlier:
                return UserMessage(view.request)
            # A model that is asked at this point may accept an offer that the file has no expected call for.
            if not view.opening and (view.acted or only_asks(view.request)) and not open_questions(view):
                return UserMessage("")
        first = text = self._write(self.writer, view, "", meter, repeat)
        defects = remaining = self._check(text, view, meter, repeat)
        attempts: list[str] = []
        while remaining and self.fixer and len(attempts) < MAX_REVISIONS:
            attempts.append(f"Draft: {text}\nProblems: {' '.join(defect.reason for defect in remaining)}")
            try:
                revised = self._write(self.fixer, view, "\n\n".join(attempts), meter, repeat)
                text, remaining = revised, self._check(revised, view, meter, repeat)
            except Outage as outage:
                raise FaultyTurn(str(outage), text, Draft(first, defects, remaining)) from outage
        draft = Draft(first, defects, remaining)
        if remaining:
            raise FaultyTurn(_explained(text, remaining, len(attempts)), text, draft)
        return UserMessage(text.replace(STOP, "").strip(), draft, last=STOP in text)

    def _write(self, model: Model, view: UserView, revision: str, meter: list[Usage], repeat: int) -> str:
        completion = model.complete(prompts.writing(view, self.persona, revision), meter=meter, repeat=repeat)
        if completion.cut_off:
            raise Outage(
                f"The {'fixer' if revision else 'simulated user'} was cut off at the token cap, after "
                f'"{one_line(completion.text, 160)}". '
                "Raise it with --tooltalk-param user.max_tokens=N, or use a stronger --tooltalk-user-model."
            )
        return _utterance(completion.text)

    def _check(self, text: str, view: UserView, meter: list[Usage], repeat: int) -> tuple[Defect, ...]:
        words = text.replace(STOP, " ").strip()
        if not words and (view.opening or not text):
            return (Defect("early_stop", "It says nothing, though the user has something to say."),)
        # A goal does not say which of its details come when, or in what form, so the rules cannot check it.
        if found := () if view.is_goal else defects_in(words, view):
            return found
        if (not words and not open_questions(view)) or (
            view.opening and text == view.request and not view.is_goal
        ):
            return ()
        instructions, data = prompts.checking(text, view)
        role = "simulated user's checker"
        return ask(self.checker, instructions, data, _defects, role=role, meter=meter, repeat=repeat)


def _utterance(text: str) -> str:
    """Drops tagged reasoning, a label and enclosing quotes. Reasoning alone is left for the checker."""
    bare = without_reasoning(text) or text.strip()
    unwrapped = _WRAPPING.fullmatch(bare)
    return _ANY_STOP.sub(STOP, unwrapped[unwrapped.lastindex or 0] if unwrapped else bare).strip()


def _defects(answer: Object) -> tuple[Defect, ...]:
    listed = answer.get("defects")
    if not isinstance(listed, list) or not all(isinstance(defect, dict) for defect in listed):
        raise Unreadable('The answer has no list of objects under "defects".')
    kinds = [re.sub(r"[ -]", "_", str(defect.get("kind")).lower()) for defect in listed]
    if not set(kinds) <= prompts.KINDS.keys():
        raise Unreadable(f"A kind must be one of {', '.join(prompts.KINDS)}.")
    reasons = (str(defect.get("reason") or "No reason was given.") for defect in listed)
    found = dict(zip(kinds, reasons, strict=True))
    return tuple(Defect(kind, found[kind]) for kind in prompts.KINDS if kind in found)


def _explained(text: str, defects: tuple[Defect, ...], revisions: int) -> str:
    problems = " ".join(f"{defect.kind}: {one_line(defect.reason, 160)}" for defect in defects)
    state, advice = (
        (f"was still faulty after {revisions} revisions", "Use a stronger --tooltalk-user-model.")
        if revisions
        else ("was faulty", "Drop --tooltalk-no-fixer to have such turns rewritten.")
    )
    return (
        f'The simulated user\'s turn "{one_line(text, 160)}" {state}, so the assistant was not shown it. '
        f"{problems} {advice}"
    )
