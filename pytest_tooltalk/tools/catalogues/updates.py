"""Tells an update, which overwrites what an object holds, from an action that makes or ends something."""

import re

from plugins_sim.tool import Tool
from plugins_sim.values import Json, Object, children
from pytest_tooltalk.language.words import identifier_words

_ITEM_ROUTE = re.compile(r"\}(?:\.\w+)?/?$")
_ID_WORDS = {"id", "ids", "sid", "uuid", "guid"}
_UPDATING = "update edit modify patch put set change rename replace amend upsert overwrite"
_OTHER = "get fetch create add insert append send forward submit delete remove cancel approve reject"
_VERBS = dict.fromkeys(_UPDATING.split(), True) | dict.fromkeys(_OTHER.split(), False)
# More verbs of actions that overwrite nothing. Many are nouns too, as in `post_edit`, so they count last.
_MAKING = """post reply comment message notify invite share publish upload book reserve order buy pay refund
    transfer schedule request report register open start run log record make new merge search find list
    email describe query"""
_NOT_UPDATING = {*_OTHER.split(), *_MAKING.split()}
# These make an object or overwrite one, depending on whether the call names it.
_SAVING = {"save", "write", "store", "manage", "configure", "sync"}
_SELECTORS = {"method", "action", "operation", "op", "command", "mode"}
# Text under these names explains an action, as in `close_ticket(reason=...)`, and replaces nothing.
_REMARKS = {"reason", "comment", "message", "rationale"}
_REQUEST_OPTION = re.compile(r".*idempotencykey|(opt)?pretty(print)?|(opt|return|response)fields")
# A clause in a description's first sentence that starts with such a verb: "Makes a page, or edits one".
# Or words like "If the page exists, it is overwritten", or "Sets the title", unlike "Sets an alarm".
_SAYS_UPDATES = re.compile(
    r"(?i)(?:[^.\n]{0,200}(?:\bor|\band|\bto|,|/) *|\W*)"
    r"\b(?:updat|edit|modif|chang|overwrit|replac)(?:e?s?|y|ies)\b"
    r"|(?=[^\n]{0,200}exist)[^\n]{0,200}\b(?:is|are|will be) (?:overwritten|replaced)\b|sets? (?!up|an? )"
)
_CODE = re.compile(r"(?=.*[A-Za-z#])(?=.*\d)[\w#-]+")


def words_of(name: str) -> list[str]:
    return identifier_words(name) or [""]


def field_name(name: str) -> str:
    """One form for the spellings of a field, such as `VoiceUrl` and `voice_url`."""
    return re.sub(r"[\W_]", "", name.casefold())


def is_id(name: str) -> bool:
    return words_of(name)[-1] in _ID_WORDS


def route_updates(method: str, route: str, name: str) -> bool:
    """Whether every call of an operation updates. `name` is its `operationId`, or its route's last word."""
    if method != "post":
        return method in ("put", "patch")
    said = _verb_updates(name)
    return bool(_ITEM_ROUTE.search(route)) if said is None else said


def function_updates(name: str) -> bool:
    """Whether every call of a tool with no route updates."""
    return bool(_verb_updates(name))


def has_one_target(name: str, members: Object) -> bool:
    """Whether a tool, such as `profile`, neither names an object or a job nor makes or ends something."""
    has_choice = identifiers(members) or not _SELECTORS.isdisjoint(members)
    return not has_choice and _NOT_UPDATING.isdisjoint(words_of(name))


def is_update(tool: Tool, args: Object) -> bool:
    """Whether one call of a catalogue tool updates, which for `save_ticket` depends on its arguments."""
    if (declared := _declared_update(tool, args)) is not None:
        return declared
    if _says_updates(tool):
        return _gives_an_id(tool, args) or not identifiers(tool.parameters["properties"])
    ids = _target_ids(tool, args)
    # In `save_post(post_id=...)`, "post" names the object.
    verbs = {*words_of(tool.name), words_of(tool.description[:40])[0].removesuffix("s")}
    verbs -= {word for name in ids for word in words_of(name)}
    return bool(ids) and verbs.isdisjoint(_NOT_UPDATING)


