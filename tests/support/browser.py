"""Headless Chromium, for pages on disk."""

import shutil
from contextlib import contextmanager

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def chromium():
    """Skips the test when there is no browser, or nothing to drive it with."""
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("There is no chromium on PATH.")
    api = pytest.importorskip(
        "playwright.sync_api", reason="playwright is not installed: it is in the dev extra."
    )
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


@contextmanager
def watched_page(browser, **options):
    """A page that must raise no error, break no policy and ask for nothing but itself."""
    page, trouble = browser.new_page(offline=True, **options), []
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or trouble.append(request.url))
    try:
        yield page
    finally:
        page.close()
    assert trouble == []


def opened(page, name):
    """The conversation's pane, once it shows the one with this name."""
    page.locator("dialog[open] h2", has_text=name).wait_for()
    return page.locator("dialog")


def listed(page):
    return page.locator(".entry b").all_inner_texts()


def card(page, title):
    return page.locator(".card", has=page.locator("h3", has_text=title))


def sideways_scrollers(page):
    """The parts of the page that are too wide for their place, so that some of them is cut off."""
    parts = page.locator("html, .chat, .scroll, .card, .entry")
    return parts.evaluate_all("all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.innerText)")
