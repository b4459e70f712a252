"""Endpoint URLs: reading them, comparing them and showing them without their secrets."""

import re
from dataclasses import dataclass, field
from typing import Literal, TypeAlias
from urllib.parse import unquote, urlsplit

from pytest_tooltalk.errors import BadOption

Api: TypeAlias = Literal["chat", "responses"]

ROUTES: dict[Api, str] = {"chat": "/chat/completions", "responses": "/responses"}
HIDDEN = "***"

_SPEC_URL = re.compile(r"@(?=https?://)", re.IGNORECASE)
# Up to the last @ before the query, because people leave slashes and @ in passwords unescaped.
_USERINFO = re.compile(r"^(\w+://)?+(?:[^/?#:@\[]*:(?!\d+/)[^?]*|[^/?#]*)@")
_QUERY_PAIR = re.compile(r"(?<=[?&])([^=&]*)=([^&]*)")
_SECRET_NAME = re.compile(r"key|secret|passw|pwd|auth|credential|signature|token$|^(sig|code|jwt)$", re.I)
_PORTS = {"http": 80, "https": 443}


def split_spec(spec: str) -> tuple[str, str | None]:
    """The name and the URL in NAME or NAME@URL."""
    name, *url = _SPEC_URL.split(spec, maxsplit=1)
    return name, url[0] if url else None


def looks_secret(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


def public_url(url: str) -> str:
    """`url` without its user, password and secret-looking query values. It need not be valid."""
    return _QUERY_PAIR.sub(
        lambda pair: f"{pair[1]}={HIDDEN}" if looks_secret(unquote(pair[1])) else pair[0],
        _USERINFO.sub(r"\1", url),
    )


def public_spec(spec: str) -> str:
    """NAME, NAME@URL or a bare URL, fit for a label or a report."""
    name, url = split_spec(spec)
    if url is None:
        return public_url(spec) if "://" in spec else spec
    return f"{name}@{public_url(url)}"


@dataclass(frozen=True, slots=True)
class Address:
    """A base URL in one spelling, so that equal endpoints compare equal."""

    origin: str
    path: str
    query: str = field(repr=False)
    login: tuple[str, str] | None = field(repr=False)
    api: Api | None = field(compare=False)
    """The API whose route the URL ended in, if it did."""

    def __str__(self) -> str:
        return public_url(f"{self.base}?{self.query}" if self.query else self.base)

    @property
    def base(self) -> str:
        return f"{self.origin}{self.path}"

    def covers(self, other: "Address") -> bool:
        """Whether `other` is this endpoint or lies below its path."""
        return self.origin == other.origin and f"{other.path}/".startswith(f"{self.path}/")

    @property
    def secrets(self) -> list[str]:
        values = [
            value for name, value in _QUERY_PAIR.findall(f"?{self.query}") if looks_secret(unquote(name))
        ]
        if self.login:
            values.append(self.login[1] or self.login[0])
        return [*values, *map(unquote, values)]


def read_url(url: str, source: str) -> Address:
    """Raises BadOption, naming `source`. A pasted URL may end in a route, which is not part of the base."""
    try:
        parts = urlsplit(url.strip())
        host = (parts.hostname or "").encode("idna").decode()
        port = parts.port
        if parts.scheme not in _PORTS or not host or re.search(r"[\s\x00-\x1f\x7f]", url.strip()):
            raise ValueError
    except ValueError:
        raise BadOption(
            f"{source}: {public_url(url)!r} is not a usable URL. Write it like http://localhost:8000/v1."
        ) from None
    host = f"[{host}]" if ":" in host else host
    origin = f"{parts.scheme}://{host}{'' if port in (None, _PORTS[parts.scheme]) else f':{port}'}"
    login = None if parts.username is None else (unquote(parts.username), unquote(parts.password or ""))
    path = parts.path.rstrip("/")
    api = next((api for api, route in ROUTES.items() if path.endswith(route)), None)
    return Address(origin, path.removesuffix(ROUTES[api]) if api else path, parts.query, login, api)
