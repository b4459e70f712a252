"""Measures the checker's rules, with no model, on labelled simulated turns.

python benchmarks/checker/measure.py benchmarks/checker/turns.jsonl [--misses]
"""

import argparse
import json
from collections import Counter
from datetime import datetime
from pathlib import Path

from pytest_tooltalk.users.checker import defects_in
from pytest_tooltalk.users.prompts import KINDS
from pytest_tooltalk.users.user import UserView, Utterance


def view_of(case):
    """A case records neither whether an action took effect nor where its request began.

    So no action is assumed, and a request begins at the user's line that is most like `say`.
    """
    lines = tuple(Utterance(line["role"], line["text"]) for line in case["dialogue"])
    start = len(lines)
    if not case["opening"]:
        spoken = [at for at, line in enumerate(lines) if line.role == "user"]
        start = max(spoken, key=lambda at: likeness(lines[at].text, case["say"]))
    now = datetime.fromisoformat(case["now"])
    return UserView(now, case["say"], case["withheld"], lines[:start], lines[start:])


def likeness(text, other):
    words, others = set(text.lower().split()), set(other.lower().split())
    return len(words & others) / len(words | others)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the turns that were misjudged")
    options = parser.parse_args()
    total, flagged, named = Counter(), Counter(), Counter()
    for line in options.cases.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        label, view = case["defect"] or "sound", view_of(case)
        found = defects_in(case["turn"], view)
        total[label] += 1
        flagged[label] += bool(found)
        named[label] += label in {defect.kind for defect in found}
        if options.misses and bool(found) == (label == "sound"):
            print(f"{label}: {view.request} {view.withheld}", view.reply, case["turn"], found, sep="\n  ")
    print(f"{'label':18}{'turns':>6}{'flagged':>9}{'as that kind':>14}")
    for label in (*KINDS, "sound"):
        print(f"{label:18}{total[label]:6}{flagged[label]:9}{named[label] if label in KINDS else '':>14}")
    caught, faulty = flagged["leak"] + flagged["invented"], total["leak"] + total["invented"]
    print(f"Leaks and invented values caught: {caught} of {faulty} ({caught / faulty:.1%})")
    wronged, sound = flagged["sound"], total["sound"]
    print(f"Sound turns flagged: {wronged} of {sound} ({wronged / sound:.1%})")


if __name__ == "__main__":
    main()
