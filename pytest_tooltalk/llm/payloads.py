"""JSON as servers really send and accept it."""

import json
import re

from plugins_sim.values import Json, Object

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_EVENT_DATA = re.compile(r"^data:[ \t]*([^\r\n]*)", re.MULTILINE)
_MAX_DEPTH = 100


def encode(data: Json) -> bytes:
    """Servers refuse half a surrogate pair, escaped or not, so it becomes U+FFFD."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    try:
        return text.encode()
    except UnicodeEncodeError:
        return _SURROGATE.sub("\ufffd", text).encode()


class RequestEncoder:
    """Encodes the tools only when they change. They are most of a request, and the same in most."""

    def __init__(self) -> None:
        self._latest: tuple[Json, bytes] = (None, b"")

    def encode(self, request: Object) -> bytes:
        if "tools" not in request:
            return encode(request)
        tools, encoded = self._latest
        if request["tools"] != tools:
            encoded = encode(request["tools"])
            self._latest = request["tools"], encoded
        rest = encode({key: value for key, value in request.items() if key != "tools"})
        return b'%b,"tools":%b}' % (rest.removesuffix(b"}"), encoded)


def decode(text: str) -> Json:
    """The data in `text`, fit to be written out again, or None if there is none."""
    try:
        data = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None
    if text.count("[") + text.count("{") > _MAX_DEPTH and _too_deep(data):
        return None
    return json.loads(encode(data)) if _SURROGATE_ESCAPE.search(text) else data


def event_data(text: str) -> list[str]:
    """The payloads in a stream of server-sent events, which some servers send unasked."""
    return [payload for line in _EVENT_DATA.findall(text) if (payload := line.strip())]


def as_object(value: Json) -> Object:
    return value if isinstance(value, dict) else {}


def as_objects(value: Json) -> list[Object]:
    """The objects in a list. One object that stands in place of a list counts too."""
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def as_text(content: Json) -> str:
    """The words for the user in a string or a list of parts."""
    if isinstance(content, list):
        return "".join(map(as_text, content))
    if isinstance(content, dict):
        if content.get("type") in ("thinking", "reasoning") or content.get("thought"):
            return ""
        return as_text(content.get("text") or content.get("refusal") or content.get("value"))
    return "" if content is None else str(content)


def _too_deep(data: Json) -> bool:
    level = [data]
    for _ in range(_MAX_DEPTH):
        containers = (
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, dict | list)
        )
        level = [child for container in containers for child in container]
    return bool(level)
