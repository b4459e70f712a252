"""The page in headless Chromium. Every test also fails on a script error, a policy breach or a request."""

import pytest

from pytest_tooltalk.printable import printable
from pytest_tooltalk.reports.html.page import report_html

from support.browser import card, chromium, listed, opened, sideways_scrollers, watched_page
from support.records import call, exchange, full_report, record, records, report, run_input, turn

HOSTILE = '</script><!--<img src=x onerror="alert(1)">\x00\x1b[31m\r\x85\u202e\ud800 😀 &amp;'


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def show(browser, tmp_path):
    with watched_page(browser) as page:

        def show(made, fragment=""):
            path = tmp_path / "report.html"
            path.write_text(report_html(made), encoding="utf-8")
            page.goto(path.as_uri() + fragment)
            return page

        yield show


def closed(page):
    page.keyboard.press("Escape")
    page.wait_for_function("() => !location.hash.includes('conversation=')")


def two_runs():
    """Of the three that `a` fails, `b` passes the middle one."""
    tagged = [each | {"tags": ["hard"]} for each in records("FFFP", prefix="h")]
    other = [each | {"tags": ["hard"]} for each in records("FPFP", prefix="h")]
    return report(run_input([*records("FP"), *tagged], "a"), run_input([*records("FP"), *other], "b"))


def test_it_opens_with_the_verdict_and_the_run_in_most_trouble(show):
    page = show(full_report())
    assert page.inner_text("h1") == "FAILED"
    assert page.inner_text(".run .title >> nth=0").split("\n") == ["sloppy", "stand-in, not a model"]
    assert "95% interval" in page.inner_text(".scores")
    assert "missed" in card(page, "Gates").inner_text()
    assert "newly failing: 8 conversations" in card(page, "The baseline").inner_text()
    page.click(".tab >> text=large")
    page.wait_for_selector(".run h2 >> text=large")
    assert page.locator(".stand-in").count() == 0


def test_errors_and_a_partial_run_are_not_shown_as_wrong_answers(show):
    page = show(report(records("PE"), partial="The budget was spent."))
    assert page.inner_text("h1") == "NOT FULLY SCORED"
    assert "This run is partial" in page.inner_text(".verdict")
    assert "The endpoint answered 503." in page.inner_text(".card.error")
    page.click(".entry >> nth=0")
    assert "An error, not a wrong answer" in opened(page, "c01").inner_text()
    assert page.locator(".failed").count() == 0


@pytest.mark.parametrize("runs", [(), ([],)], ids=["no runs", "no conversations"])
def test_an_empty_report_says_so(show, runs):
    page = show(report(*runs))
    page.keyboard.type("jk/")
    assert page.inner_text("h1") == "NOTHING SCORED"


def test_a_link_names_the_run_the_conversation_and_the_repeat(show):
    page = show(full_report(), "#run=large&conversation=conversations/c06.yaml::c06&repeat=2")
    chat = opened(page, "c06 · repeat 2")
    assert chat.locator("mark").all_inner_texts() == ['"06:30:00"', '"18:30:00"']
    chat.locator(".comparisons a >> nth=0").click()
    page.reload()
    assert opened(page, "c06 · repeat 1").locator("mark").count() == 0
    chat.locator(".comparisons a >> nth=0").click()
    assert opened(page, "c06 · repeat 2").locator(".why").is_visible()


def test_a_link_to_nothing_says_so(show):
    assert show(full_report(), "#conversation=gone%").get_by_role("alert").is_visible()


def test_search_and_filters_narrow_the_list(show):
    kayak = record(
        "kayak", turns=[turn(exchanges=[exchange(reply="Your Paddle is ready.")])], plugins=["boats"]
    )
    page = show(report([*records("PEF"), kayak]))
    assert listed(page) == ["c02", "c01", "c00", "kayak"]
    page.fill("input", "ready paddle")
    assert listed(page) == ["kayak"]
    page.click(".chart a >> text=alarm")
    assert listed(page) == ["c02", "c01", "c00"]
    page.get_by_label("Status").select_option("error")
    assert listed(page) == ["c01"]


def test_filters_combine_and_outlive_a_reload_a_tab_and_a_comparison(show):
    page = show(two_runs())
    page.get_by_label("Filter by status").select_option("failed")
    page.get_by_label("Filter by tag").select_option("hard")
    page.fill("input", "wake me")
    assert page.evaluate("location.hash") == "#status=failed&tag=hard&search=wake+me"
    page.reload()
    assert (listed(page), page.input_value("input")) == (["h00", "h01", "h02"], "wake me")
    page.click(".entry")
    page.click(".comparisons a")
    opened(page, "h00 · b")
    closed(page)
    assert listed(page) == ["h00", "h01", "h02"]
    assert "tag=hard" in page.get_attribute(".tab >> text=b", "href")
    page.click(".tab >> text=b")
    assert listed(page) == ["h00", "h02"]
    page.click("text=Clear the filters")
    assert len(listed(page)) == 6


def test_a_filter_that_this_run_has_no_match_for_stays_in_view(show):
    page = show(two_runs(), "#cause=loop")
    assert (listed(page), page.get_by_label("Filter by cause").input_value()) == ([], "loop")


