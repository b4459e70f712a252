"""Follows `$ref`s."""

from urllib.parse import unquote

from plugins_sim.validation import suggestion
from plugins_sim.values import Object
from pytest_tooltalk.documents.located import Located


def followed(start: Located, root: Located) -> Located:
    """What this node stands for, with `$ref` read as a pointer into `root`.

    Keys beside a `$ref` are laid over its target.
    """
    node, beside = start, Object()
    trail: list[str] = []
    while isinstance(node.value, dict) and "$ref" in node.value:
        reference = node.name("$ref")
        if reference in trail:
            chain = " -> ".join([*trail[trail.index(reference) :], reference])
            raise node.at("$ref").bad_file(
                f"This $ref is cyclic and never reaches a definition: {chain}. Replace one."
            )
        trail.append(reference)
        beside = {key: value for key, value in node.value.items() if key != "$ref"} | beside
        node = target(node, root)
    return node._replace(value=node.value | beside) if beside and isinstance(node.value, dict) else node


def target(start: Located, root: Located) -> Located:
    """The node that this one's `$ref` names."""
    reference = start.name("$ref")
    if reference != "#" and not reference.startswith("#/"):
        raise start.at("$ref").bad_file(_not_local(reference))
    node = root
    for step in reference.split("/")[1:]:
        key = unquote(step).replace("~1", "/").replace("~0", "~")
        if (child := _child(node, key)) is None:
            known = node.value if isinstance(node.value, dict) else ()
            raise start.at("$ref").bad_file(
                f"The $ref {reference!r} points at nothing.{suggestion(key, known)}"
            )
        node = child
    return node


def _child(start: Located, key: str) -> Located | None:
    if isinstance(start.value, list):
        return next((item for item in start.items() if str(item.keys[-1]) == key), None)
    return start.at(key) if isinstance(start.value, dict) and key in start.value else None


def _not_local(reference: str) -> str:
    if reference.startswith("#"):
        return f"The $ref {reference!r} is not a JSON pointer. Write it like '#/components/schemas/Pet'."
    if "://" in reference or reference.startswith("//"):
        return (
            f"The $ref {reference!r} is remote, and nothing is ever fetched. Copy its target into this file."
        )
    return (
        f"The $ref {reference!r} is in another file, which is not read. Bundle the catalogue into one file."
    )
