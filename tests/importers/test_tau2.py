"""`tooltalk import tau2`, on a small look-alike of tau2-bench: a bakery in the place of its retail domain."""

import json

import pytest
import yaml

from support.commands import run

DATA_MODEL = """
from pydantic import BaseModel

class Cake(BaseModel):
    status: str
    reason: str | None = None

class RetailDB(BaseModel):
    cakes: dict[str, Cake]
"""

TOOLS = """
from types import SimpleNamespace

ARGUMENTS = {"get_cake": ["cake_id"], "cancel_cake": ["cake_id", "reason"]}
ARGUMENTS["transfer_to_human_agents"] = ["summary"]

class RetailTools:
    def __init__(self, db):
        self.db = db

    def get_cake(self, cake_id):
        return self.db.cakes[cake_id]

    def cancel_cake(self, cake_id, reason):
        cake = self.get_cake(cake_id)
        if cake.status != "ordered":
            raise ValueError("It is in the oven")
        cake.status, cake.reason = "cancelled", reason
        return cake

    def transfer_to_human_agents(self, summary):
        return "A baker will be with you."

    def tool_type(self, name):
        return "write" if name == "cancel_cake" else "read"

    def get_tools(self):
        def definition(name):
            schema = {"properties": dict.fromkeys(ARGUMENTS[name], {"type": "string"})}
            return {"type": "function", "function": {"name": name, "parameters": schema}}

        return {name: SimpleNamespace(openai_schema=definition(name)) for name in ARGUMENTS}
"""


def task(name, actions, **criteria):
    instructions = {
        "reason_for_call": "You have too much cake.",
        "known_info": "You are Ada.",
        "task_instructions": ".",
    }
    listed = [{"name": tool, "arguments": arguments} for tool, arguments in actions]
    return {
        "id": name,
        "user_scenario": {"persona": None, "instructions": instructions},
        "initial_state": None,
        "evaluation_criteria": {"actions": listed, "reward_basis": ["DB", "NL_ASSERTION"]} | criteria,
    }


LOOK = ("get_cake", {"cake_id": "1"})
CANCEL = ("cancel_cake", {"cake_id": "1", "reason": "no longer needed"})
REFUSED = ("cancel_cake", {"cake_id": "2", "reason": "no longer needed"})
HAND_OVER = ("transfer_to_human_agents", {"summary": "Too late."})
WORDS = {"communicate_info": ["cancelled"], "nl_assertions": ["Says that it is cancelled."]}
TASKS = [
    task("0", [LOOK, ("get_cake", {"cake_id": "9"}), CANCEL]),
    task("1", [LOOK, REFUSED, HAND_OVER]),
    task("2", [CANCEL], **WORDS),
    task("3", [CANCEL], **WORDS, reward_basis=["DB", "COMMUNICATE"]),
    task("4", [CANCEL], reward_basis=["ENV_ASSERTION"]),
]


@pytest.fixture
def command(tmp_path):
    """Runs `tooltalk` or `pytest` beside a checkout whose package is installed."""
    cakes = {"1": {"status": "ordered"}, "2": {"status": "baking"}}
    files = {
        "src/tau2/__init__.py": "",
        "src/tau2/domains/retail/data_model.py": DATA_MODEL,
        "src/tau2/domains/retail/tools.py": TOOLS,
        "data/tau2/domains/retail/db.json": json.dumps({"cakes": cakes}),
        "data/tau2/domains/retail/policy.md": "Cancel no cake that is in the oven.\n",
        "data/tau2/domains/retail/tasks.json": json.dumps(TASKS),
        "data/tau2/domains/retail/split_tasks.json": json.dumps({"test": ["0"]}),
    }
    for name, text in files.items():
        (path := tmp_path / "checkout" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return lambda *words: run(
        *words, cwd=tmp_path, PYTHONPATH=str(tmp_path / "checkout/src"), TAU2_DATA_DIR=""
    )


IMPORT = ("tooltalk", "import", "tau2", "checkout", "out")


def written(tmp_path, name):
    return yaml.safe_load((tmp_path / f"out/conversations/retail/{name}.yaml").read_text())


def test_tasks_become_dialogues_that_ask_for_what_tau2_scores(command, tmp_path):
    said = command(*IMPORT).stdout
    assert "retail: imported 4 of 5 tasks" in said
    assert "task 4 is left out, because it is not scored by the database" in said
    assert "airline: left out" in said
    look, cancel = ({"tool": tool, "args": args} for tool, args in (LOOK, CANCEL))
    goal = "Why you are calling: You have too much cake.\nWhat you know: You are Ada."
    assert written(tmp_path, "task_000") == {
        "tags": ["split_test"],
        "requests": [{"goal": goal, "calls": [look | {"optional": True}, cancel]}],
    }
    refused, judged, mentioned = (written(tmp_path, f"task_00{n}")["requests"][0] for n in (1, 2, 3))
    assert refused["calls"] == [look | {"optional": True}]
    assert judged["reply"] == {"judge": WORDS["nl_assertions"]}
    assert mentioned["reply"] == {"mentions": ["cancelled"]}
    assert written(tmp_path, "_tooltalk")["rules"] == {"cancel_cake": {"match": {"reason": "exact"}}}


def test_the_project_passes_check_and_the_oracle_but_not_an_idle_assistant(command, tmp_path):
    command(*IMPORT, "--no-judge")
    assert written(tmp_path, "task_002")["requests"][0]["reply"] == {"mentions": ["cancelled"]}
    checked = command("tooltalk", "check", "out")
    assert checked.returncode == 0, checked.stdout
    assert "4 passed" in command("pytest", "out", "--tooltalk-model=oracle").stdout
    (tmp_path / "out/idle.py").write_text("def agent(turn): return 'I cannot help with that.'")
    idle = command("pytest", "out", "--tooltalk-agent=idle:agent", "-rp").stdout
    assert "3 failed, 1 passed" in idle
    assert "task_001" in idle.partition("\nPASSED")[2]


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("src/tau2/__init__.py", "import absent", "pip install -e checkout"),
        ("data/tau2/domains/retail/db.json", None, "Name a whole checkout"),
        ("data/tau2/domains/retail/db.json", "version https://git-lfs", "JSONDecodeError"),
        ("data/tau2/domains/retail/tasks.json", json.dumps(TASKS)[:90], "cut off"),
        ("data/tau2/domains/retail/tasks.json", json.dumps(TASKS[:1] * 2), "An earlier task has this id"),
        ("data/tau2/domains/retail/tasks.json", json.dumps([task("0", [("bake", {})])]), "has no tool bake"),
    ],
    ids=["not installed", "no database", "bad database", "cut off", "repeated id", "other version"],
)
def test_a_checkout_that_cannot_be_used_says_why(command, tmp_path, name, text, advice):
    path = tmp_path / "checkout" / name
    path.write_text(text) if text else path.unlink()
    done = command(*IMPORT)
    assert advice in done.stdout
    assert done.returncode and "Traceback" not in done.stdout and not (tmp_path / "out").exists()
