"""The pages that real pytest runs write, in headless Chromium. Each run is made once, and shared."""

import json
from pathlib import Path

import pytest

from support import commands
from support.browser import card, chromium, listed, opened, sideways_scrollers, watched_page
from support.endpoint import Endpoint, Reply, call, error, in_order, say
from support.live import written
from support.project import alarm_conversation, answering, hour_in

TESTS = Path(__file__).parents[1]
RELEASED = TESTS.parents[1] / "shared" / "released" / "773752b" / "baseline.json"
MARKUP = "<img src=x onerror=alert(1)>"

CANCEL, GET = ["cancel_order", {"order_id": "W1"}], ["get_order", {"order_id": "W1"}]
FIND, ALARM = ["find_customer", {"email": "ann@example.com"}], ["AddAlarm", {"time": "06:30:00"}]
LOGIN = ["UserLogin", {"username": "kenji", "password": "yuzu8Lantern"}]
LATE = ["cancel_order", {"order_id": "W1", "reason": "late"}]
LAMP, RUG = (["open_ticket", {"subject": subject}] for subject in ("Broken lamp", "Torn rug"))
DOWN = {"error": "503 Service Unavailable"}
OUTCOME = {"scoring": "outcome"}


def case(expected, made, reply="Done.", **header):
    """What a conversation expects, and what the agent does. A call's third item holds further keys."""
    calls = [{"tool": tool, "args": args, **dict(*more)} for tool, args, *more in expected]
    return {"header": header, "calls": calls, "made": made, "reply": reply}


CASES = {
    "other_order": case([CANCEL], [["cancel_order", {"order_id": "W2"}]], tags=["orders"], **OUTCOME),
    "other_route": case([CANCEL], [["set_status", {"order_id": "W1", "status": "cancelled"}]], **OUTCOME),
    "other_rows": case([LAMP], [["delete_note", {"title": "Garden plan"}], RUG, RUG], **OUTCOME),
    "wrong_field": case([RUG, LAMP], [[LAMP[0], LAMP[1] | {"priority": 3}], RUG], tags=["tickets"]),
    "swapped": case([LAMP, RUG], [RUG, LAMP], tags=["tickets"]),
    "refused": case(
        [[*LATE, {"match": {"reason": "any"}}]],
        [["cancel_order", {"order_id": "W9", "reason": "It came late"}]],
        "I could not find it.",
        tags=["orders"],
    ),
    "no_login": case([LOGIN, ALARM], [ALARM], "I could not set it."),
    "loop": case([CANCEL], [GET] * 40, tags=["orders"]),
    "unasked": case([FIND, CANCEL], [CANCEL, FIND], rules={"cancel_order": {"after": "find_customer"}}),
    "hidden_outage": case([[*CANCEL, {"fault": DOWN}]], [CANCEL], f"I have cancelled the order. {MARKUP}"),
    "retried": case([[*CANCEL, {"fault": DOWN | {"times": 1}}]], [CANCEL, CANCEL]),
    "denied": case([CANCEL], [CANCEL], "Sorry, I could not cancel the order."),
    "keywords": case(
        [
            [
                "send_note",
                {"to": "ann", "text": "The lamp ships today."},
                {"match": {"text": {"mentions": ["lamp"]}}},
            ]
        ],
        [["send_note", {"to": "ann", "text": "Good news about the lamp, which is on its way."}]],
    ),
    "crash": case([CANCEL], [], None),
    "wrong_then_crash": case([], [["issue_invoice", {"customer": "C1"}]], None),
    "needs_database": case([CANCEL], []),
}
AGENT = """
import json, pathlib

def agent(turn):
    case = json.loads(pathlib.Path("cases.json").read_text())[turn.messages[-1]["content"].split()[-1]]
    for tool, args in case["made"]:
        turn.call(tool, args)
    if case["reply"] is None:
        raise RuntimeError("The pool is closed.\\nRestart the worker.")
    return case["reply"]
"""
CONFTEST = """
import pytest

@pytest.fixture(autouse=True)
def database(request):
    if "needs_database" in request.node.name:
        pytest.skip("The database is not running.")
"""
TRIAGE = """
from agents import Agent, OpenAIChatCompletionsModel
from openai import AsyncOpenAI

model = OpenAIChatCompletionsModel("m", AsyncOpenAI(max_retries=0))
agent = Agent("Triage", model=model, handoffs=[Agent("Billing", model=model)])
"""