def is_plain_update(tool: Tool, args: Object) -> bool:
    """An update on more evidence than an id alone, or than a name like `save_note` alone."""
    if (declared := _declared_update(tool, args)) is not None:
        return declared
    return _says_updates(tool) and _gives_an_id(tool, args)


def _declared_update(tool: Tool, args: Object) -> bool | None:
    """Whether a call updates, if its tool's kind or a selector settles that."""
    if tool.simulated or not tool.action or tool.updates:
        return tool.updates
    for name, choice in selectors(args).items():
        # In `create_ticket(action_type="replace")`, it is only a field.
        is_field = name.lower() not in _SELECTORS and _verb_updates(tool.name) is not None
        if not is_field and (chosen := _verb_updates(choice)) is not None:
            return chosen
    return None


def makes_or_ends(tool: Tool, args: Object) -> bool:
    """Whether a selector such as `method`, or else the tool's name, has a verb like create or delete."""
    verbs = (_verb_updates(name) for name in (*selectors(args).values(), tool.name))
    return next((verb for verb in verbs if verb is not None), None) is False


def may_update(tool: Tool) -> bool:
    """Whether any call of a catalogue tool updates."""
    members = tool.parameters["properties"]
    choices = [
        {name: each} for name in members for each in members[name].get("enum", ()) if selectors({name: each})
    ]
    return any(is_update(tool, dict.fromkeys(members) | choice) for choice in choices or [{}])


def is_remark(tool: Tool, name: str) -> bool:
    """Whether the argument `name` of an update is a note about the action, and no field of the object."""
    return not (tool.simulated or tool.updates) and words_of(name)[-1] in _REMARKS


def is_about_the_request(name: str, value: Json) -> bool:
    """Whether an action's argument changes only what is answered, or how a repeat is recognised."""
    is_option = _REQUEST_OPTION.fullmatch(field_name(name))
    return bool(is_option) or (name == "expand" and isinstance(value, list | str))


def selectors(args: Object) -> dict[str, str]:
    """The arguments that choose what a tool with several jobs does, such as `method: update`."""
    return {
        name: value
        for name, value in args.items()
        if field_name(name).removesuffix("type") in _SELECTORS and isinstance(value, str)
    }


def identifiers(args: Object) -> list[str]:
    """The names of the arguments that point at an existing object, such as `id` or `ticket_number`."""
    named = (name for name in args if is_id(name) or words_of(name)[-1] in ("number", "key", "slug"))
    return [name for name in named if args[name] != ""]


def _gives_an_id(tool: Tool, args: Object) -> bool:
    return bool(_identifiers_at_any_depth(args) or _target_ids(tool, args))


def _target_ids(tool: Tool, args: Object) -> list[str]:
    """The ids that may name the call's object. In a list, `product_id` only refers to another one."""
    words = words_of(tool.name)
    # In `close_issue(issue="A-1")`, the argument is named after the object.
    named = [word for word in words if type(args.get(word)) is int or _CODE.fullmatch(str(args.get(word)))]
    near = [name for part in (args, *args.values()) if isinstance(part, dict) for name in identifiers(part)]
    deep = [name for name in _identifiers_at_any_depth(args) if words_of(name)[0] in (*_ID_WORDS, *words)]
    return [*named, *near, *deep]


def _identifiers_at_any_depth(value: Json) -> list[str]:
    own = identifiers(value) if isinstance(value, dict) else []
    return own + [name for part in children(value) for name in _identifiers_at_any_depth(part)]


def _says_updates(tool: Tool) -> bool:
    words = words_of(tool.name)
    saves = _verb_updates(tool.name) is None and not _SAVING.isdisjoint((words[0], words[-1]))
    if saves and not identifiers(tool.parameters["properties"]):
        # With no id to go by, `write_email` and "Saves a new note" are taken to make something.
        composes = words[0] == "write" and words[-1] in _NOT_UPDATING
        saves = not composes and " new " not in tool.description[:40]
    offers_both = "or" in words and any(map(_VERBS.get, words))
    return saves or offers_both or bool(_SAYS_UPDATES.match(tool.description))


def _verb_updates(name: str) -> bool | None:
    return next((_VERBS[word] for word in words_of(name) if word in _VERBS), None)
