"""tooltalk record: a chat in the terminal that becomes a conversation file."""

import argparse
import io
import os
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from plugins_sim.values import Object, json_text
from pytest_tooltalk.agents.standins import STAND_INS
from pytest_tooltalk.cli.endpoint_options import add_endpoint_options, endpoint_settings, in_own_words
from pytest_tooltalk.cli.project import plugins_of
from pytest_tooltalk.config.parse import text_or_file
from pytest_tooltalk.config.pytest_files import find_configuration, lines
from pytest_tooltalk.conversation.defaults import Defaults
from pytest_tooltalk.conversation.editing import YamlText
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.writer import dump
from pytest_tooltalk.documents.source import read_text
from pytest_tooltalk.errors import BadFile, BadOption, Outage, RunStopped
from pytest_tooltalk.evaluation.runtime import Runtime, loader_for
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.importers.record import UNFINISHED, Recording, recorded_text
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.decision import FAILED, NOT_SCORED, PASSED
from pytest_tooltalk.reports.redaction import Redactor

_HEADER_OPTIONS = {
    "tools": ("FILE", "a catalogue to use in place of the project's plugins"),
    "system": ("TEXT|FILE", "the assistant's instructions"),
    "user": ("NAME", "who is logged in"),
    "now": ("TIME", "the conversation's date and time"),
}
_SESSION_KEYS = ("tooltalk_sessions", "tooltalk_real_tools")
_TRUE = ("y", "yes", "t", "true", "on", "1")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", metavar="OUT", type=Path, help="the .yaml file to write")
    assistant = parser.add_mutually_exclusive_group()
    assistant.add_argument("--model", metavar="NAME[@URL]", help="default: the project's tooltalk_model")
    assistant.add_argument("--agent", help="module:object or a URL; default: the project's tooltalk_agent")
    add("--context", metavar="FACTORY", help="module:function that makes a framework agent's context")
    add("--lines", metavar="FILE", type=Path, help="the user's messages, one a line; a pipe does as well")
    for name, (metavar, summary) in _HEADER_OPTIONS.items():
        add(f"--{name}", metavar=metavar, help=summary)
    existing = parser.add_mutually_exclusive_group()
    existing.add_argument("--append", action="store_true", help="add turns to a file that exists")
    existing.add_argument("--force", action="store_true", help="replace a file that exists")
    add_endpoint_options(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        return _run(arguments)
    except (BadOption, RunStopped) as error:
        raise type(error)(in_own_words(str(error), "agent", "context")) from None


def _run(arguments: argparse.Namespace) -> int:
    start = _start(arguments)
    root, config = find_configuration([arguments.out])
    plugins = plugins_of(root, config)
    agent_name = arguments.agent or (not arguments.model and str(config.get("tooltalk_agent") or ""))
    model = arguments.model or next(iter(lines(config, "tooltalk_model")), "")
    if not agent_name and (not model or model in STAND_INS):
        raise BadOption(
            "Name the assistant with --model NAME or --agent MODULE:OBJECT. A stand-in cannot chat."
        )
    if agent_name == "fixture":
        raise BadOption("This command runs no fixtures. Name the agent with --agent MODULE:OBJECT.")
    prompt = str(config.get("tooltalk_system_prompt") or "")
    settings = replace(
        endpoint_settings(arguments, config, "assistant"),
        agent=agent_name or None,
        context=arguments.context or str(config.get("tooltalk_context") or "") or None,
        system_prompt=text_or_file("tooltalk_system_prompt", prompt, root) if prompt else None,
        sessions=any(str(config.get(key)).lower() in _TRUE for key in _SESSION_KEYS),
    )
    redact = Redactor(settings.key_env.values()).redacted
    with closing(Runtime(settings, root=root)) as runtime:
        agent = runtime.agent(agent_name, root) if agent_name else runtime.model(model)
        loader = loader_for(agent, Loader(plugins))
        appending = arguments.append and arguments.out.exists()
        recording = Recording(arguments.out, start, loader, agent, settings, redact, appending)
        recording.check_start()
        with closing(recording):
            return _Terminal(recording, arguments.lines).chat()


def _start(arguments: argparse.Namespace) -> YamlText:
    """The file before its first new turn."""
    out: Path = arguments.out
    if out.suffix not in (".yaml", ".yml") or out.name.startswith("_") or out.is_dir():
        raise BadOption(f"{out} would not be collected. Name a .yaml file with no leading underscore.")
    header: Object = {}
    for name in _HEADER_OPTIONS:
        value = getattr(arguments, name)
        if value and name in ("tools", "system") and os.path.isfile(value):  # noqa: PTH113 (it may be a text)
            value = Path(os.path.relpath(Path(value).resolve(), out.parent.resolve())).as_posix()
        header |= {name: value} if value else {}
    if out.exists() and arguments.append:
        if header:
            raise BadOption(f"With --append, the file's own keys hold. Remove --{next(iter(header))}.")
        if UNFINISHED in read_text(out):
            raise BadFile.at(
                out, None, "Its last turn is unfinished. Complete it, and remove the comment below it."
            )
        return recorded_text(out)
    if out.exists() and not arguments.force:
        raise BadFile.at(out, None, "This file exists. Pass --append to add turns, or --force to replace it.")
    if not any("scoring" in file.keys for file in Defaults().above(out)):
        header["scoring"] = "outcome"
    out.parent.mkdir(parents=True, exist_ok=True)
    return YamlText(dump(header | {"turns": []}))


def _piped() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="strict")
    try:
        yield from sys.stdin
    except UnicodeDecodeError as error:
        raise BadOption(f"The piped lines are not {error.encoding} text. Convert them.") from None


