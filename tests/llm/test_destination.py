import json
import logging

import openai
import pytest

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import BadOption, Outage, RunStopped
from pytest_tooltalk.llm.destination import destination
from pytest_tooltalk.llm.endpoints import Endpoints
from pytest_tooltalk.llm.transport import proxy_for
from pytest_tooltalk.llm.urls import public_spec

from support.assistant import ask, model_at
from support.endpoint import Reply, error, response, say, text_item, unused_url

KEY = "sk-made-up/0123456789"
AMBIENT = {
    "OPENAI_API_KEY": KEY,
    "OPENAI_ADMIN_KEY": "ambient-admin",
    "OPENAI_ORG_ID": "ambient-org",
    "OPENAI_PROJECT_ID": "ambient-project",
    "OPENAI_CUSTOM_HEADERS": "X-Team: ambient-team\nUser-Agent: ambient-agent\nAuthorization: ambient-login",
    "AZURE_OPENAI_API_KEY": "ambient-azure",
}


@pytest.fixture
def environment(monkeypatch):
    return lambda **variables: [monkeypatch.setenv(name, value) for name, value in variables.items()]


@pytest.mark.parametrize("by_variable", [False, True])
def test_the_environment_goes_to_the_base_url_and_nowhere_else(serve, environment, by_variable):
    home, other = serve(say()), serve(say())
    environment(**AMBIENT, OPENAI_BASE_URL=home.url if by_variable else other.url)
    hub = Endpoints(Settings(base_url=None if by_variable else home.url))
    for spec in ("m", f"m@{home.url}/", f"m@{other.url}", f"m@{other.url}?api-version=1"):
        ask(hub.model(spec, "assistant"))
    for _, headers in home.heads:
        assert headers["authorization"] == f"Bearer {KEY}"
        assert headers["openai-organization"] == "ambient-org"
        assert headers.get("x-team") == openai.OpenAI().default_headers.get("X-Team")  # Older SDKs have none.
    assert len(home.heads) == len(other.heads) == 2
    assert not any(word in json.dumps(other.heads) for word in ("ambient", KEY, "authorization"))


def test_a_base_url_needs_no_key(serve):
    endpoint = serve(say())
    ask(model_at(endpoint.url))
    assert "authorization" not in endpoint.heads[0].headers


@pytest.mark.parametrize(
    ("path", "sent"),
    [("/a", "Bearer wide"), ("/a/v1", "Bearer wide"), ("/a/b/v1", "Bearer narrow"), ("/ab/v1", None)],
)
def test_key_env_covers_its_url_and_what_lies_below(serve, environment, path, sent):
    endpoint = serve(say())
    environment(WIDE="wide\n", NARROW="narrow")
    scopes = {f"{endpoint.origin}/a/b": "NARROW", f"{endpoint.origin}/a/": "WIDE", unused_url(): "UNSET"}
    ask(Endpoints(Settings(key_env=scopes)).model(f"m@{endpoint.origin}{path}", "judge"))
    assert endpoint.heads[0].headers.get("authorization") == sent


def test_a_redirect_is_not_followed(serve, environment):
    environment(OPENAI_API_KEY=KEY)
    elsewhere = serve(say())
    endpoint = serve(Reply(b"", 307, {"location": f"{elsewhere.url}/chat/completions?key=hush"}))
    with pytest.raises(RunStopped, match=r"redirects to .*key=\*\*\*"):
        ask(model_at(endpoint.url))
    assert not elsewhere.requests


@pytest.mark.parametrize("key", [KEY, "hush"])
@pytest.mark.parametrize("status", [200, 400, 401, 500])
def test_an_echoed_key_stays_out_of_errors(serve, environment, status, key):
    environment(OPENAI_API_KEY=key)
    body = json.dumps(error(status, f"Bad header: Bearer {key}.").body).replace("/", "\\/")
    with pytest.raises((Outage, RunStopped), match=r"Bearer \*\*\*"):
        ask(model_at(serve(Reply(body, status)).url, retries=0))