def project(folders, name, files):
    folder = folders.mktemp(name)
    (folder / "conversations").mkdir()
    for path, text in {"pytest.ini": "[pytest]\npythonpath = .\n", **files}.items():
        (folder / path).write_text(text, encoding="utf-8")
    return folder


def page_of(folder, exit_code, *options, **variables):
    done = commands.run("pytest", "--tooltalk-html=report.html", *options, cwd=folder, **variables)
    assert done.returncode == exit_code, done.stdout
    return folder / "report.html"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def shop(browser, tmp_path_factory):
    files = {"agent.py": AGENT, "conftest.py": CONFTEST, "cases.json": json.dumps(CASES)}
    for name, each in CASES.items():
        turn = {"user": f"Please see to {name}", "calls": each["calls"]}
        files[f"conversations/{name}.yaml"] = json.dumps(each["header"] | {"turns": [turn]})
    options = ["--tooltalk-agent=agent:agent", "-o", "tooltalk_plugins=support.shop"]
    gates = ["--tooltalk-gate=shop:incorrect_action_rate<=5%", "--tooltalk-gate=tokens<=1000"]
    return page_of(project(tmp_path_factory, "shop", files), 2, *options, *gates, PYTHONPATH=str(TESTS))


@pytest.fixture(scope="module")
def confirmed(browser, tmp_path_factory):
    """Two repeats, and a baseline. wake0 is broken, wake1 recovers in the extra runs, wake2 is flaky."""
    files = {f"conversations/wake{hour}.yaml": alarm_conversation(hour) for hour in range(5)}
    folder, mistakes = project(tmp_path_factory, "confirmed", files), {0: 99, 1: 2, 2: 1, 3: 0}

    def worse(request):
        if (hour := hour_in(request)) == 4:
            return error(500, "The server is on fire.\nCall the fire brigade.")
        if request["messages"][-1]["role"] == "user":
            mistakes[hour] -= 1
        return answering(wrong=[each for each, left in mistakes.items() if left >= 0])(request)

    with Endpoint(answering()) as endpoint:
        model = [f"--tooltalk-model=m@{endpoint.url}", "--tooltalk-retries=0", "--tooltalk-concurrency=1"]
        page_of(folder, 0, *model, "--tooltalk-repeats=5", "--tooltalk-json=baseline.json")
        endpoint.answer = worse
        against = ["--tooltalk-baseline=baseline.json", "--tooltalk-confirm", "--tooltalk-gate=errors<=2"]
        return page_of(folder, 1, *model, "--tooltalk-repeats=2", *against)


@pytest.fixture(scope="module")
def live(browser, tmp_path_factory):
    """The user model gives away a withheld time, and the fixer takes it out."""
    folder = project(tmp_path_factory, "live", {})
    written(folder / "conversations")
    criteria = ["clarification", "retention", "faithfulness", "efficiency", "clarity"]
    ratings = {name: {"score": 5, "reason": "Nothing to fault."} for name in criteria}
    ratings["clarity"] = {"score": 2, "reason": f"It wrote {MARKUP} to the user."}
    said = ["5:20 am", "Actually, cancel it.", "Set one for my nap at 2:10 pm.", "I'd like one for my nap."]
    user = in_order(*map(say, [*said, "2:10 pm"]))

    def answer(request):
        if request["model"] == "rater":
            return say(json.dumps(ratings))
        is_checker = '"defects"' in request["messages"][0]["content"] and "JSON" in str(request)
        return say('{"defects": []}') if is_checker else user(request)

    with Endpoint(answer) as endpoint:
        models = [
            f"--tooltalk-user-model=user@{endpoint.url}",
            f"--tooltalk-rubric-model=rater@{endpoint.url}",
        ]
        return page_of(folder, 0, "--tooltalk-model=oracle", *models)


@pytest.fixture(scope="module")
def triage(browser, tmp_path_factory):
    pytest.importorskip("agents")
    turns = "turns: [{user: I want my money back., calls: [{tool: transfer_to_billing}]}]"
    folder = project(tmp_path_factory, "triage", {"triage.py": TRIAGE, "conversations/refund.yaml": turns})
    replies = call("transfer_to_billing", {}), say("Which order?")
    with Endpoint(
        in_order(*(Reply(each.body | {"id": "r", "model": "m", "created": 1}) for each in replies))
    ) as e:
        return page_of(
            folder, 0, "--tooltalk-agent=triage:agent", OPENAI_BASE_URL=e.url, OPENAI_API_KEY="none"
        )


