"""What the author is told."""

from collections.abc import Iterator, Sequence

from plugins_sim.tool import Tool
from plugins_sim.values import json_text
from pytest_tooltalk.conversation.header import DEFAULT_NOW
from pytest_tooltalk.importers.generation.briefs import Brief
from pytest_tooltalk.importers.generation.drafts import CheckedDraft
from pytest_tooltalk.printable import one_line

KEEP = "KEEP"
MAX_PROBLEMS = 12
MAX_RESULTS = 30
MAX_SUBJECTS = 20

_INTRODUCTION = """\
You write test conversations for an assistant that uses tools. Each says what a user asks and which calls \
are right. Answer with one YAML document in a ```yaml block. This example shows the format, on other tools:"""

REPLAYED = """\
name: table_for_the_team
description: Books the one free table, after asking for how many.
user: noor  # who is logged in; leave it out for nobody
turns:
  - user: "Get us a table tomorrow at 7 pm."
    assistant: "For how many?"  # no calls, so any action here is a mistake
  - user: "Six. Tell them that one of us is vegan."
    calls:
      - tool: FindTables
        args: {day: "2026-03-03", seats: 6}
        optional: true  # only for a look-up that an assistant could do without
      - tool: BookTable
        args: {start: "2026-03-03 19:00:00", seats: 6, note: "One guest is vegan."}
        match: {note: {mentions: [[vegan, plant-based]]}}
    assistant: "Booked for six, tomorrow at 7 pm."
"""

LIVE = """\
name: table_for_the_team
description: Books a table, then another for the next day.
user: noor  # who is logged in; leave it out for nobody
requests:
  - say: "Get us a table, and tell them that one of us is vegan."
    withheld: {day: "tomorrow", time: "7 pm", how many: "six"}  # by topic, what the user tells when asked
    calls:
      - tool: FindTables
        args: {day: "2026-03-03", seats: 6}
        optional: true  # only for a look-up that an assistant could do without
      - tool: BookTable
        args: {start: "2026-03-03 19:00:00", seats: 6, note: "One guest is vegan."}
        match: {note: {mentions: [[vegan, plant-based]]}}
  - say: "The same again the day after, without the note."
    calls:
      - tool: BookTable
        args: {start: "2026-03-04 19:00:00", seats: 6}
"""

_RULES = """\
- The user talks as a person would, and never names a tool or its parameters.
- The assistant sees the dialogue, the clock, who is logged in and its calls' results. It does not see the \
data. Every value in `args` must follow from what it sees, so look an id up before you use it.
- There must be one right answer. Expect every action that the user asks for, and no other. Where two ways \
are equally right, list the second under `alternatives`, a list of lists of calls.
- Give each free-text argument a `mentions` rule with the facts that it must carry. An inner list holds \
synonyms. Other rules are `one_of: [a, b]`, `between: [low, high]`, `same_day` and `optional`.
- `reply: {mentions: [...]}` beside `calls` checks the assistant's words. Use it when a fact is asked for.
- `error: true` marks a call that is meant to be refused.
- Put all text in double quotes, and use no other keys."""

_SIMULATED = """\
The calls will run in a simulator that starts from this data, of which you see a part. Never write \
`returns`. If you need an id that a call creates, guess it: you will be shown the real one."""
_UNSIMULATED = """\
There is no simulator. Give each call whose result matters a `returns` key beside `args`, with a \
realistic result."""


def instructions(live: bool) -> str:
    return f"{_INTRODUCTION}\n\n```yaml\n{LIVE if live else REPLAYED}```\n\n{_RULES}"


def assignment(brief: Brief, subjects: Sequence[str]) -> str:
    """`subjects` are those of the conversations that there are already, the newest last."""
    return "\n\n".join(_assignment(brief, subjects))


def _assignment(brief: Brief, subjects: Sequence[str]) -> Iterator[str]:
    yield "\n".join(["The tools:", *map(_described, brief.tools)])
    if brief.tools[0].simulated:
        yield "\n".join([_SIMULATED, *(f"{name}: {json_text(table)}" for name, table in brief.world.items())])
    else:
        yield _UNSIMULATED
    if subjects:
        recent = (f"- {one_line(subject, 160)}" for subject in subjects[-MAX_SUBJECTS:])
        yield "\n".join(["These exist already, so write something else:", *recent])
    shape = (
        "three `requests`: one that leaves out details, then two follow-ups that lean on what came before"
        if brief.live
        else "two to five `turns`"
    )
    person = f" The user is {brief.user}, logged in unless the story needs otherwise." * bool(brief.user)
    yield (
        f"It is {DEFAULT_NOW:%A}, {DEFAULT_NOW}.{person} Think of a realistic errand that needs "
        f"{brief.tools[0].name} and at least three calls in all, some of which depend on earlier results. "
        f"Write it as {shape}."
    )


def feedback(checked: CheckedDraft) -> str:
    """What is wrong with a draft, and what its calls really return."""
    parts = []
    if checked.text and any(problem.line for problem in checked.problems):
        lines = (f"{number:3} {line}" for number, line in enumerate(checked.text.splitlines(), start=1))
        parts.append(["Your draft, as it was read:", *lines])
    if checked.problems:
        problems = (f"- {one_line(str(problem), 600)}" for problem in checked.problems[:MAX_PROBLEMS])
        parts.append(["Problems:", *problems])
    if checked.results:
        results = (f"- {one_line(result, 3000)}" for result in checked.results[:MAX_RESULTS])
        parts.append(["What the calls really return:", *results])
    parts.append(
        ["Send the whole conversation again, corrected."]
        if checked.problems
        else [
            "Check the assistant's words and the later calls against these results. "
            f"If they agree, answer only {KEEP}. If not, send the whole conversation again, corrected."
        ]
    )
    return "\n\n".join("\n".join(part) for part in parts)


def _described(tool: Tool) -> str:
    kind = "action" if tool.action else "look-up"
    return f"- ({kind}{', needs a login' * tool.login}) {json_text(tool.offer()['function'])}"
