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

# What an error inside a 200 stands for, when it has a name in place of a status.
_STATUS_BY_NAME = {
    "rate_limit": 429,
    "resource_exhausted": 429,
    "authentication": 401,
    "invalid_request": 400,
    "invalid_prompt": 400,
    "context_length": 400,
}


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
    if isinstance(metadata := fields.get("metadata"), dict) and metadata.get("raw"):
        message += f": {metadata['raw']}"
    codes = " ".join(str(fields[key]) for key in ("code", "type", "status") if fields.get(key)).lower()
    return HttpError(
        answer.status if answer.status >= 300 else _inner_status(codes),
        message,
        codes,
        str(fields.get("param") or ""),
        _retry_after(answer),
        answer.headers.get("location", ""),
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