def test_secrets_stay_out_of_replies_the_cache_and_logs(serve, environment, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    environment(OPENAI_API_KEY=KEY)
    endpoint = serve(say(f"Your key is {KEY}."))
    url = f"{endpoint.url.replace('//', '//ann:hush1@')}?token=hush2"
    reply = ask(model_at(url, cache=tmp_path))
    assert reply.text == "Your key is ***."
    assert endpoint.heads[0].path == "/v1/chat/completions?token=hush2"
    assert endpoint.heads[0].headers["authorization"] == "Basic YW5uOmh1c2gx"
    [entry] = tmp_path.iterdir()
    assert not any(secret in entry.read_text() + caplog.text for secret in (KEY, "hush"))


def test_a_placeholder_key_is_left_in_replies(serve, environment):
    environment(OPENAI_API_KEY="none")
    assert ask(model_at(serve(say("There are none.")).url)).text == "There are none."


@pytest.mark.parametrize(
    ("no_proxy", "text"),
    [
        ("", "By proxy."),
        ("10.0.0.0/8, ::1, *.invalid, 127.0.0.1:1, [", "By proxy."),
        ("127.0.0.1", "Direct."),
        ("fd00::/8, 127.0.0.0/8", "Direct."),
        ("other.invalid,*", "Direct."),
        ("http://127.0.0.1", "Direct."),
    ],
)
def test_proxy_variables_are_honoured(serve, environment, no_proxy, text):
    proxy, endpoint = serve(say("By proxy.")), serve(say("Direct."))
    environment(HTTP_PROXY=proxy.origin, NO_PROXY=no_proxy)
    assert ask(model_at(endpoint.url)).text == text


@pytest.mark.parametrize(
    ("entry", "origin", "exempt"),
    [
        ("*.Corp.invalid", "https://llm.eu.corp.invalid:8443", True),
        ("*.corp.invalid", "https://notcorp.invalid", False),
        ("corp.invalid", "https://llm.corp.invalid:8443", True),
        ("corp.invalid:8443", "https://corp.invalid:8443", True),
        ("corp.invalid:443", "https://corp.invalid:8443", False),
        ("::1", "https://[::1]:8443", True),
        ("[::1]", "https://[::1]", True),
        ("fd00::/8", "https://[fd00::7]", True),
        ("http://corp.invalid", "https://corp.invalid", False),
    ],
)
def test_no_proxy_is_read_by_name_and_by_network(environment, entry, origin, exempt):
    environment(HTTPS_PROXY="127.0.0.1:1", NO_PROXY=entry)
    assert proxy_for(origin) == (None if exempt else "http://127.0.0.1:1")


@pytest.mark.parametrize(
    ("given", "api", "path"),
    [
        ("", "chat", "/openai/v1/chat/completions"),
        ("/openai/v1/", "responses", "/openai/v1/responses"),
        ("?api-version=1", "chat", "/openai/deployments/m/chat/completions?api-version=1"),
        (
            "/openai/deployments/d?api-version=1",
            "chat",
            "/openai/deployments/d/chat/completions?api-version=1",
        ),
        (
            "/openai/deployments/d/chat/completions?api-version=1",
            "responses",
            "/openai/responses?api-version=1",
        ),
    ],
)
def test_azure_routes_and_its_key_header(serve, environment, given, api, path):
    endpoint = serve(say() if api == "chat" else response(text_item()))
    environment(OPENAI_API_KEY=KEY, AZURE_OPENAI_API_KEY="azure", AZURE_OPENAI_ENDPOINT=endpoint.origin)
    ask(Endpoints(Settings(api=api)).model(f"m@{endpoint.origin}{given}", "assistant"))
    [(sent_to, headers)] = endpoint.heads
    assert (sent_to, headers["api-key"], headers.get("authorization")) == (path, "azure", None)


def test_the_azure_key_goes_to_the_base_url_unless_it_was_set_for_another_resource(serve, environment):
    endpoint = serve(say())
    environment(AZURE_OPENAI_API_KEY="azure")
    ask(model_at(f"{endpoint.origin}/openai/deployments/d?api-version=1"))
    ask(model_at(endpoint.url))
    environment(AZURE_OPENAI_ENDPOINT=unused_url())
    ask(model_at(f"{endpoint.origin}/openai/deployments/d?api-version=1"))
    assert ["azure" in head.headers.values() for head in endpoint.heads] == [True, False, False]


def test_an_entra_token_goes_as_a_bearer(environment):
    environment(AZURE_OPENAI_API_KEY="eyJ.made.up")
    found = destination(None, Settings(base_url="http://127.0.0.1:1?api-version=1"))
    assert found.credentials == {"Authorization": "Bearer eyJ.made.up"}
    assert "made.up" not in repr(found)


@pytest.mark.parametrize(
    ("spec", "settings", "words"),
    [
        ("m", {}, "Set OPENAI_API_KEY"),
        ("m@http://", {}, "not a usable URL"),
        ("m@http://ann:hush@127.0.0.1:port/v1", {}, "'http://127.0.0.1:port/v1' is not a usable URL"),
        ("m", {"base_url": "localhost:8000"}, "--tooltalk-base-url"),
        ("@http://127.0.0.1:1", {}, "names no model"),
        ("http://127.0.0.1:1", {}, "names no model"),
        ("m@http://127.0.0.1:1", {"key_env": {"http://127.0.0.1:1": "UNSET"}}, "UNSET for"),
        ("m@http://127.0.0.1:1", {"key_env": {"http://127.0.0.1:1": "sk-hush"}}, "the variable for"),
        ("m@http://127.0.0.1:1", {"key_env": {"http://127.0.0.1:1": "ODD"}}, "Copy it again"),
        ("m@http://127.0.0.1:1", {"key_env": {"nowhere": "ODD"}}, "--tooltalk-key-env"),
        ("m", {"replay": True}, "needs --tooltalk-cache"),
    ],
)
def test_bad_options_are_refused_before_any_request(environment, spec, settings, words):
    environment(ODD="hush…", OPENAI_BASE_URL="")
    with pytest.raises(BadOption, match=words) as refusal:
        Endpoints(Settings(**settings)).model(spec, "assistant")
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("spec", "public"),
    [
        ("claude@20250101", "claude@20250101"),
        ("@cf/llama@http://h/v1/a@b", "@cf/llama@http://h/v1/a@b"),
        ("m@http://h:80/a@b", "m@http://h:80/a@b"),
        ("m@https://ann:p@s/s@h/v1", "m@https://h/v1"),
        ("m@https://token@h/v1", "m@https://h/v1"),
        ("http://h?api-version=1&api-key=x&sig=y", "http://h?api-version=1&api-key=***&sig=***"),
    ],
)
def test_labels_hold_no_secrets(spec, public):
    assert public_spec(spec) == public
