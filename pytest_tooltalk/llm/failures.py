"""The ways in which one request fails, and reading them out of what a server sent."""

import json
import math
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from plugins_sim.values import Json
from pytest_tooltalk.llm.payloads import as_object

# What an error inside a 200 stands for, when it has a name in place of a status.
_STATUS_BY_NAME = {
    "rate_limit": 429,
    "resource_exhausted": 429,
    "authentication": 401,
    "invalid_request": 400,
    "invalid_prompt": 400,
    "context_length": 400,
}
# How servers report that the model's own output was at fault. Proxies pass these words on.
_UNPARSED_OUTPUT = (
    r"tool_use_failed|output_parse_failed|failed_generation|tool call validation failed"  # Groq
    r"|error parsing tool call|XML syntax error|expected element type <"  # Ollama
    r"|failed to parse (input at pos|tool call)|model produced output that does not match"  # llama.cpp
    r"|tokens remaining in message header|while expecting start token"  # vLLM
    r"|malformed_function_call"  # Gemini
)
_POLICY_BLOCK = (
    r"moderation|flagged|content.(filter|policy|management)|policy.?violation|usage polic|prohibited.content"
    r"|request blocked: "
)


class HttpAnswer(NamedTuple):
    status: int
    headers: Mapping[str, str]
    text: str


class Unreachable(Exception):
    """No connection could be made."""


class BadResponse(Exception):
    """What came is not a whole reply. The message goes on from "The endpoint ..."."""


@dataclass
class HttpError(Exception):
    """An error that the server reported."""

    status: int
    message: str
    codes: str = ""
    """Its `code`, `type` and `status` in lower case. Servers differ in which they fill."""
    param: str = ""
    retry_after: float | None = None
    location: str = ""
    generation: str = ""
    """What the model wrote, if the server sent it along."""

    @property
    def unparsed_output(self) -> str | None:
        """If the model answered and the server could not accept that: the answer, or the server's words."""
        if self.generation or (self.status != 429 and self.mentions(_UNPARSED_OUTPUT)):
            return self.generation or self.message or self.codes
        return None

    @property
    def blocked(self) -> bool:
        """Whether a content policy stopped this request or its reply."""
        named = re.search(r"\brefusal\b|_policy\b", self.codes)
        return self.status != 429 and bool(named or self.mentions(_POLICY_BLOCK))

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(pattern, f"{self.codes} {self.param} {self.message[:4000]}", re.IGNORECASE))


def refusal_in(answer: HttpAnswer, data: Json) -> HttpError:
    """Reads an error in any of the shapes in use. `data` is the part of the body that holds it, or None."""
    error = data[0] if isinstance(data, list) and data else data
    if isinstance(error, dict) and isinstance(error.get("error"), dict):
        error = error["error"]
    fields = error if isinstance(error, dict) else {"message": error or _without_markup(answer.text)}
    said = next((fields[key] for key in ("message", "error", "detail") if fields.get(key)), None)
    message = said if isinstance(said, str) else json.dumps(said or fields) if said or error else ""
    # OpenRouter says only "Provider returned error", and keeps the provider's words here.
    metadata = as_object(fields.get("metadata"))
    if metadata.get("raw"):
        message += f": {metadata['raw']}"
    named = [fields.get("code"), fields.get("type"), fields.get("status"), metadata.get("error_type")]
    codes = " ".join(str(code) for code in named if code).lower()
    generation = fields.get("failed_generation") or ""
    return HttpError(
        answer.status if answer.status >= 300 else _inner_status(codes),
        message,
        codes,
        str(fields.get("param") or ""),
        _retry_after(answer),
        answer.headers.get("location", ""),
        generation if isinstance(generation, str) else json.dumps(generation),
    )


def _without_markup(text: str) -> str:
    title = re.search(r"<title>([^<]*)", text, re.IGNORECASE)
    return title[1] if title else re.sub(r"<[^<>]*>", " ", text).strip()


def _inner_status(codes: str) -> int:
    if number := re.search(r"\b[45]\d\d\b", codes):
        return int(number[0])
    return next((status for name, status in _STATUS_BY_NAME.items() if name in codes), 500)


def _retry_after(answer: HttpAnswer) -> float | None:
    milliseconds = _number(answer.headers.get("retry-after-ms", ""))
    if milliseconds is not None:
        return milliseconds / 1000
    if stated := answer.headers.get("retry-after"):
        try:
            return max(0.0, parsedate_to_datetime(stated).timestamp() - time.time())
        except (ValueError, OverflowError):
            return _number(stated)
    in_body = re.search(r'"retryDelay":\s*"([\d.]+)s"', answer.text)  # Gemini's way.
    return _number(in_body[1]) if in_body else None


def _number(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) and number >= 0 else None
