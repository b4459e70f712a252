"""Turns the retail and airline tasks of sierra-research/tau2-bench into a project of live dialogues.

The policy becomes `system`, the tools a toolkit, and the database check outcome scoring.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from plugins_sim.values import Json, Object
from plugins_sim.world import Snapshot, ToolCrash
from pytest_tooltalk.conversation.writer import dump, filled
from pytest_tooltalk.core.environment import EnvironmentFactory
from pytest_tooltalk.documents.json_text import json_records
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.documents.source import read_text
from pytest_tooltalk.errors import BadFile, BadOption
from pytest_tooltalk.files import shown_path

DOMAINS = ("retail", "airline")

# The time that the airline's policy and tools assume. The retail domain has no clock.
_NOW = datetime(2024, 5, 15, 15)
# tau2 stops after 200 steps. A message and its answer take two, and so do a call and its result.
_LIMIT = 100
_HAND_OVER = "transfer_to_human_agents"
_GOAL_PARTS = {
    "reason_for_call": "Why you are calling",
    "known_info": "What you know",
    "unknown_info": "What you do not know",
    "task_instructions": "How you behave",
}
_WITH_JUDGE = "They need --tooltalk-judge=MODEL. To do without, import with --no-judge."
_WITHOUT_JUDGE = "Only their key facts are checked, where tau2 lists any."

_PYTEST_INI = """\
[pytest]
tooltalk_plugins = {toolkits}
# tau2 does not fail a task for a false reply. Remove this line to do so.
addopts = --tooltalk-replies=warn
"""

_TOOLS_MODULE = '''\
"""The tools of tau2-bench as toolkits. They run unmodified, from the installed `tau2` package."""

import json
import os
from functools import cache
from importlib import import_module
from pathlib import Path

from pytest_tooltalk import Toolkit, toolkit

DATA = Path(os.environ.get("TAU2_DATA_DIR") or {data})


# The first set-up imports tau2, which can take over a minute on a busy machine.
@toolkit(timeout=300)
def retail():
    return _toolkit("retail", "RetailTools", "RetailDB")


@toolkit(timeout=300)
def airline():
    return _toolkit("airline", "AirlineTools", "FlightDB")


def _toolkit(domain, tools_class, database_class):
    # Otherwise importing tau2 downloads a list of prices, and logs some forty lines.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LOGURU_LEVEL", "ERROR")
    make_tools = getattr(import_module(f"tau2.domains.{{domain}}.tools"), tools_class)
    database = getattr(import_module(f"tau2.domains.{{domain}}.data_model"), database_class)
    tools = make_tools(database.model_validate(_rows(domain)))
    actions, lookups = [], []
    for name, definition in _definitions(make_tools).items():
        acts = tools.tool_type(name) == "write" or name == "{hand_over}"
        (actions if acts else lookups).append((definition, getattr(tools, name)))
    # tau2 gives the assistant any exception as the tool's answer.
    return Toolkit(actions=actions, lookups=lookups, state=tools.db.model_dump, refusals=Exception)


@cache
def _rows(domain):
    return json.loads((DATA / "tau2" / "domains" / domain / "db.json").read_bytes())


@cache
def _definitions(make_tools):
    return {{name: tool.openai_schema for name, tool in make_tools(None).get_tools().items()}}
'''


class ImportedTasks(NamedTuple):
    files: dict[Path, str]
    notes: list[str]
    """How many tasks of each domain were imported, and what was left out."""


def convert(checkout: Path, out: Path, domains: Sequence[str] = (), *, judge: bool = True) -> ImportedTasks:
    """The files of a project in `out`. Each task's calls are run, to find those that the tools refuse.

    Args:
        domains: By default, each one whose database the checkout has.
        judge: False checks a reply for the task's key facts, in place of its assertions in words.
    """
    data = checkout.resolve() / "data"
    folders = {domain: data / "tau2" / "domains" / domain for domain in domains or DOMAINS}
    missing = [domain for domain, folder in folders.items() if not (folder / "db.json").is_file()]
    if missing and (domains or len(missing) == len(folders)):
        advice = "This file is missing. Name a whole checkout of sierra-research/tau2-bench."
        raise BadFile.at(folders[missing[0]] / "db.json", None, advice)
    module = _TOOLS_MODULE.format(data=json.dumps(str(data), ensure_ascii=False), hand_over=_HAND_OVER)
    toolkits: dict[str, Any] = {}
    exec(module, toolkits)
    toolkits["DATA"] = data
    ini = _PYTEST_INI.format(
        toolkits=" ".join(f"tau2_tools:{each}" for each in folders if each not in missing)
    )
    imported = ImportedTasks({out / "pytest.ini": ini, out / "tau2_tools.py": module}, [])
    for domain, folder in folders.items():
        if domain in missing:
            imported.notes.append(f"{domain}: left out, because {shown_path(folder / 'db.json')} is missing.")
            continue
        try:
            _add_domain(imported, folder, out / "conversations" / domain, toolkits[domain], judge)
        except ToolCrash as crash:
            if not isinstance(crash.__cause__, ImportError):
                raise BadFile.at(folder, None, f"{crash}.") from crash
            raise BadOption(
                f"The tools of tau2-bench cannot be imported: {crash.__cause__}. With Python 3.12 or 3.13, "
                f"install them beside this program: pip install -e {shown_path(checkout)}"
            ) from crash
    return imported


def _add_domain(
    imported: ImportedTasks, folder: Path, out: Path, tools: EnvironmentFactory, judge: bool
) -> None:
    tasks, splits = _json(folder / "tasks.json").items(), _json(folder / "split_tasks.json", optional=True)
    imported.files[out / "_policy.md"] = read_text(folder / "policy.md")
    imported.files[out / "_tooltalk.yaml"] = dump(_defaults(tools))
    count = worded = 0
    for task in tasks:
        name = task.name("id")
        if reason := _unsupported(task):
            imported.notes.append(f"{folder.name}: task {name} is left out, because it {reason}.")
            continue
        path = out / f"task_{re.sub(r'[^A-Za-z0-9]', '_', name).zfill(3)}.yaml"
        if path in imported.files:
            raise task.at("id").bad_file("An earlier task has this id. Give each its own.")
        tags = [
            f"split_{split}"
            for split, ids in splits.entries()
            if name in [each.value for each in ids.items()]
        ]
        header = {"description": task.at("description").text("purpose"), "tags": tags}
        criteria = task.at("evaluation_criteria")
        request = {
            "goal": _goal(task.at("user_scenario")),
            "calls": list(_calls(criteria.at("actions").items(), tools)),
            "reply": _reply(criteria, judge),
        }
        imported.files[path] = dump(filled(header) | {"requests": [filled(request)]})
        count += 1
        worded += "judge" in _reply(criteria, judge=True)
    imported.notes.append(f"{folder.name}: imported {count} of {len(tasks)} tasks.")
    if worded:
        advice = _WITH_JUDGE if judge else _WITHOUT_JUDGE
        imported.notes.append(f"{folder.name}: tasks with assertions in words: {worded}. {advice}")


def _json(path: Path, *, optional: bool = False) -> Located:
    if optional and not path.exists():
        return Located(None, path)
    values = [record.value for record in json_records(read_text(path), path)]
    if not values:
        raise BadFile.at(path, 1, "The file is empty. Restore it from the repository.")
    return Located(values[0] if len(values) == 1 else values, path)


def _defaults(tools: EnvironmentFactory) -> Object:
    """tau2 compares databases exactly, so no argument that is stored may pass as free text."""
    rules = {
        name: {"match": dict.fromkeys(tool.compare, "exact")}
        for name, tool in tools.tools.items()
        if tool.action and tool.compare and name != _HAND_OVER
    }
    return filled(
        {
            "now": _NOW,
            "plugins": [tools.name],
            "system": "_policy.md",
            "scoring": "outcome",
            "allowed": [name for name in tools.tools if name == _HAND_OVER],
            "max_exchanges": _LIMIT,
            "max_calls": _LIMIT,
            "rules": rules,
        }
    )


def _basis(criteria: Located) -> list[Json]:
    """The checks that count towards a task's reward."""
    return [each.value for each in criteria.at("reward_basis").items()] or ["DB", "COMMUNICATE"]


