"""Tells an update, which overwrites what an object holds, from an action that makes or ends something."""

import re

_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_ITEM_ROUTE = re.compile(r"\}(?:\.\w+)?/?$")
_ID_WORDS = {"id", "ids", "sid", "uuid", "guid"}
_UPDATING = "update edit modify patch put set change rename replace amend upsert"
_OTHER = "get fetch create add insert append send forward submit delete remove cancel approve reject"
_VERBS = dict.fromkeys(_UPDATING.split(), True) | dict.fromkeys(_OTHER.split(), False)


def words_of(name: str) -> list[str]:
    return [word.lower() for word in _WORDS.findall(name)] or [""]


def is_id(name: str) -> bool:
    return words_of(name)[-1] in _ID_WORDS


def route_updates(method: str, route: str, name: str) -> bool:
    """For an HTTP operation. `name` is its `operationId`, or else the last word of its route."""
    if method != "post":
        return method in ("put", "patch")
    said = _verb_updates(name)
    return bool(_ITEM_ROUTE.search(route)) if said is None else said


def function_updates(name: str) -> bool:
    """For a tool with no route. To take an id is no sign: so do tools that post, pay or read."""
    return bool(_verb_updates(name))


def _verb_updates(name: str) -> bool | None:
    return next((_VERBS[word] for word in words_of(name) if word in _VERBS), None)