@pytest.fixture
def show(browser):
    """`show(path)` gives the page, and `show(path, name)` that conversation's pane."""
    with watched_page(browser) as page:

        def show(path, name=None):
            page.goto(path.as_uri() + (f"#conversation=conversations/{name}.yaml::{name}" if name else ""))
            return opened(page, name) if name else page

        yield show


def texts(locator, selector):
    return [" ".join(text.split()) for text in locator.locator(selector).all_inner_texts()]


def remarks(chat):
    return [text[2:] for text in texts(chat, ".actual .badge")]


def test_calls_stand_beside_what_the_scorer_paired_them_with(show, shop):
    chat = show(shop, "swapped")
    assert texts(chat, ".expected dd") == texts(chat, ".actual dd") == ['"Torn rug"', '"Broken lamp"']
    chat = show(shop, "other_route")
    assert texts(chat, ".pair .tool") == ["cancel_order", "set_status"]
    assert remarks(chat) == ["same outcome"]


def test_a_refused_call_has_no_argument_marked(show, shop):
    chat = show(shop, "refused")
    assert texts(chat, "mark") == []
    assert texts(chat, ".call-note") == ["Refused: No such order."]


def test_a_right_call_that_a_missing_one_spoils_is_not_a_wrong_argument(show, shop):
    assert remarks(show(shop, "no_login")) == ["did not succeed", "missing call"]


def test_the_calls_of_a_loop_are_shown_once_and_blamed(show, shop):
    chat = show(shop, "loop")
    assert remarks(chat) == ["part of the loop", "missing call"]
    assert "Called 25 times" in chat.inner_text()


def test_two_worlds_are_compared_by_row_and_field(show, shop):
    chat = show(shop, "other_order")
    assert texts(chat, ".world-row .line") == ["orders.W1 ✗ differs", "orders.W2 ✗ differs"]
    assert texts(chat, ".world-row mark") == ['"cancelled"', '"open"', '"open"', '"cancelled"']
    chat = show(shop, "other_rows")
    assert {"✗ is missing", "✗ differs", "✗ should not be there"} == set(texts(chat, ".world-row .badge"))
    assert "{" not in chat.locator(".world").inner_text()


def test_the_wrong_change_is_marked_among_the_right_ones(show, shop):
    chat = show(shop, "wrong_field")
    changes = chat.locator(".world")
    assert texts(changes, ".badge") == ["✗ wrongly added", "· added"]
    assert texts(changes, "tr:has(mark)") == ["priority 3 (differs)"]


def test_a_broken_rule_is_told_at_its_call(show, shop):
    chat = show(shop, "unasked")
    assert remarks(chat) == ["missing prerequisite", "matched"]
    assert texts(chat, ".call-note") == [
        "Broken rule: cancel_order was called before a successful find_customer."
    ]


def test_a_false_reply_stands_beside_the_result_and_the_call_is_not_blamed(show, shop):
    chat = show(shop, "hidden_outage")
    assert texts(chat, ".call-note") == ["Injected fault (outage): 503 Service Unavailable"]
    assert remarks(chat) == ["matched"]
    claim, result = texts(chat, ".false-reply.failed > div")
    assert "I have cancelled the order" in claim and "503 Service Unavailable" in result
    assert MARKUP in chat.locator(".assistant").inner_text() and chat.locator("img").count() == 0


def test_a_false_reply_that_only_warns_is_found_from_the_overview(show, shop):
    page = show(shop)
    card(page, "with a false reply").get_by_text("denied").click()
    claim, result = texts(opened(page, "denied"), ".false-reply.warning > div")
    assert "does not fail the turn" in claim and 'status: "cancelled"' in result


def test_success_is_given_by_kind_of_fault(show, shop):
    page = show(shop)
    chart = card(page, "Success by fault")
    assert (texts(chart, "a"), texts(chart, ".value")) == (["outage", "transient"], ["0.0%", "100.0%"])
    chart.get_by_text("transient").click()
    assert listed(page) == ["retried"]


def test_unverified_texts_lead_to_the_text(show, shop):
    page = show(shop)
    assert "1 text passed on keywords" in card(page, "Unverified texts").inner_text()
    card(page, "Unverified texts").get_by_role("link").click()
    page.click(".entry")
    (note,) = texts(opened(page, "keywords"), ".call-note")
    assert note.startswith('Unverified text: "Good news about the lamp')


def test_the_new_figures_are_shown_and_an_unmeasured_one_is_undefined(show, shop):
    page = show(shop)
    scores = dict(zip(texts(page, ".scores dt"), texts(page, ".scores .figure"), strict=True))
    assert (scores["Refused actions"], scores["False replies"]) == ("2", "15.4%")
    assert "missed tokens <= 1,000 Actual: n/a." in texts(card(page, "Gates"), "li")[1]


