"""The page in headless Chromium. Every test also fails on a script error, a policy breach or a request."""

import pytest

from pytest_tooltalk.printable import printable
from pytest_tooltalk.reports.html.page import report_html

from support.browser import chromium, watched_page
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


def opened(page, name):
    page.locator("dialog[open] h2", has_text=name).wait_for()
    return page.locator("dialog")


def names(page):
    return page.locator(".row b").all_inner_texts()


def test_it_opens_with_the_verdict_and_the_run_in_most_trouble(show):
    page = show(full_report())
    assert page.inner_text("h1") == "FAILED"
    assert page.inner_text(".run .title >> nth=0").split("\n") == ["sloppy", "stand-in, not a model"]
    assert "95% interval" in page.inner_text(".scores")
    assert "Missed" in page.inner_text(".gates") and "Newly failing: 8" in page.inner_text(".baseline")
    page.click(".tab >> text=large")
    page.wait_for_selector(".run h2 >> text=large")
    assert page.locator(".stand-in").count() == 0


def test_errors_and_a_partial_run_are_not_shown_as_wrong_answers(show):
    page = show(report(records("PE"), partial="The budget was spent."))
    assert page.inner_text("h1") == "NOT FULLY SCORED"
    assert "This run is partial" in page.inner_text(".verdict")
    assert "The endpoint answered 503." in page.inner_text(".errors")
    page.click(".row >> nth=0")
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
    assert '+ alarms.a1 = {"time": "06:30:00"}' in chat.inner_text()
    chat.locator(".related a >> nth=0").click()
    assert opened(page, "c06 · repeat 1").locator("mark").count() == 0
    page.go_back()
    assert opened(page, "c06 · repeat 2").locator(".why").is_visible()


def test_a_link_to_nothing_says_so(show):
    assert show(full_report(), "#conversation=gone%").get_by_role("alert").is_visible()


def test_a_live_dialogue_shows_fixes_and_the_rubric(show):
    chat = opened(show(full_report(), "#conversation=conversations/plan.yaml::plan"), "plan")
    assert chat.locator(".draft del").all_inner_texts() == ["Wake me."] * 3
    assert "leak" in chat.locator(".draft").first.inner_text()
    assert "clarity\t5 of 5" in chat.locator(".rubric").inner_text()


def test_search_and_filters_narrow_the_list(show):
    kayak = record(
        "kayak", turns=[turn(exchanges=[exchange(reply="Your Paddle is ready.")])], plugins=["boats"]
    )
    page = show(report([*records("PEF"), kayak]))
    assert names(page) == ["c02", "c01", "c00", "kayak"]
    page.fill("input", "ready paddle")
    assert names(page) == ["kayak"]
    page.click(".chart button >> text=alarm")
    assert names(page) == ["c02", "c01", "c00"]
    page.get_by_label("Status").select_option("error")
    assert names(page) == ["c01"]


def test_a_long_list_is_drawn_in_pages(show):
    page = show(report(records("P" * 130)))
    assert len(names(page)) == 100
    page.click(".more")
    assert len(names(page)) == 130 and page.is_hidden(".more")


def test_the_keyboard_is_enough(show):
    page = show(report(records("FFF")))
    for key in ("j", "j", "k", "Enter"):
        page.keyboard.press(key)
    opened(page, "c00")
    page.keyboard.press("j")
    opened(page, "c01")
    page.keyboard.press("Escape")
    page.wait_for_selector(".row:focus >> text=c01")
    assert page.url.endswith("#run=model")
    page.keyboard.type("/c02")
    assert names(page) == ["c02"]


def test_the_theme_follows_the_system_until_it_is_switched(show):
    page = show(full_report())

    def background():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    page.emulate_media(color_scheme="dark")
    assert background() != light
    page.click("text=Theme")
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
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.click(".row")
    assert opened(page, long).locator(".chat").evaluate("chat => chat.scrollWidth") == 360


def poisoned(value, key=None):
    """Every text that a file, a user or a model can choose, made hostile."""
    if isinstance(value, dict):
        free = key in ("args", "by_tag", "by_plugin", "settings", "causes")
        return {name + HOSTILE * free: poisoned(member, name) for name, member in value.items()}
    if isinstance(value, list):
        return [poisoned(member, key) for member in value]
    return value + HOSTILE if isinstance(value, str) and key not in ("status", "operator") else value


def test_foreign_text_stays_visible_text(show):
    page = show(poisoned(full_report()))
    page.click(".row >> text=plan")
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
