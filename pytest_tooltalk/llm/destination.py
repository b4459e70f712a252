"""Where a model's requests go, and which key goes with them."""

import base64
import os
import re
from dataclasses import dataclass, field, replace
from urllib.parse import quote

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.llm.urls import HIDDEN, ROUTES, Address, Api, read_url

OPENAI_URL = "https://api.openai.com/v1"

_OPENAI_HOST = re.compile(r"https://(\w+\.)?api\.openai\.com")
_AZURE_HOST = re.compile(r"\.(openai|cognitiveservices|services\.ai|api\.cognitive)\.(azure|microsoft)\.\w+$")
_API_VERSION = re.compile(r"(^|&)api-version=")
# A shorter key is a placeholder such as "ollama", which a model may well write as a word.
_SHORTEST_REAL_KEY = 12


@dataclass(frozen=True, slots=True)
class Destination:
    address: Address
    default: bool
    """It is the endpoint of plain model names, which alone gets the SDK's headers from the environment."""
    azure: bool
    variable: str | None
    """Where the key came from."""
    key: str | None = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)

    def __str__(self) -> str:
        return str(self.address)

    @property
    def openai(self) -> bool:
        return bool(_OPENAI_HOST.fullmatch(self.address.origin))

    @property
    def credentials(self) -> dict[str, str]:
        headers = {}
        if self.key:
            # Azure takes an Entra token, which is a JWT, only as a bearer.
            as_bearer = not self.azure or self.key.startswith("eyJ")
            headers = {"Authorization": f"Bearer {self.key}"} if as_bearer else {"api-key": self.key}
        if self.address.login:
            headers["Authorization"] = f"Basic {_basic(self.address.login)}"
        return headers

    def url(self, api: Api, model: str) -> str:
        """Without the query, which the transport adds."""
        path = self._azure_base(api, model) if self.azure else self.address.path
        return f"{self.address.origin}{path}{ROUTES[api]}"

    def _azure_base(self, api: Api, model: str) -> str:
        path = self.address.path
        if api == "responses" and "/openai/deployments/" in path:
            return path.partition("/deployments/")[0]
        if path not in ("", "/openai"):
            return path
        if not _API_VERSION.search(self.address.query):
            return "/openai/v1"
        return f"/openai/deployments/{quote(model, safe='')}" if api == "chat" else "/openai"

    def clean_reply(self, text: str) -> str:
        """`text` without any real key that the server echoed."""
        for secret in self.secrets:
            if len(secret) >= _SHORTEST_REAL_KEY:
                text = text.replace(secret, HIDDEN).replace(secret.replace("/", "\\/"), HIDDEN)
        return text

    def clean_error(self, text: str) -> str:
        """Like `clean_reply`, but a short key goes too, wherever it stands as a word."""
        text = self.clean_reply(text)
        for secret in self.secrets:
            text = re.sub(rf"(?<![\w-]){re.escape(secret)}(?![\w-])", HIDDEN, text)
        return text


def destination(url: str | None, settings: Settings) -> Destination:
    """The endpoint at `url`, or the default one. Raises BadOption. A replay looks for no key."""
    home = _default_address(settings)
    address = read_url(url, "The model's endpoint") if url else home
    default = address.base == home.base
    if default and not address.api:
        address = replace(address, api=home.api)
    azure = _is_azure(address)
    variable = None if settings.replay else _variable(address, settings, default=default, azure=azure)
    key = _key(variable) if variable else None
    secrets = [key, *address.secrets, address.login and _basic(address.login)]
    if default:
        secrets += re.findall(r":[ \t]*(?:Bearer |Basic )?(\S{8,})", _environment("OPENAI_CUSTOM_HEADERS"))
    longest_first = sorted({secret for secret in secrets if secret}, key=lambda text: (-len(text), text))
    found = Destination(address, default, azure, variable, key, tuple(longest_first))
    if not (key or settings.replay) and (found.openai or _AZURE_HOST.search(address.origin)):
        raise BadOption(f"There is no key for {found}. {how_to_give_key(found)}")
    return found


def how_to_give_key(to: Destination) -> str:
    if not to.default:
        return f"Name the variable that holds it: --tooltalk-key-env {to.address.base}=VARIABLE."
    if to.azure:
        return (
            "Set AZURE_OPENAI_API_KEY, and check that AZURE_OPENAI_ENDPOINT is unset or names this resource."
        )
    if to.openai:
        return (
            "Set OPENAI_API_KEY, or choose another endpoint with --tooltalk-base-url. "
            "--tooltalk-model=oracle needs neither."
        )
    return "Set OPENAI_API_KEY."


def _environment(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def _default_address(settings: Settings) -> Address:
    if settings.base_url:
        return read_url(settings.base_url, "--tooltalk-base-url")
    return read_url(_environment("OPENAI_BASE_URL") or OPENAI_URL, "OPENAI_BASE_URL")


def _is_azure_resource(address: Address) -> bool:
    url = _environment("AZURE_OPENAI_ENDPOINT")
    try:
        return read_url(url, "AZURE_OPENAI_ENDPOINT").origin == address.origin
    except BadOption:
        # It may be set for another program, and must not stop a run that has nothing to do with Azure.
        return False


def _is_azure(address: Address) -> bool:
    return bool(
        _AZURE_HOST.search(address.origin)
        or _API_VERSION.search(address.query)
        or "/openai/deployments/" in address.path
        or _is_azure_resource(address)
    )


def _named_variable(address: Address, settings: Settings) -> str | None:
    """The variable that --tooltalk-key-env names for this address."""
    scopes = {read_url(url, "--tooltalk-key-env"): name for url, name in settings.key_env.items()}
    if covering := [scope for scope in scopes if scope.covers(address)]:
        name = scopes[max(covering, key=lambda scope: len(scope.path))]
        if not _environment(name):
            # What stands in the place of a name may be the key itself.
            shown = name if re.fullmatch(r"[A-Z_][A-Z0-9_]*|[a-z_]+", name) else "the variable"
            raise BadOption(
                f"--tooltalk-key-env: {shown} for {address} is unset or empty. "
                "Put the key in an environment variable, and give that variable's name."
            )
        return name
    return None


def _variable(address: Address, settings: Settings, *, default: bool, azure: bool) -> str | None:
    """The variable whose key was set for this endpoint."""
    if name := _named_variable(address, settings):
        return name
    for_azure = _is_azure_resource(address) if _environment("AZURE_OPENAI_ENDPOINT") else default and azure
    if for_azure and _environment("AZURE_OPENAI_API_KEY"):
        return "AZURE_OPENAI_API_KEY"
    return "OPENAI_API_KEY" if default and _environment("OPENAI_API_KEY") else None


def _key(variable: str) -> str:
    key = _environment(variable)
    if not (key.isascii() and key.isprintable()):
        raise BadOption(f"The key in {variable} holds a character that no key has. Copy it again.")
    return key


def _basic(login: tuple[str, str]) -> str:
    return base64.b64encode(":".join(login).encode(errors="replace")).decode()


def service_key(address: Address, settings: Settings) -> str | None:
    """The key that --tooltalk-key-env sets for an agent service. No other key ever goes to one."""
    variable = _named_variable(address, settings)
    return _key(variable) if variable else None
