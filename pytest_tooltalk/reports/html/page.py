"""Puts the page together: its styles, its data and its scripts, under a policy that allows nothing else."""

import base64
import hashlib
import json
from collections.abc import Sequence
from importlib import resources
from string import Template

from pytest_tooltalk.reports.figures import verdict_word
from pytest_tooltalk.reports.html.chat import Chat, chat
from pytest_tooltalk.reports.html.overview import Overview, overview
from pytest_tooltalk.reports.report import Report

_STYLES = ("base", "overview", "list", "chat")
# They share one scope. The last one starts the page.
_SCRIPTS = ("dom", "data", "address", "overview", "list", "chat", "main")


def report_html(report: Report) -> str:
    """The same report always gives the same page."""
    style, script = _joined("styles/{}.css", _STYLES), _joined("scripts/{}.js", _SCRIPTS)
    # A line each, so that the browser parses a conversation only when it is wanted.
    chats = (_embedded(chat(record)) for run in report["runs"] for record in run["conversations"])
    return Template(_asset("page.html")).substitute(
        verdict=verdict_word(report["verdict"]),
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
        overview=_embedded(overview(report)),
        chats="\n".join(chats),
    )


def _embedded(data: Chat | Overview) -> str:
    """One line of ASCII with no `<`, so that nothing in it can end its element or open a comment."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def _hash(source: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


def _joined(pattern: str, names: Sequence[str]) -> str:
    return "\n".join(_asset(pattern.format(name)) for name in names)


def _asset(path: str) -> str:
    return resources.files(__package__).joinpath(path).read_text(encoding="utf-8")
