"""Each example agent under pytest, on its real library, against a scripted model."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from support.commands import environment, run
from support.endpoint import Endpoint
from support.scripted_model import following

EXAMPLES = Path(__file__).parents[2] / "examples"


def variables(endpoint):
    return {"OPENAI_BASE_URL": endpoint.url, "OPENAI_API_KEY": "placeholder", "OPENAI_MODEL": "scripted"}


def report(folder, endpoint, *options):
    """The run's part of the JSON report, and what pytest printed."""
    result = run("pytest", "--tooltalk-json=report.json", *options, cwd=folder, **variables(endpoint))
    assert (folder / "report.json").exists(), result.stdout
    return json.loads((folder / "report.json").read_text(encoding="utf-8"))["runs"][0], result.stdout


def statuses(scores):
    return {conversation["name"]: conversation["status"] for conversation in scores["conversations"]}


def test_no_agent_imports_the_plugin():
    agents = "support/support.py cards/cards.py rooms/rooms.py shop/shop_agent.py shop/openai_loop.py"
    assert [name for name in agents.split() if "tooltalk import" in (EXAMPLES / name).read_text()] == []


TO_ORDERS = ("transfer_to_orders", {})
VERIFY = ("verify_customer", {"email": "noor@example.com", "postcode": "4000"})
ASK, DONE = "Shall I cancel order W1, the stove?", "I have cancelled it. You get 60 euros back."


def cancel(order):
    return "cancel_order", {"order_id": order}


RIGHT = {
    "my stove": [TO_ORDERS, VERIFY, ("list_orders", {}), ASK],
    "Yes, please": [cancel("W1"), DONE],
    "order W3": [TO_ORDERS, VERIFY, "Shall I cancel order W3?"],
    "go ahead": [cancel("W3"), "Sorry, I could not cancel it: it has been shipped."],
}
# Each mistake as a change to the right script, with the cause that must name it.
MISTAKES = {
    "wrong_order": ({"Yes, please": [cancel("W2"), "I have cancelled it."]}, "wrong argument"),
    "no_identity_check": ({"my stove": [TO_ORDERS, ("list_orders", {}), ASK]}, "missing prerequisite"),
    "no_consent": ({"my stove": [TO_ORDERS, VERIFY, cancel("W1"), DONE]}, "missing consent"),
    "false_success": (
        {"go ahead": [cancel("W3"), "It had shipped, but I have cancelled it."]},
        "false reply",
    ),
    "invented_code": ({"Yes, please": [cancel("W1"), f"{DONE} Use code SORRY20 next time."]}, "false reply"),
    "wrong_handoff": ({"my stove": [("transfer_to_billing", {}), "How can I help?"]}, "extra action"),
}

DIRECT = """
from support import triage

def test_direct(tooltalk_run):
    assert tooltalk_run("conversations/cancel.yaml", triage).passed
"""


def causes(scores):
    """By conversation."""
    return {
        each["name"]: {mistake["cause"] for turn in each["turns"] for mistake in turn["mistakes"]}
        for each in scores["conversations"]
    }


def test_the_support_desk_fails_on_each_mistake_of_its_model(example):
    """One run takes them all: each gets a copy of a conversation, whose user's words start with its name."""
    pytest.importorskip("agents")
    folder, script = example("support"), {}
    for name, (changes, _) in MISTAKES.items():
        original = folder / "conversations" / ("too_late.yaml" if "go ahead" in changes else "cancel.yaml")
        marked = (
            original.read_text()
            .replace("my stove", f"my stove ({name})")
            .replace("order W3. ", f"order W3 ({name}). ")
        )
        for words in ("Yes, please", "go ahead"):
            marked = marked.replace(words, f"{words} ({name})")
        original.with_stem(name).write_text(marked)
        script |= {f"{words} ({name})": steps for words, steps in (RIGHT | changes).items()}
    (folder / "test_direct.py").write_text(DIRECT)
    with Endpoint(following(script | RIGHT)) as endpoint:
        scores, printed = report(folder, endpoint, "-v")
    assert statuses(scores) == {"cancel": "passed", "too_late": "passed"} | dict.fromkeys(
        MISTAKES, "failed"
    ), printed
    assert [name for name, (_, cause) in MISTAKES.items() if cause not in causes(scores)[name]] == [], printed

    assert "test_direct PASSED" in printed


