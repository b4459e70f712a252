"""How a request fails, what that means for the run, and what the user can do about it."""

import json
import math
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from plugins_sim.values import Json, Object
from pytest_tooltalk.llm.destination import Destination, how_to_give_key
from pytest_tooltalk.llm.urls import public_url
from pytest_tooltalk.llm.wire import as_object

LONGEST_WAIT = 120.0
OPENAI_TOOL_LIMIT = 128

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
_SPENT = (
    r"insufficient.(quota|credit|balance)|billing_(hard_limit|not_active)|budget_exceeded|spend_limit"
    r"|(budget|key) limit exceeded|openrouter_((guardrail|workspace)_budget|key_limit)"
)
_SPENT_AT_ANTHROPIC = r"Your credit balance is too low|You have reached your [\w ]{0,30}API usage limits"
_BAD_KEY = r"invalid.api.key|api.key.(is.)?(not.valid|invalid|expired)|(incorrect|pass a valid) api key"
_NO_MODEL = (
    r"model_not_found|model_decommissioned|deploymentnotfound|unknown.model|no such model|invalid.model\b"
    r"|not a valid model|\bmodel:? (\S+ )?(was |is |has been )?"
    r"(not found|(does )?not exist|deprecated|decommissioned|retired)"
)
_TOO_LONG = r"context.(length|size|window)|too long|too large|too many tokens"
_TOO_MANY_TOOLS = (
    r"array_above_max_length|too many (tools|functions)|(tools|functions).{0,80}\b(max|at most|128)"
)
_FEWER_TOOLS = "Offer fewer tools with --tooltalk-tools=plugin or =exact, or with `only:` on a catalogue"


class HttpAnswer(NamedTuple):
    status: int
    headers: Mapping[str, str]
    text: str


class Unreachable(Exception):
    """No connection could be made."""


class BadResponse(Exception):
    """What came is not a whole reply. The message is a predicate, such as "sent no choices"."""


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

    @property
    def rate_limited(self) -> bool:
        """OpenRouter's 402 with a wait means that too much is in flight, and not that the credit is gone."""
        return self.status == 429 or (self.status == 402 and self.retry_after is not None)

    def is_temporary(self, *, has_answered: bool) -> bool:
        """Whether the same request may succeed soon. A 404 may, if the model has answered before."""
        if self.blocked or (self.retry_after or 0) > LONGEST_WAIT:
            return False
        if self.status == 404:
            return has_answered
        return self.rate_limited or self.status in (408, 409, 425) or self.status >= 500

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(pattern, f"{self.codes} {self.param} {self.message[:4000]}", re.IGNORECASE))


