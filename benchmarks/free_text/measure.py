"""Measures a judge of free text: python benchmarks/free_text/measure.py [OPTION...] [FILE...]

The files beside this one are model-written and model-labelled. Each entry has what the user `said`, the
expected `title` or `message`, texts that are `right` and `wrong`, and perhaps what was `seen` and what
stands `beside` the text in the call. The clock reads Monday 2 March 2026, 09:00.
"""

import argparse
import time
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import yaml

from pytest_tooltalk.core.text_question import Context, TextQuestion
from pytest_tooltalk.scoring.judges import LOCAL_JUDGES, local_judge

NOW = datetime(2026, 3, 2, 9)


class Case(NamedTuple):
    question: TextQuestion
    right: bool


def load(path: Path, covered: bool = False) -> list[Case]:
    cases = []
    for entry in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader):
        context = Context(tuple(entry["said"].split(" | ")), tuple(entry.get("seen", ())), NOW)
        expected, beside = entry.get("title", entry.get("message")), tuple(entry.get("beside", ()))
        for label in ("right", "wrong"):
            for text in entry[label]:
                question = TextQuestion(expected, text, context, "title" in entry, beside, covered)
                cases.append(Case(question, label == "right"))
    return cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(Path(__file__).parent.glob("*.yaml")))
    parser.add_argument("--judge", choices=LOCAL_JUDGES, default="lexical")
    parser.add_argument("--covered", action="store_true", help="judge as if a mentions rule held")
    parser.add_argument("--show", action="store_true", help="print each misjudged text")
    options = parser.parse_args()
    judge = local_judge(options.judge)
    for path in options.files:
        cases = load(path, options.covered)
        start = time.process_time()
        reasons = [judge.text(case.question).objection for case in cases]
        each = (time.process_time() - start) / len(cases)
        missed = [
            (case, why) for case, why in zip(cases, reasons, strict=True) if case.right != (why is None)
        ]
        if options.show:
            for case, why in missed:
                print(f"  {case.question.actual!r} for {case.question.expected!r}: {why or 'accepted'}")
        rights, rejected = sum(case.right for case in cases), sum(case.right for case, _ in missed)
        print(
            f"{path.name}: accepted {len(missed) - rejected} of {len(cases) - rights} wrong, "
            f"rejected {rejected} of {rights} right, {each * 1000:.2f} ms of CPU a call"
        )


if __name__ == "__main__":
    main()
