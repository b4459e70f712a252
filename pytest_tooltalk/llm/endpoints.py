"""Gives models by name, with their parameters. They share one limit on requests, one budget and one cache."""

import json
import re
import threading
from collections.abc import Mapping

from plugins_sim.values import Json, Object
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.transcript import Role
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.llm.cache import Cache, CachedModel
from pytest_tooltalk.llm.destination import Destination, destination
from pytest_tooltalk.llm.model import Model
from pytest_tooltalk.llm.rate_limiter import RateLimiter
from pytest_tooltalk.llm.remote import Endpoint, RemoteModel
from pytest_tooltalk.llm.urls import Api, looks_secret, public_spec, split_spec

_BARE_ADDRESS = re.compile(r"@(?:localhost\b|\d+\.\d+\.\d+\.\d+|[\w.-]+(?::\d+)?(?:/[\w-]+)*/v\d)")
_ROLE_PREFIXES = ("user", "judge", "rubric", "author")
_RESERVED_PARAMS = {
    "model": "Use --tooltalk-model.",
    "instructions": "Use --tooltalk-system-prompt.",
    **dict.fromkeys(
        ("messages", "input", "previous_response_id", "conversation"), "The conversation sets it."
    ),
    **dict.fromkeys(("tools", "functions"), "Use --tooltalk-tools."),
    **dict.fromkeys(("stream", "stream_options", "background"), "Replies are read whole."),
}


class Endpoints:
    """One for each process. Concurrency and budget are shared out among `workers` such processes."""

    def __init__(self, settings: Settings, *, workers: int = 1) -> None:
        self._settings = settings
        self._limiter = RateLimiter(settings.concurrency, settings.budget, workers)
        self._cache = Cache(settings.cache) if settings.cache else None
        self._by_destination: dict[Destination, Endpoint] = {}
        self._lock = threading.Lock()

    @property
    def stopped(self) -> str | None:
        """The first reason to stop, from `stop` or from a failure that no request can get past."""
        return self._limiter.stopped

    def stop(self, reason: str) -> None:
        """Makes every request that is waiting, in flight or yet to come raise RunStopped."""
        self._limiter.stop(reason)

    def spend(self, tokens: int) -> None:
        """Counts tokens that an agent used by itself against the budget.

        Once the budget is spent, `stopped` says so. Nothing is raised, so the turn that paid can finish.
        """
        self._limiter.spend(tokens)

    def model(self, spec: str, role: Role) -> Model:
        """The model NAME or NAME@URL. Sends nothing. Raises BadOption."""
        settings = self._settings
        name, url = split_spec(spec)
        # An address without its scheme would send the conversations to the default endpoint.
        if not name.strip() or "://" in name or _BARE_ADDRESS.search(name):
            raise BadOption(f"{public_spec(spec)!r} names no model. Write NAME or NAME@http://HOST/v1.")
        params = _params_for(role, settings.params)
        to = destination(url, settings)
        api = self._api(to, role)
        with self._lock:
            endpoint = self._by_destination.setdefault(to, Endpoint(to, self._limiter, settings.timeout))
        remote = RemoteModel(name, role, api, params, endpoint, settings.retries)
        if self._cache is None:
            if settings.replay:
                raise BadOption("--tooltalk-replay needs --tooltalk-cache=DIR, the folder to replay from.")
            return remote
        if self._cache.folder.is_file():
            raise BadOption(f"--tooltalk-cache: {shown_path(self._cache.folder)} is a file. Name a folder.")
        # A folder with entries may hold every reply, so it need not be writable until one is missing.
        if not (settings.replay or any(self._cache.folder.glob("*.json"))) and self._cache.write_problem:
            raise BadOption(self._cache.write_problem)
        setup = {"endpoint": str(to), "api": api, "model": name, "params": params}
        return CachedModel(None if settings.replay else remote, self._cache, setup, role, self._limiter)

    def _api(self, to: Destination, role: Role) -> Api:
        # The option is the assistant's, but what the default endpoint speaks holds for every model on it.
        if self._settings.api and (role == "assistant" or to.default):
            return self._settings.api
        return to.address.api or ("responses" if to.openai else "chat")


def _params_for(role: Role, params: Mapping[str, Json]) -> Object:
    """KEY is the assistant's and ROLE.KEY another role's. Null means unset. Raises BadOption."""
    wanted = {"assistant": "", "checker": "user", "fixer": "user"}.get(role, role)
    chosen = {}
    for written, value in sorted(params.items()):
        prefix, _, key = written.rpartition(".")
        if problem := _param_problem(prefix, key, value):
            raise BadOption(f"--tooltalk-param {written}: {problem}")
        if prefix == wanted and value is not None:
            chosen[key] = json.loads(json.dumps(value))
    return chosen


def _param_problem(prefix: str, key: str, value: Json) -> str | None:
    if prefix and prefix not in _ROLE_PREFIXES:
        return (
            f"{prefix!r} is not one of the roles {', '.join(_ROLE_PREFIXES)}. The assistant's parameters "
            'have no prefix, and a nested one is written as JSON: reasoning={"effort": "low"}.'
        )
    if not key:
        return "the parameter has no name. Write KEY=VALUE."
    if key.endswith("headers") or (
        isinstance(value, str) and looks_secret(key) and key != "prompt_cache_key"
    ):
        return "parameters go into the request's body and the reports. Give a key with --tooltalk-key-env."
    if key in _RESERVED_PARAMS:
        return f"this parameter cannot be set. {_RESERVED_PARAMS[key]}"
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return "the value is not JSON data. Put it in double quotes to send it as text."
    return None
