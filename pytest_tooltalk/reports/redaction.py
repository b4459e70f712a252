"""Keeps the environment's keys out of records, since an agent may quote one in a reply or an exception."""

import os
import re
from collections.abc import Collection
from typing import TypeVar

from plugins_sim.values import Json

T = TypeVar("T")

_SECRET_NAME = re.compile("(?:KEY|TOKEN|SECRET|PASSWORD)S?$", re.IGNORECASE)
_SHORTEST_SECRET = 8


def redacted(data: T, variables: Collection[str]) -> T:
    """`data` with each secret replaced by its variable's name. `variables` are secret whatever their name."""
    names = (name for name in os.environ if name in variables or _SECRET_NAME.search(name))
    secrets = {value: name for name in names if len(value := os.environ[name].strip()) >= _SHORTEST_SECRET}
    clean: T = _without(data, secrets) if secrets else data
    return clean


def _without(value: Json, secrets: dict[str, str]) -> Json:
    if isinstance(value, dict):
        return {key: _without(item, secrets) for key, item in value.items()}
    if isinstance(value, list):
        return [_without(item, secrets) for item in value]
    for secret, name in secrets.items() if isinstance(value, str) else ():
        value = value.replace(secret, f"[{name}]")
    return value
