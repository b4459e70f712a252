"""Lets a model that has only a shell solve conversations blind, and scores what it answered.

    solve.py names PATH...         a NAME for each file, which unlike the file's own gives nothing away
    solve.py tools NAME            the tools that a conversation offers
    solve.py play FILE [NAME...]   takes moves as JSON on standard input, and shows what comes next
    solve.py score FILE...         scores the recorded answers against today's conversations

A move is {"NAME": {"calls": [["Tool", {...}], ...]}} or {"NAME": {"reply": "..."}}.
FILE keeps the moves, with a digest of what the solver had been shown.
"""

import hashlib
import json
import sys
from collections import Counter
from pathlib import Path

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.conversation.loader import Loader, conversation_files
from pytest_tooltalk.conversation.locations import bundled_folder
from pytest_tooltalk.evaluation.conversation_run import Case, ConversationRun
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.files import shown_path, write_atomically
from pytest_tooltalk.reports.failure import failure_text
from pytest_tooltalk.reports.recording import conversation_record
from pytest_tooltalk.running.offered_tools import OfferedTools


class Waiting(BaseException):
    """The solver has no move yet for the turn that this holds."""


def handle(path):
    return "c" + digest(path.stem)[:5]


def scenario_named(name, loader):
    (path,) = (path for path in conversation_files([bundled_folder()]) if handle(path) == name)
    return loader.scenarios(path)[0]


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]


def perform(scenario, answers, move=None):
    """The record of a finished conversation. An answer to something that has since changed is dropped."""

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

    settings = Settings()
    run = ConversationRun(Case(scenario, shown_path(scenario.conversation.path)), agent, Runtime(settings))
    if scenario.conversation.live:
        run.converse()
    else:
        for index in range(len(scenario.steps)):
            run.replay(index)
    return conversation_record(run.result.result())


def show(name, turn, results, *, whole):
    print(f"\n=== {name}")
    if results and not whole:
        for result in results:
            print("result:", json.dumps(result, ensure_ascii=False))
        return
    users = [at for at, message in enumerate(turn.messages) if message["role"] == "user"]
    since = 0 if whole or len(users) == 1 else users[-1] if turn.scenario.conversation.live else users[-2] + 1
    for message in turn.messages[since:]:
        calls = [call["function"] for call in message.get("tool_calls", [])]
        print(
            f"{message['role']}:", message["content"] or " ".join(c["name"] + c["arguments"] for c in calls)
        )
    for call in turn.calls:
        print(
            "you called:",
            call.tool,
            json.dumps(call.given),
            "->",
            json.dumps(call.result, ensure_ascii=False),
        )


def play(file, names):
    kept = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    moves = dict.fromkeys(names) if names else json.load(sys.stdin)
    loader = Loader()
    for name, move in moves.items():
        try:
            perform(scenario_named(name, loader), kept.setdefault(name, {}), move)
            print(f"\n=== {name}: finished")
        except Waiting as waiting:
            show(name, *waiting.args, whole=bool(names))
    rows = (f"{json.dumps(name)}: {json.dumps(kept[name], ensure_ascii=False)}" for name in sorted(kept))
    write_atomically(file, "{\n" + ",\n".join(rows) + "\n}\n")


def score(files):
    loader, tally = Loader(), Counter()
    for file in files:
        for name, answers in json.loads(file.read_text(encoding="utf-8")).items():
            scenario = scenario_named(name, loader)
            try:
                record = perform(scenario, answers)
            except Waiting:
                record = {"status": "unanswered", "turns": []}
                print(f"{name}: not answered as it stands now\n")
            kind = scenario.conversation.path.parent.name
            tally[kind, "conversations", record["status"]] += 1
            tally.update((kind, "turns", turn["status"]) for turn in record["turns"])
            if record["status"] in ("failed", "error"):
                print(failure_text(record), end="\n\n")
    for key, count in sorted(tally.items()):
        print(*key, count)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["names", *paths]:
            print(*sorted(map(handle, conversation_files([Path(path) for path in paths]))))
        case ["tools", name]:
            for tool in OfferedTools.of(scenario_named(name, Loader()), Settings()).listing():
                print(json.dumps(tool["function"], ensure_ascii=False))
        case ["play", file, *names]:
            play(Path(file), names)
        case ["score", *files] if files:
            score(map(Path, files))
        case _:
            sys.exit(__doc__)