class _Terminal:
    """Without a terminal, or with a file of lines, nothing is asked and every turn is kept."""

    def __init__(self, recording: Recording, script: Path | None) -> None:
        self._recording, self._script = recording, script
        self._interactive = not script and sys.stdin.isatty()
        self._kept = 0

    def chat(self) -> int:
        code, shown = PASSED, shown_path(self._recording.path)
        try:
            for line in self._lines():
                self._recording.begin(line)
                if code := self._settle(line):
                    break
        except (KeyboardInterrupt, EOFError):
            print()
            code = NOT_SCORED
        if code:
            self._say(f"Stopped. What was typed is in {shown}, where the last turn may be unfinished.")
        elif self._kept:
            self._say(f"Recorded {self._kept} turn{'s' * (self._kept > 1)}. Next: pytest {shown}")
        else:
            self._say("Nothing was recorded.")
        return code or (PASSED if self._kept or self._interactive else NOT_SCORED)

    def _lines(self) -> Iterator[str]:
        if not self._interactive:
            for line in read_text(self._script).split("\n") if self._script else _piped():
                if line := line.lstrip("\ufeff").strip():
                    self._say(f"user: {line}")
                    yield line
            return
        with suppress(ImportError):
            import readline  # noqa: F401 (it gives `input` line editing and a history)
        self._say("Type the user's messages. Ctrl-D or Ctrl-C ends the recording.")
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                if line := input("user: ").strip():
                    yield line
        print()

    def _settle(self, line: str) -> int:
        """Takes a turn until it is kept or dropped. Returns an exit code other than 0 if neither can be."""
        recording = self._recording
        problem, code = self._answer()
        while self._interactive or not problem:
            if problem:
                self._say(f"This turn cannot be kept. {problem}")
            options = "[r]edo, [c]orrect, [d]rop" if problem else "[K]eep, [r]edo, [c]orrect, [d]rop"
            match input(f"{options}? ").strip().lower()[:1] if self._interactive else "k":
                case "" | "k" if not problem:
                    recording.keep()
                    self._kept += 1
                    return PASSED
                case "c":
                    self._edit()
                    problem = recording.flaw()
                case "r" | "d" as choice:
                    try:
                        if choice == "d":
                            recording.drop()
                            return PASSED
                        if problem:
                            recording.forget_answer(line)
                        problem, code = self._answer()
                    except BadFile as error:
                        problem = str(error.problems[0])
        self._say(f"This turn cannot be kept. {problem}")
        return code

    def _answer(self) -> tuple[str | None, int]:
        """Shows what the assistant does. Returns why that cannot be kept, and the exit code for that."""
        try:
            exchange = self._recording.answer()
        except Outage as outage:
            return in_own_words(str(outage), "agent", "context"), NOT_SCORED
        for call in exchange.calls:
            self._say(f"  {call.tool} {json_text(call.given)}", f"    -> {json_text(call.result)}")
        self._say(*f"assistant: {exchange.reply}".replace("\n", "\n  ").split("\n"), *exchange.notes)
        return self._recording.flaw(), FAILED

    def _edit(self) -> None:
        path = self._recording.path
        if editor := os.environ.get("VISUAL") or os.environ.get("EDITOR"):
            with suppress(OSError, ValueError):
                subprocess.run([*shlex.split(editor, posix=os.name == "posix"), str(path)], check=False)
                return
        input(f"Correct the last turn in {shown_path(path)}, save it, and press Enter. ")

    def _say(self, *texts: str) -> None:
        for text in texts:
            print(one_line(self._recording.redact(text), 2000), flush=True)
