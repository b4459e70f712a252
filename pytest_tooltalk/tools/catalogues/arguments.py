"""A tool's arguments: their schema, and how each is compared."""

import re
from functools import lru_cache

from plugins_sim.tool import EACH, Compare
from plugins_sim.values import Json, Object
from pytest_tooltalk.tools.catalogues.keywords import types_of
from pytest_tooltalk.tools.catalogues.schemas import merged, pooled_fields
from pytest_tooltalk.tools.catalogues.updates import words_of

_PROSE = {
    **dict.fromkeys(
        ["body", "message", "description", "comment", "note", "notes", "text", "reason"], Compare.TEXT
    ),
    **dict.fromkeys(["subject", "title", "summary"], Compare.TITLE),
}
# Beside these words, `body` or `text` is data, in which every character counts.
_VERBATIM = {"html", "json", "xml", "sql", "code", "raw", "file", "request", "query", "search", "old", "new"}
_SEARCH = re.compile(r"(.* )?(q|query|keywords?|(search|query) ?(terms?|text|string|phrase)|search)")
_HOLDERS = {"properties", "additionalProperties", "items", "prefixItems", "anyOf"}
_CREDENTIAL = re.compile(
    r"x?((rapid)?api(key|token|secret|host)|(access|o?auth|bearer|private)token|authorization|subscriptionkey)"
)
# Names that data has too. Such a parameter is a credential only if its description starts by saying so.
_MAYBE_CREDENTIAL = ("token", "key", "secret", "auth", "appid", "access_key", "app_key")
_AUTHENTICATES = re.compile(
    r"(?i)\W*((your|the|an?|valid) )*(api|access|o?auth\w*( 2\.0)?|bearer) (token|key)\b(?! (to|of|that|id) )"
    r"|[^.]{0,40}\bto authenticate\b"
)


def is_credential(name: str, description: str = "") -> bool:
    """Whether a parameter carries the application's key, which no assistant is asked for."""
    if name.lower() in _MAYBE_CREDENTIAL:
        return bool(_AUTHENTICATES.match(description))
    return bool(_CREDENTIAL.fullmatch(re.sub("[-_ ]", "", name.lower())))


def flattened(schema: Object) -> Object:
    """An object schema with its options folded in, since OpenAI refuses `anyOf` at the top."""
    options = [flattened(option) for option in schema.get("anyOf", ()) if option.get("type") != "null"]
    if not options or not all(is_object(option) for option in options):
        return schema
    forms = pooled_fields(options)
    always = [
        name for name in options[0].get("required", ()) if all(name in o.get("required", ()) for o in options)
    ]
    folded: Object = {"type": "object", "required": always}
    if forms:
        folded["properties"] = {
            name: each[0] if len(each) == 1 else {"anyOf": each} for name, each in forms.items()
        }
    if any(option.get("additionalProperties") for option in options):
        folded["additionalProperties"] = True
    return merged(folded, {key: value for key, value in schema.items() if key != "anyOf"})


def is_object(schema: Object) -> bool:
    return "object" in types_of(schema) or not schema.keys() & {"type", "anyOf", "enum"}


def parameters_of(schema: Object) -> Object:
    """An object schema as a tool's parameters. Listed arguments are the only ones, unless it allows others.

    A call is checked without its nulls, so an argument that may be null becomes optional.
    """
    schema = _for_requests(schema)
    required = schema.get("required", [])
    members = schema.get("properties", {})
    members = members | {name: {} for name in required if name not in members}
    return {
        "type": "object",
        "properties": {name: _not_null(member) for name, member in members.items()},
        "required": required,
        "additionalProperties": schema.get("additionalProperties", "properties" not in schema),
    }


def comparisons(parameters: Object, *, action: bool) -> dict[str, Compare]:
    found = {name: _comparison(name, schema, action) for name, schema in parameters["properties"].items()}
    return {name: how for name, how in found.items() if how}


def comparison_inside(path: tuple[str, ...], schema: Object, *, action: bool) -> Compare:
    """A field is compared as an argument of its name would be, unless it lies in data, such as `file`."""
    verbatim = action and any(_VERBATIM.intersection(words_of(step)) for step in path)
    return _comparison("" if verbatim or path[-1] == EACH else path[-1], _not_null(schema), action)


def _comparison(name: str, schema: Object, action: bool) -> Compare:
    if schema.get("uniqueItems"):
        return Compare.SET
    if schema.get("format") in ("email", "hostname", "uuid"):
        return Compare.CASELESS
    how = _suggested_by(name, action)
    return how if how and _is_free(schema) else Compare.EXACT


@lru_cache(maxsize=4096)
def _suggested_by(name: str, action: bool) -> Compare:
    words = words_of(name)
    if not action:
        return Compare.SEARCH | Compare.CASELESS if _SEARCH.fullmatch(" ".join(words)) else Compare.EXACT
    return Compare.EXACT if _VERBATIM.intersection(words) else _PROSE.get(words[-1], Compare.EXACT)


def _is_free(schema: Object) -> bool:
    if schema.get("type") != "string" or schema.keys() & {"enum", "format", "pattern"}:
        return False
    # Formats and patterns that cannot be enforced have been written into the description.
    return not re.search(r"\b(Format|Pattern): ", schema.get("description", ""))


def _for_requests(schema: Json) -> Json:
    """`schema` with no `readOnly` properties, which only responses carry, and with nullable ones optional."""
    if isinstance(schema, list):
        return [_for_requests(each) for each in schema]
    if not isinstance(schema, dict) or schema.keys().isdisjoint(_HOLDERS):
        return schema
    kept = schema | {key: _for_requests(schema[key]) for key in schema.keys() & _HOLDERS - {"properties"}}
    if members := schema.get("properties"):
        kept["properties"] = {
            name: _for_requests(each) for name, each in members.items() if "readOnly" not in each
        }
        if "required" in schema:
            kept["required"] = [name for name in schema["required"] if _is_needed(members.get(name, {}))]
    return kept


def _is_needed(member: Object) -> bool:
    return "readOnly" not in member and _not_null(member) is member


def _not_null(schema: Object) -> Object:
    """`schema` without null among its values. If there was none, the same object comes back."""
    if isinstance(schema.get("type"), str) and "anyOf" not in schema and "enum" not in schema:
        return schema
    kinds = [kind for kind in types_of(schema) if kind != "null"]
    options = [option for option in schema.get("anyOf", ()) if option.get("type") != "null"]
    if options and len(options) < len(schema["anyOf"]):
        rest = {key: value for key, value in schema.items() if key != "anyOf"}
        return merged(options[0] if len(options) == 1 else {"anyOf": options}, _not_null(rest))
    if kinds and len(kinds) < len(types_of(schema)):
        schema = schema | {"type": kinds[0] if len(kinds) == 1 else kinds}
    if None in (choices := schema.get("enum", ())) and len(choices) > 1:
        schema = schema | {"enum": [choice for choice in choices if choice is not None]}
    return schema