def test_after_a_comparison_next_goes_on_from_the_same_place(show):
    page = show(two_runs(), "#run=a&status=failed")
    page.click(".entry >> text=h01")
    page.click(".comparisons a")
    assert opened(page, "h01 · b").locator("header .badge").first.inner_text().endswith("Passed")
    page.click("dialog >> text=Next")
    assert opened(page, "h02").locator("h2").inner_text() == "h02"


def test_closed_conversations_leave_nothing_in_the_history(show):
    page = show(two_runs(), "#run=b")
    page.click(".tab >> text=a")
    for name in ("h00", "h01"):
        page.click(f".entry >> text={name}")
        page.keyboard.press("j")
        page.click(".comparisons a")
        closed(page)
    page.go_back()
    page.wait_for_selector(".run h2 >> text=b")
    page.click(".entry")
    page.go_back()
    page.wait_for_selector("dialog", state="hidden")
    assert page.evaluate("location.hash") == "#run=b"


def test_in_a_long_value_only_the_part_that_differs_is_marked(show):
    letter = "Dear Ann, thank you for your patience. The lamp ships on {}, and the rug follows."
    wanted = {
        "tool": "AddAlarm",
        "args": {"time": letter.format("Monday")},
        "optional": False,
        "found": False,
    }
    made = exchange(calls=[call(args={"time": letter.format("next Friday")}, matched=False)])
    page = show(
        report([record(status="failed", turns=[turn("failed", expected=[wanted], exchanges=[made])])])
    )
    page.click(".entry")
    assert page.locator("mark").all_inner_texts() == ["Monday,", "next Friday,"]
    assert letter.format("next Friday") in page.text_content(".actual dd")


def test_an_extra_lookup_takes_one_line_until_it_is_opened(show):
    lookup = call(tool="FindAlarms", action=False, matched=False, changes=[])
    page = show(report([record(turns=[turn(exchanges=[exchange(calls=[lookup, call()])])])]))
    page.click(".entry")
    assert page.locator(".pair").count() == 1
    page.click('text=Extra look-up: FindAlarms("06:30:00")')
    page.wait_for_selector(".lookup .pair")


def test_a_long_list_is_drawn_in_pages(show):
    page = show(report(records("P" * 130)))
    assert len(listed(page)) == 100
    page.click(".more")
    assert len(listed(page)) == 130 and page.is_hidden(".more")


def test_the_keyboard_is_enough(show):
    page = show(report(records("FFF")))
    for key in ("j", "j", "k", "Enter"):
        page.keyboard.press(key)
    opened(page, "c00")
    page.keyboard.press("j")
    opened(page, "c01")
    closed(page)
    page.wait_for_selector(".entry:focus >> text=c01")
    page.keyboard.type("/c02")
    assert listed(page) == ["c02"]


def test_the_theme_follows_the_system_until_it_is_switched_and_is_then_remembered(show):
    page = show(full_report())

    def background():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    page.emulate_media(color_scheme="dark")
    assert background() != light
    page.click("text=Theme")
    page.reload()
    assert background() == light


def test_nothing_is_wider_than_a_phone(show):
    long = "x" * 300
    wordy = turn("failed", exchanges=[exchange(reply=long, calls=[call(tool=long, args={long: long})])])
    made = full_report()
    made["runs"][1] |= report(run_input([record(long, "failed", turns=[wordy], tags=[long])], long))["runs"][
        0
    ]
    page = show(made)
    page.set_viewport_size({"width": 360, "height": 700})
    for tab in range(2):
        page.click(f".tab >> nth={tab}")
        page.wait_for_selector(f".tab:nth-child({tab + 1})[aria-current]")
        assert sideways_scrollers(page) == []
    page.click(".entry")
    opened(page, long)
    assert sideways_scrollers(page) == []


def poisoned(value, key=None):
    """Every text that a file, a user or a model can choose, made hostile."""
    if isinstance(value, dict):
        free = key in ("args", "by_tag", "by_plugin", "actual", "after", "settings", "causes")
        return {name + HOSTILE * free: poisoned(member, name) for name, member in value.items()}
    if isinstance(value, list):
        return [poisoned(member, key) for member in value]
    return (
        value + HOSTILE if isinstance(value, str) and key not in ("status", "operator", "finding") else value
    )


def test_foreign_text_stays_visible_text(show):
    made = full_report()
    made["runs"][1]["conversations"][-2]["turns"][1] |= {
        "differences": [{"path": ["alarms", "a1"], "expected": {"time": "6"}, "actual": {"time": "7"}}],
        "unverified": [{"call": 0, "text": "Wake"}],
    }
    page = show(poisoned(made))
    page.click(".entry >> text=plan")
    chat = opened(page, "plan")
    assert chat.locator(".user p").first.text_content() == "Wake me at 6:30." + printable(HOSTILE)
    everything = "".join(page.locator("main, dialog, footer").all_text_contents())
    assert printable(everything) == everything
    assert page.locator("img").count() == 0


def test_the_policy_refuses_markup_and_other_scripts(browser, tmp_path):
    path = tmp_path / "report.html"
    path.write_text(report_html(report([])) + "<script>document.title = 'ran'</script>", encoding="utf-8")
    with browser.new_page(offline=True) as page:
        page.goto(path.as_uri())
        assert page.title().startswith("NOTHING SCORED")
        with pytest.raises(Exception, match="TrustedHTML"):
            page.evaluate("document.body.innerHTML = '<b>'")