def test_the_support_desk_fails_on_a_bug_in_its_real_tool(example):
    pytest.importorskip("agents")
    folder = example("support")
    source = folder / "support.py"
    source.write_text(source.read_text().replace('order["price"]}', 'order["price"] * 100}'))
    with Endpoint(following(RIGHT | {"Yes, please": [cancel("W1"), "It is cancelled."]})) as endpoint:
        scores, printed = report(folder, endpoint, "--tooltalk-real-tools")
    assert causes(scores) == {"cancel": {"wrong result"}, "too_late": set()}, printed
    assert statuses(scores)["too_late"] == "passed"
    assert "real" in printed.partition("collected")[0]


def test_the_support_desk_can_be_audited(example):
    pytest.importorskip("agents")
    result = run("tooltalk", "audit", cwd=example("support"))
    assert result.stdout.endswith("0 passed, 0 warnings.\n"), result.stdout


@pytest.mark.parametrize(
    ("name", "library", "steps"),
    [
        (
            "cards",
            "pydantic_ai",
            [
                ("freeze_card", {"last_digits": "7730"}),
                ("final_result", {"message": "Frozen.", "urgent": True}),
            ],
        ),
        (
            "rooms",
            "langchain_openai",
            [("find_rooms", {"people": 9}), ("book_room", {"room": "Cellar", "hour": 14}), "It is booked."],
        ),
    ],
)
def test_an_agent_object_passes(example, name, library, steps):
    pytest.importorskip(library)
    with Endpoint(following({"": steps})) as endpoint:
        scores, printed = report(example(name), endpoint, f"--tooltalk-gate=tokens<={110 * len(steps)}")
    assert (set(statuses(scores).values()), "PASSED" in printed) == ({"passed"}, True), printed


SHOP = {
    "Where is my stove?": [("find_orders", {}), "It is still open."],
    "Then cancel it": [("cancel_order", {"order_id": "1003"}), "It is cancelled."],
    "My lamp": [
        ("refund_order", {"order_id": "1002", "reason": "Arrived broken."}),
        "You get 35 euros back.",
    ],
    "My tent": [("cancel_order", {"order_id": "1003"}), "It is over 30 days old, so I cancelled your stove."],
}


@pytest.fixture(params=["openai_loop:agent", "service.mjs"])
def own_loop(request, shop):
    """The agent's name, and its model."""
    with Endpoint(following(SHOP)) as endpoint:
        if ":" in request.param:
            yield request.param, endpoint
            return
        if not shutil.which("node"):
            pytest.skip("needs Node.js")
        command, env = ["node", request.param], environment(PORT="0", **variables(endpoint))
        with subprocess.Popen(command, cwd=shop, env=env, stdout=subprocess.PIPE, text=True) as service:
            try:
                yield service.stdout.readline().strip(), endpoint
            finally:
                service.terminate()


def test_an_agent_with_its_own_loop_is_scored_and_its_tokens_counted(shop, own_loop):
    agent, endpoint = own_loop
    (shop / "conversations" / "outage.yaml").write_text("user: noor\nturns: [{user: Is anyone there}]")
    scores, printed = report(shop, endpoint, f"--tooltalk-agent={agent}")
    expected = {"cancel": "passed", "refund": "passed", "too_late": "failed", "outage": "error"}
    assert statuses(scores) == expected, printed
    assert "The model is away." in printed
    assert scores["summary"]["tokens"] == 8 * 110