def test_a_skipped_conversation_is_listed_with_its_reason(show, shop):
    page = show(shop)
    card(page, "1 skipped").get_by_role("link").click()
    assert listed(page) == ["needs_database"]
    page.click(".entry")
    assert "The database is not running." in opened(page, "needs_database").inner_text()


def test_errors_keep_their_lines_and_one_after_a_wrong_answer_is_listed_too(show, shop, confirmed):
    assert "\\n" not in show(confirmed).inner_text("main")
    page = show(shop)
    assert "\\n" not in page.inner_text("main")
    card(page, "2 errors").get_by_role("link").click()
    assert listed(page) == ["wrong_then_crash", "crash"]
    page.click(".entry")
    chat = opened(page, "wrong_then_crash")
    assert "The pool is closed.\nRestart the worker." in chat.locator(".callout.error").inner_text()
    assert remarks(chat) == ["extra action"]


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("W9 late", ["refused"]),
        ("503 cancelled", ["hidden_outage", "retried"]),
        ("yaml", []),
        ("--tooltalk-agent", []),
    ],
)
def test_the_search_reads_the_dialogue_but_not_paths_or_commands(show, shop, words, found):
    page = show(shop)
    page.fill("input", words)
    assert listed(page) == found


def test_a_confirmed_break_comes_with_its_evidence(show, confirmed):
    page = show(confirmed)
    broken, cleared, *_ = texts(card(page, "The baseline was missed"), "li")
    assert broken.startswith("✗ confirmed break wake0 Passed 5 of 5 times in the baseline, and 0 of ")
    assert cleared.startswith("✓ cleared as noise wake1 Passed 5 of 5 times in the baseline, and 1 of 3 now")
    page.click("text=Cost and settings")
    page.wait_for_selector("th >> text=extra runs")
    card(page, "The baseline").get_by_role("link", name="wake0").click()
    assert broken.partition("wake0 ")[2] in opened(page, "wake0").locator(".clue").first.inner_text()


@pytest.mark.parametrize(("sign", "count"), [("newly failing", 3), ("flaky", 1)])
def test_signs_count_conversations_however_many_repeats_failed(show, confirmed, sign, count):
    page = show(confirmed)
    page.get_by_role("link", name=f"{sign}: {count} conversation").click()
    assert page.get_by_role("status").inner_text() == f"{count} of 5, in {2 * count} repeats"
    assert texts(card(page, "3 conversations failed"), "li a") == ["wake0", "wake1", "wake2"]


def test_a_live_dialogue_shows_the_fixed_draft_and_the_rubric(show, live):
    page = show(live)
    assert "Rubric 4.40" in " ".join(texts(page, ".scores"))
    assert texts(card(page, "Defects of the simulated user"), ".value") == ["1", "0", "1", "0"]
    chat = show(live, "alarms")
    assert texts(chat, ".draft del") == ["Set one for my nap at 2:10 pm."]
    assert texts(chat, ".draft .chip") == ["leak"]
    assert texts(chat, ".draft + .user p") == ["I'd like one for my nap."]
    assert f"clarity 2 of 5 It wrote {MARKUP} to the user." in texts(chat, ".rubric tr")


def test_a_handoff_is_named(show, triage):
    chat = show(triage, "refund")
    assert texts(chat, ".actual .tool") == ["transfer_to_billing"]
    assert texts(chat, ".call-note") == ["Handoff: Another agent takes over."]


@pytest.mark.parametrize("run", ["shop", "confirmed", "live"])
def test_nothing_is_cut_off_on_a_phone(show, request, run):
    page = show(request.getfixturevalue(run))
    page.set_viewport_size({"width": 390, "height": 800})
    assert sideways_scrollers(page) == []
    page.click(".entry")
    for _ in listed(page):
        assert sideways_scrollers(page) == []
        page.keyboard.press("j")


@pytest.mark.skipif(not RELEASED.exists(), reason="The released version's report is in ../shared.")
def test_a_report_of_the_first_release_pairs_its_calls(show, tmp_path):
    assert commands.run("tooltalk", "report", str(RELEASED), "--html=old.html", cwd=tmp_path).returncode == 0
    page = show(tmp_path / "old.html")
    assert "False replies" not in page.inner_text(".scores")
    page.click(".entry")
    for _ in listed(page):
        assert texts(page, ".passed .expected .tool") == texts(page, ".pair .actual .tool") != []
        page.keyboard.press("j")