def _unsupported(task: Located) -> str | None:
    """None of this occurs in the published retail and airline tasks."""
    criteria = task.at("evaluation_criteria")
    if any(task.at("initial_state").mapping().values()):
        return "has a starting state of its own"
    other_checks = set(_basis(criteria)) - {"COMMUNICATE", "NL_ASSERTION"}
    if criteria.at("actions").value is None or other_checks != {"DB"}:
        return "is not scored by the database and the replies alone"
    if any(action.text("requestor") == "user" for action in criteria.at("actions").items()):
        return "has the user call tools"
    return None


def _goal(scenario: Located) -> str:
    instructions = scenario.at("instructions")
    parts = {"Who you are": scenario.text("persona")}
    if isinstance(instructions.value, str):
        parts["What you want"] = instructions.value
    else:
        parts |= {label: instructions.text(key) for key, label in _GOAL_PARTS.items()}
    # Some tasks fill an unused part with a full stop.
    lines = "\n".join(f"{label}: {text}" for label, text in parts.items() if text.strip(".")).splitlines()
    if not lines:
        raise scenario.bad_file("This task does not say what the user wants. Add `instructions`.")
    return "\n".join(line.rstrip() for line in lines)


def _calls(actions: list[Located], tools: EnvironmentFactory) -> Iterator[Object]:
    """tau2 only compares the databases, so it asks for no look-up, no hand-over and no call that fails."""
    with closing(tools.open(Snapshot({}, _NOW))) as environment:
        for action in actions:
            name, arguments = action.name("name"), action.at("arguments").mapping()
            if name not in tools.tools:
                raise action.bad_file(
                    f"The installed tau2 has no tool {name}. Install this checkout's version."
                )
            call = environment.execute(name, arguments)
            if call.changes or not (call.rejection or name == _HAND_OVER):
                marks = {"optional": not call.changes, "error": bool(call.rejection)}
                yield {"tool": name} | filled({"args": arguments} | marks)


def _reply(criteria: Located, judge: bool) -> Object:
    basis = _basis(criteria)
    facts, assertions = (
        [str(each.value) for each in criteria.at(key).items()]
        for key in ("communicate_info", "nl_assertions")
    )
    judged = "NL_ASSERTION" in basis and assertions
    mentioned = "COMMUNICATE" in basis or (judged and not judge)
    return filled({"mentions": mentioned and facts, "judge": judge and judged})
