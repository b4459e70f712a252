"""RapidAPI-style lists of endpoints, as in ToolBench."""

from collections import Counter
from collections.abc import Iterable, Iterator

from plugins_sim.values import Object, json_text
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.tools.catalogues.arguments import is_credential
from pytest_tooltalk.tools.catalogues.catalogue import READING_METHODS, ToolDescription
from pytest_tooltalk.tools.catalogues.default_result import template_shape
from pytest_tooltalk.tools.catalogues.keywords import type_named
from pytest_tooltalk.tools.catalogues.references import Omissions
from pytest_tooltalk.tools.catalogues.updates import function_updates

MARKS = ("api_list", "api_name", "required_parameters", "optional_parameters")
MAX_EXAMPLE = 200


def read_rapidapi(listed: Iterable[Located], omissions: Omissions) -> list[ToolDescription]:
    """Each item is an endpoint, or holds some under `api_list`. An endpoint listed again counts once.

    Where APIs share an endpoint's name, it becomes `API.endpoint`.
    """
    found: dict[tuple[str, str], list[ToolDescription]] = {}
    for api, entry in _endpoints(listed, omissions):
        if entry not in (versions := found.setdefault((api, entry.name), [])):
            versions.append(entry)
    uses = Counter(name for _, name in found)
    return [
        entry._replace(name=f"{api}.{name}", derived=True) if api and uses[name] > 1 else entry
        for (api, name), versions in found.items()
        for entry in versions
    ]


def _endpoints(listed: Iterable[Located], omissions: Omissions) -> Iterator[tuple[str, ToolDescription]]:
    for owner in listed:
        for endpoint in owner.at("api_list").items() if "api_list" in owner.mapping() else [owner]:
            api = endpoint.text("tool_name") or owner.text("tool_name")
            name = endpoint.name("api_name", "name")
            about = endpoint.text("api_description", "description") or name
            method = endpoint.text("method").lower()
            entry = ToolDescription(
                name,
                f"{api}: {about}" if api else about,
                _parameters(endpoint, omissions),
                template_shape(endpoint.at("template_response").value),
                action=method not in READING_METHODS,
                groups=(endpoint.text("category_name") or owner.text("category_name"),),
                updates=method in ("put", "patch") or (method != "delete" and function_updates(name)),
            )
            yield api, entry


def _parameters(endpoint: Located, omissions: Omissions) -> Object:
    properties: Object = {}
    required = []
    for key in ("required_parameters", "optional_parameters"):
        for parameter in endpoint.at(key).items():
            name = parameter.name("name")
            about = parameter.text("description")
            if is_credential(name, about) or parameter.text("type").lower() == "credentials":
                omissions.credential(parameter, name)
            elif name not in properties:
                properties[name] = _schema(parameter)
                required += [name] if key == "required_parameters" else []
    return {"properties": properties, "required": required}


def _schema(parameter: Located) -> Object:
    # The type is free text, such as "DATE (YYYY-MM-DD)", and the "default" is only an example.
    word, _, form = parameter.text("type").partition("(")
    schema: Object = {"type": type_named(word) or "string"}
    if schema["type"] == "array":
        schema["items"] = {}
    example = parameter.mapping().get("default")
    shown = example.strip() if isinstance(example, str) else json_text(example)
    notes = (
        parameter.text("description"),
        form and f"Format: {form.rstrip(') ')}.",
        shown not in ("", "null") and len(shown) <= MAX_EXAMPLE and f"Example: {shown}",
    )
    description = " ".join(note for note in notes if isinstance(note, str) and note)
    return schema | {"description": description} if description else schema
