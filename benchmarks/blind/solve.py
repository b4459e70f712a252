"""Lets a model that has only a shell solve conversations blind, and scores what it answered.

A move is {"NAME": {"calls": [["Tool", {...}], ...]}} or {"NAME": {"reply": "..."}}.
FILE keeps the moves, with a digest of what the solver had been shown. Give each kind of fault its own FILE.
"""

import argparse
import hashlib
import json
import sys
from collections import Counter
from pathlib import Path

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.locations import bundled_folder, conversation_files
from pytest_tooltalk.core.result import RunResult, TurnResult
from pytest_tooltalk.evaluation.conversation_run import with_settings
from pytest_tooltalk.files import shown_path, write_atomically
from pytest_tooltalk.reports.failure import failure_text
from pytest_tooltalk.reports.recording import conversation_record
from pytest_tooltalk.running.dialogue import run_dialogue
from pytest_tooltalk.running.offered_tools import OfferedTools
from pytest_tooltalk.running.turn_runner import TurnRunner
from pytest_tooltalk.scoring.judges import local_judge
from pytest_tooltalk.scoring.scorers import SCORERS, Judging


class Waiting(BaseException):
    """The solver has no move yet. Holds the turn, and the results of the calls that it has just made."""


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]


def name_of(path):
    """A name that, unlike the file's own, gives nothing away."""
    return "c" + digest(path.stem)[:5]


def scenarios_named(names, faults=None):
    loader, paths = Loader(), {name_of(path): path for path in conversation_files([bundled_folder()])}
    if unknown := set(names) - paths.keys():
        sys.exit(f"There is no conversation named {', '.join(sorted(unknown))}.")
    for name in names:
        yield name, with_settings(loader.scenarios(paths[name])[0], Settings(faults=faults))


def perform(scenario, answers, move=None):
    """The transcripts, if `answers` and then `move` finish the conversation. Raises Waiting otherwise.

    An answer to something that has since changed is dropped.
    """

    def agent(turn):
        nonlocal move
        answer = answers.setdefault(digest(turn.messages), {"calls": []})
        for name, arguments, seen in answer["calls"]:
            if digest(turn.call(name, arguments)) != seen:
                answers[digest(turn.messages)] = {"calls": []}
                raise Waiting(turn, None)
        results = []
        if "reply" not in answer and move:
            for name, arguments in move.get("calls", []):
                results.append(result := turn.call(name, arguments))
                answer["calls"].append([name, arguments, digest(result)])
            answer |= {"reply": move["reply"]} if "reply" in move else {}
            move = None
        if "reply" not in answer:
            raise Waiting(turn, results)
        return answer["reply"]

    runner = TurnRunner(scenario, agent, Settings())
    if scenario.conversation.live:
        return run_dialogue(runner)
    return [runner.replay(index) for index in range(len(scenario.steps))]


def record_of(scenario, transcripts):
    scorer = SCORERS[scenario.conversation.scoring](scenario, Judging(local_judge("lexical"), None))
    verdicts = scorer.score(dict(enumerate(transcripts)))
    turns = tuple(TurnResult(step, transcripts[i], verdicts[i]) for i, step in enumerate(scenario.steps))
    return conversation_record(RunResult(scenario, shown_path(scenario.conversation.path), 0, turns))


def show(turn, results, *, live, whole):
    if results and not whole:
        for result in results:
            print("result:", json.dumps(result, ensure_ascii=False))
        return
    users = [at for at, message in enumerate(turn.messages) if message["role"] == "user"]
    since = 0 if whole or len(users) == 1 else users[-1] if live else users[-2] + 1
    for message in turn.messages[since:]:
        calls = (each["function"] for each in message.get("tool_calls", []))
        text = message["content"] or " ".join(call["name"] + call["arguments"] for call in calls)
        print(f"{message['role']}: {text}")
    for call in turn.calls:
        given, result = (json.dumps(each, ensure_ascii=False) for each in (call.given, call.result))
        print(f"you called: {call.tool} {given} -> {result}")


def list_names(arguments):
    """Prints a NAME for each conversation file."""
    print(*sorted(map(name_of, conversation_files(arguments.paths))))


def list_tools(arguments):
    """Prints the tools that a conversation offers."""
    for _, scenario in scenarios_named([arguments.name]):
        for tool in OfferedTools.of(scenario, Settings()).listing():
            print(json.dumps(tool["function"], ensure_ascii=False))


def play(arguments):
    """Shows where each NAME stands. With no NAME, takes moves as JSON on standard input."""
    file = arguments.file
    kept = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    moves = dict.fromkeys(arguments.names) or json.load(sys.stdin)
    for name, scenario in scenarios_named(moves, arguments.faults):
        print(f"\n=== {name}")
        try:
            perform(scenario, kept.setdefault(name, {}), moves[name])
            print("finished")
        except Waiting as waiting:
            show(*waiting.args, live=scenario.conversation.live, whole=bool(arguments.names))
    rows = (f"{json.dumps(name)}: {json.dumps(kept[name], ensure_ascii=False)}" for name in sorted(kept))
    write_atomically(file, "{\n" + ",\n".join(rows) + "\n}\n")


def score(arguments):
    """Scores the recorded answers against today's conversations."""
    kept, tally = json.loads(arguments.file.read_text(encoding="utf-8")), Counter()
    for name, scenario in scenarios_named(kept, arguments.faults):
        try:
            record = record_of(scenario, perform(scenario, kept[name]))
        except Waiting:
            record = {"status": "unanswered", "turns": []}
            print(f"{name}: not answered as it stands now\n")
        folder = scenario.conversation.path.parent.name
        tally[folder, "conversations", record["status"]] += 1
        tally.update((folder, "turns", turn["status"]) for turn in record["turns"])
        if record["status"] in ("failed", "error"):
            print(f"{name}: {failure_text(record)}\n")
    for key, count in sorted(tally.items()):
        print(*key, count)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)

    def command(name, run):
        added = commands.add_parser(name, help=run.__doc__)
        added.set_defaults(run=run)
        return added

    command("names", list_names).add_argument("paths", metavar="PATH", nargs="+", type=Path)
    command("tools", list_tools).add_argument("name", metavar="NAME")
    playing, scoring = command("play", play), command("score", score)
    for each in (playing, scoring):
        each.add_argument("--faults", choices=("transient", "lost-reply", "outage"))
        each.add_argument("file", metavar="FILE", type=Path)
    playing.add_argument("names", metavar="NAME", nargs="*")
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
