"""The user that a model plays. Each turn is checked, and mended, before the assistant sees it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from plugins_sim.values import Object
from pytest_tooltalk.core.transcript import Defect, Draft, Usage
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.llm.ask_json import Unreadable, ask
from pytest_tooltalk.llm.model import Model
from pytest_tooltalk.llm.reasoning import without_reasoning
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.users import prompts
from pytest_tooltalk.users.deeds import only_looks
from pytest_tooltalk.users.defects import defects_in
from pytest_tooltalk.users.scripted import open_questions
from pytest_tooltalk.users.truthfulness import untold
from pytest_tooltalk.users.user import STOP, FaultyTurn, Move, Scene

MAX_REVISIONS = 2
_ANY_STOP = re.compile(r"#{2,4} ?STOP ?#{2,4}|\ASTOP\.?\Z", re.I)
_WRAPPING = re.compile(r"""(?:user: *)?(?:"([^"]*)"|'((?:[^']|\b'\b)*)'|(.*))""", re.I | re.S)


class UserModels(NamedTuple):
    user: Model
    checker: Model
    fixer: Model


@dataclass(frozen=True)
class ModelUser:
    models: UserModels
    persona: str
    fixes: bool

    def speak(self, scene: Scene, meter: list[Usage], repeat: int) -> Move:
        return _Writing(self.models, self.persona, self.fixes, meter, repeat)(scene)


@dataclass(frozen=True)
class _Writing:
    models: UserModels
    persona: str
    fixes: bool
    meter: list[Usage]
    repeat: int

    def __call__(self, scene: Scene) -> Move:
        """Raises Outage, which is a FaultyTurn if the user's draft had defects, or RunStopped."""
        if scene.opening and not scene.earlier:
            return Move(scene.say)
        # A model that is asked at this point may accept an offer that the file has no expected call for.
        if not scene.opening and (scene.acted or only_looks(scene.say)) and not _waiting(scene):
            return Move("")
        first = self._write(self.models.user, "simulated user", scene)
        text, draft = self._mend(first, self._check(first, scene), scene)
        words = text.replace(STOP, "").strip()
        return Move(words, draft, last=STOP in text)

    def _mend(self, first: str, defects: tuple[Defect, ...], scene: Scene) -> tuple[str, Draft]:
        text, remaining, attempts = first, defects, list[str]()
        revisions = MAX_REVISIONS if self.fixes else 0
        while remaining and len(attempts) < revisions:
            attempts.append(f"Draft: {text}\nProblems: {' '.join(defect.reason for defect in remaining)}")
            try:
                revised = self._write(self.models.fixer, "fixer", scene, "\n\n".join(attempts))
                text, remaining = revised, self._check(revised, scene)
            except Outage as outage:
                raise FaultyTurn(str(outage), text, Draft(first, defects, remaining)) from outage
        draft = Draft(first, defects, remaining)
        if remaining:
            raise FaultyTurn(_explained(text, remaining, revisions), text, draft)
        return text, draft

    def _write(self, model: Model, role: str, scene: Scene, revision: str = "") -> str:
        messages = prompts.writing(scene, self.persona, revision)
        completion = model.complete(messages, meter=self.meter, repeat=self.repeat)
        if completion.cut_off:
            raise Outage(
                f'The {role} was cut off at the token cap, after "{one_line(completion.text, 160)}". '
                "Raise it with --tooltalk-param user.max_tokens=N, or use a stronger --tooltalk-user-model."
            )
        return _utterance(completion.text)

    def _check(self, text: str, scene: Scene) -> tuple[Defect, ...]:
        found = defects_in(text, scene)
        if found or (text == STOP and not _waiting(scene)) or (scene.opening and text == scene.say):
            return found
        return ask(
            self.models.checker,
            prompts.CHECKING,
            prompts.checked(text, scene),
            _defects,
            role="simulated user's checker",
            meter=self.meter,
            repeat=self.repeat,
        )


def _waiting(scene: Scene) -> bool:
    return bool(open_questions(scene, untold(scene)))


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
