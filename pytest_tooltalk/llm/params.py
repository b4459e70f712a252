"""The request parameters that the user set, sorted by role."""

import json
from collections.abc import Mapping

from plugins_sim.values import Json, Object
from pytest_tooltalk.core.transcript import Role
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.llm.urls import looks_secret

TOKEN_CAPS = ("max_tokens", "max_completion_tokens", "max_output_tokens")

_PREFIXES = ("user", "judge", "rubric", "author")
_OURS = {
    "model": "Use --tooltalk-model.",
    "instructions": "Use --tooltalk-system-prompt.",
    **dict.fromkeys(
        ("messages", "input", "previous_response_id", "conversation"), "The conversation sets it."
    ),
    **dict.fromkeys(("tools", "functions"), "Use --tooltalk-tools."),
    **dict.fromkeys(("stream", "stream_options", "background"), "Replies are read whole."),
}


def params_for(role: Role, params: Mapping[str, Json]) -> Object:
    """KEY is the assistant's and ROLE.KEY another role's. Null means unset. Raises BadOption."""
    wanted = {"assistant": "", "checker": "user", "fixer": "user"}.get(role, role)
    chosen = {}
    for written, value in sorted(params.items()):
        prefix, _, key = written.rpartition(".")
        if problem := _problem(prefix, key, value):
            raise BadOption(f"--tooltalk-param {written}: {problem}")
        if prefix == wanted and value is not None:
            chosen[key] = json.loads(json.dumps(value))
    return chosen


def token_cap(params: Object) -> int | None:
    return next((params[key] for key in TOKEN_CAPS if isinstance(params.get(key), int)), None)


def _problem(prefix: str, key: str, value: Json) -> str | None:
    if prefix and prefix not in _PREFIXES:
        return (
            f"{prefix!r} is not one of the roles {', '.join(_PREFIXES)}. The assistant's parameters have no "
            'prefix, and a nested one is written as JSON: reasoning={"effort": "low"}.'
        )
    if not key:
        return "the parameter has no name. Write KEY=VALUE."
    if key.endswith("headers") or (
        isinstance(value, str) and looks_secret(key) and key != "prompt_cache_key"
    ):
        return "parameters go into the request's body and the reports. Give a key with --tooltalk-key-env."
    if key in _OURS:
        return f"this parameter cannot be set. {_OURS[key]}"
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return "the value is not JSON data. Put it in double quotes to send it as text."
    return None