def read_error(answer: HttpAnswer, data: Json) -> HttpError:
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
    named = [fields.get("code"), fields.get("type"), fields.get("status")]
    named += [metadata.get("error_type"), metadata.get("limit_source")]
    named += [as_object(fields.get("details")).get("error_code")]
    codes = " ".join(str(code) for code in named if code).lower()
    generation = fields.get("failed_generation") or ""
    status = answer.status if answer.status >= 300 else _inner_status(codes)
    wait = _retry_after(answer)
    if wait is None and status == 429:
        # OpenRouter repeats the headers in the body, which is all that an error inside a 200 has.
        wait = _until_reset({**as_object(metadata.get("headers")), **answer.headers})
    return HttpError(
        status,
        message,
        codes,
        str(fields.get("param") or ""),
        wait,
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


def _until_reset(headers: Object) -> float | None:
    """Seconds until X-RateLimit-Reset, which is a wait or a Unix time in seconds or milliseconds."""
    stated = {name.lower(): _number(str(value)) for name, value in headers.items()}
    reset = stated.get("x-ratelimit-reset")
    # If requests remain, the headers describe a limit other than the one that was hit.
    if not reset or stated.get("x-ratelimit-remaining"):
        return None
    wait = reset if reset < 1e9 else (reset if reset < 1e12 else reset / 1000) - time.time()
    return wait if wait > 0 else None


def _number(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) and number >= 0 else None


def fatal_advice(error: HttpError, to: Destination, model: str, *, has_answered: bool) -> str | None:
    """What to do, if no later request can succeed either. A model that `has_answered` is known to exist."""
    status = error.status
    if _is_spent(error):
        return "The quota is spent. Add credit or use another key; with --tooltalk-cache, a run resumes."
    if error.rate_limited and (error.retry_after or 0) > LONGEST_WAIT:
        return f"It asks for a wait of {error.retry_after:.0f} s. Run again after that."
    if status == 401 or ((status == 403 or not has_answered) and error.mentions(_BAD_KEY)):
        return _key_advice(to)
    if has_answered:
        return None
    if not error.rate_limited and error.param in ("", "model") and error.mentions(_NO_MODEL):
        return _model_advice(to, model)
    if status in (403, 407) and not error.blocked:
        return f"Access is denied. {_key_advice(to)}"
    if 300 <= status < 400:
        return f"It redirects to {public_url(error.location) or 'nowhere'}. Give the final URL instead."
    if status in (404, 405, 410):
        return (
            _api_advice(error)
            or f"Check the URL, which usually ends in /v1, and --tooltalk-api. {_model_advice(to, model)}"
        )
    return None


def request_advice(error: HttpError, params: Object, tools: int) -> str:
    """What to do about an error in this one request, or "" if the server's words are all there is."""
    if error.rate_limited:
        return "Lower --tooltalk-concurrency or raise --tooltalk-retries."
    if error.status >= 500 and not error.mentions("--jinja"):
        return ""
    if advice := _api_advice(error):
        return advice
    if error.mentions("tool.call.parser|auto.tool.choice|--jinja|not support tool"):
        return "The server or the model is not set up to call tools."
    if error.mentions(r"items? are not persisted"):
        return """Add --tooltalk-param 'include=["reasoning.encrypted_content"]'."""
    too_long = error.status == 413 or error.mentions(_TOO_LONG)
    if error.mentions(_TOO_MANY_TOOLS) and (tools > OPENAI_TOOL_LIMIT or not too_long):
        return f"{tools} tools were offered, and OpenAI takes at most {OPENAI_TOOL_LIMIT}. {_FEWER_TOOLS}."
    if error.status == 413 or error.mentions("context.(length|size|window)"):
        return f"The request is too long for the model. {_FEWER_TOOLS}, or give the server more context."
    if refused := [key for key in params if error.mentions(rf"\b{re.escape(key)}\b")]:
        return f"Remove or change --tooltalk-param {' and '.join(refused)}."
    return ""


def _is_spent(error: HttpError) -> bool:
    if error.status == 402:
        return not error.rate_limited
    if re.search(_SPENT, error.codes) or re.match(_SPENT_AT_ANTHROPIC, error.message):
        return True
    # Other errors may quote the conversation, so their words do not count.
    if error.status not in (403, 429):
        return False
    # Gemini words its limit per minute as OpenAI words a spent quota.
    temporary = error.retry_after is not None or "resource_exhausted" in error.codes
    return not temporary and error.mentions(f"exceeded your current quota|{_SPENT}")


def _key_advice(to: Destination) -> str:
    if to.variable:
        return f"Check the key in {to.variable}."
    return "Check the login in the URL." if to.address.login else f"No key was sent. {how_to_give_key(to)}"


def _model_advice(to: Destination, model: str) -> str:
    if model.startswith("gpt-3.5-turbo"):
        return "OpenAI has retired gpt-3.5-turbo. Choose a current model."
    kind = "deployment" if to.azure else "model"
    return f"Check the name {model!r}: the {kind} may be misspelt, retired or not served there."


def _api_advice(error: HttpError) -> str | None:
    if error.mentions(r"(use|only|supported in)\b.{0,40}(v1/responses|responses api)"):
        return "This model needs --tooltalk-api=responses."
    return None
