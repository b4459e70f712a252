"""What a server's refusal means for the run, and what the user can do about it."""

import re

from plugins_sim.values import Object
from pytest_tooltalk.llm.destination import Destination, how_to_give_key
from pytest_tooltalk.llm.failures import HttpError
from pytest_tooltalk.llm.urls import public_url

LONGEST_WAIT = 120.0
OPENAI_TOOL_LIMIT = 128

_SPENT = r"insufficient.(quota|credit|balance)|billing_(hard_limit|not_active)|budget_exceeded"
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


def is_passing(refusal: HttpError, *, proven: bool) -> bool:
    """Whether the same request may succeed later. A model that has answered is `proven` to exist."""
    if refusal.blocked:
        return False
    if refusal.status == 404:
        return proven
    return refusal.status in (408, 409, 425, 429) or refusal.status >= 500


def fatal_advice(refusal: HttpError, to: Destination, model: str, *, proven: bool) -> str | None:
    """What to do, if no later request can succeed either."""
    status = refusal.status
    if _is_spent(refusal):
        return "The quota is spent. Add credit or use another key; with --tooltalk-cache, a run resumes."
    if status == 429 and (refusal.retry_after or 0) > LONGEST_WAIT:
        return f"It asks for a wait of {refusal.retry_after:.0f} s. Run again after that."
    if status == 401 or ((status == 403 or not proven) and refusal.mentions(_BAD_KEY)):
        return _key_advice(to)
    if proven:
        return None
    if status != 429 and refusal.param in ("", "model") and refusal.mentions(_NO_MODEL):
        return _model_advice(to, model)
    if status in (403, 407) and not refusal.blocked:
        return f"Access is denied. {_key_advice(to)}"
    if 300 <= status < 400:
        return f"It redirects to {public_url(refusal.location) or 'nowhere'}. Give the final URL instead."
    if status in (404, 405, 410):
        return (
            _api_advice(refusal)
            or f"Check the URL, which usually ends in /v1, and --tooltalk-api. {_model_advice(to, model)}"
        )
    return None


def request_advice(refusal: HttpError, params: Object, tools: int) -> str:
    """What to do about a refusal of this one request, or "" if the server's words are all there is."""
    if refusal.status == 429:
        return "Lower --tooltalk-concurrency or raise --tooltalk-retries."
    if refusal.status >= 500 and not refusal.mentions("--jinja"):
        return ""
    if advice := _api_advice(refusal):
        return advice
    if refusal.mentions("tool.call.parser|auto.tool.choice|--jinja|not support tool"):
        return "The server or the model is not set up to call tools."
    if refusal.mentions(r"items? are not persisted"):
        return """Add --tooltalk-param 'include=["reasoning.encrypted_content"]'."""
    too_long = refusal.status == 413 or refusal.mentions(_TOO_LONG)
    if refusal.mentions(_TOO_MANY_TOOLS) and (tools > OPENAI_TOOL_LIMIT or not too_long):
        return f"{tools} tools were offered, and OpenAI takes at most {OPENAI_TOOL_LIMIT}. {_FEWER_TOOLS}."
    if refusal.status == 413 or refusal.mentions("context.(length|size|window)"):
        return f"The request is too long for the model. {_FEWER_TOOLS}, or give the server more context."
    if refused := [key for key in params if refusal.mentions(rf"\b{re.escape(key)}\b")]:
        return f"Remove or change --tooltalk-param {' and '.join(refused)}."
    return ""


def _is_spent(refusal: HttpError) -> bool:
    if refusal.status == 402 or re.search(_SPENT, refusal.codes):
        return True
    if refusal.status not in (403, 429):
        # Other refusals may quote the conversation, so only Anthropic's own opening words count.
        return refusal.message.startswith("Your credit balance is too low")
    # Gemini words its limit per minute as OpenAI words a spent quota.
    passing = refusal.retry_after is not None or "resource_exhausted" in refusal.codes
    return not passing and refusal.mentions(f"exceeded your current quota|{_SPENT}")


def _key_advice(to: Destination) -> str:
    if to.variable:
        return f"Check the key in {to.variable}."
    return "Check the login in the URL." if to.address.login else f"No key was sent. {how_to_give_key(to)}"


def _model_advice(to: Destination, model: str) -> str:
    if model.startswith("gpt-3.5-turbo"):
        return "OpenAI has retired gpt-3.5-turbo. Choose a current model."
    kind = "deployment" if to.azure else "model"
    return f"Check the name {model!r}: the {kind} may be misspelt, retired or not served there."


def _api_advice(refusal: HttpError) -> str | None:
    if refusal.mentions(r"(use|only|supported in)\b.{0,40}(v1/responses|responses api)"):
        return "This model needs --tooltalk-api=responses."
    return None
