"""Gets a JSON object from a model that may wrap it in prose, fences or reasoning."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import TypeVar

from plugins_sim.values import Object, json_text
from pytest_tooltalk.core.messages import Message
from pytest_tooltalk.core.transcript import Usage
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.llm.model import Model
from pytest_tooltalk.llm.reasoning import without_reasoning
from pytest_tooltalk.printable import one_line

T = TypeVar("T")


class Unreadable(Exception):
    """Says what is wrong with an answer, in words that the model is shown."""


def ask(
    model: Model,
    instructions: str,
    data: Object,
    read: Callable[[Object], T],
    *,
    role: str,
    meter: list[Usage],
    repeat: int,
) -> T:
    """Sends `data` as JSON and reads the answer, with one more try. Raises Outage or RunStopped."""
    messages: list[Message] = [
        {"role": "system", "content": instructions},
        {"role": "user", "content": json_text(data)},
    ]
    for _ in range(2):
        completion = model.complete(messages, meter=meter, repeat=repeat)
        try:
            return _answer_in(without_reasoning(completion.text), read)
        except Unreadable as error:
            problem = str(error)
        # The second request must differ from the first, or the cache would give the same answer.
        messages = [
            *messages,
            {"role": "assistant", "content": completion.text or "…"},
            {"role": "user", "content": f"{problem} Answer again, with only the JSON object."},
        ]
    advice = "It was cut off: raise the token cap." if completion.cut_off else "Use a stronger model."
    raise Outage(
        f"The {role} gave no readable answer in two tries. {problem} "
        f'It wrote "{one_line(completion.text, 160)}". {advice}'
    )


def _answer_in(text: str, read: Callable[[Object], T]) -> T:
    """Answers that disagree, such as an example and the real one, are no answer."""
    answers, problem = [], Unreadable("The answer holds no valid JSON object.")
    for found in _objects_in(text):
        try:
            answers.append(read(found))
        except Unreadable as error:
            problem = error
    if any(answer != answers[0] for answer in answers):
        raise Unreadable("The answer holds several JSON objects that disagree.")
    if not answers:
        raise problem
    return answers[0]


def _objects_in(text: str) -> Iterator[Object]:
    end = 0
    for brace in islice((each for each in re.finditer(r"\{", text) if each.start() >= end), 20):
        with suppress(ValueError, RecursionError):
            found, end = json.JSONDecoder().raw_decode(text, brace.start())
            yield found
