"""The manual's examples run, and what it names exists."""

import re
import shlex
from pathlib import Path

import pytest

import pytest_tooltalk
from pytest_tooltalk.cli.main import COMMANDS, main
from pytest_tooltalk.config.options import OPTIONS
from pytest_tooltalk.evaluation.rubric import load_rubric
from pytest_tooltalk.reports.gates import parse_gate

ROOT = Path(__file__).parents[1]
PAGES = {
    page: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.MULTILINE | re.DOTALL)


def is_conversation(block):
    return re.search(r"^(turns|requests):", block, re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", PAGES[page]):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), f"{target}#{anchor}"


@each_page
def test_options_and_gates_are_real(page):
    assert set(re.findall(r"--tooltalk-[a-z-]+", PAGES[page])) <= {option.flag for option in OPTIONS}
    for gate in re.findall(r"--(?:tooltalk-)?gate[= ]'([^']+)'", PAGES[page]):
        assert parse_gate(gate)


@each_page
def test_commands_take_the_flags_that_are_shown(page, capsys):
    lines = (line for block in blocks(page, "sh") for line in block.replace("\\\n", " ").splitlines())
    for words in (shlex.split(line, comments=True) for line in lines if line.startswith("tooltalk ")):
        own = words[: words.index("--")] if "--" in words else words
        with pytest.raises(SystemExit):
            main([*words[1 : 3 if words[1] == "import" else 2], "--help"])
        usage = capsys.readouterr().out
        assert all(word.partition("=")[0] in usage for word in own if word.startswith("--")), words


def test_everything_public_is_documented():
    manual = "\n".join(PAGES.values())
    assert all(f"`{option.name}`" in PAGES[ROOT / "docs/running.md"] for option in OPTIONS)
    assert all(f"tooltalk {command}" in manual for command in COMMANDS)
    assert all(getattr(pytest_tooltalk, name) and f"`{name}" in manual for name in pytest_tooltalk.__all__)
    assert all(f"(docs/{page.name})" in PAGES[ROOT / "README.md"] for page in ROOT.glob("docs/*.md"))


def test_the_modules_that_the_architecture_names_exist():
    named = re.findall(r"`([\w/]+\.py)`", PAGES[ROOT / "docs/architecture.md"])
    assert named
    assert [name for name in named if not (ROOT / "pytest_tooltalk" / name).exists()] == []


def test_the_oracle_passes_each_conversation_that_needs_no_other_file(pytester):
    """The others have tests of their own, here and in examples/test_tutorial.py."""
    examples = {
        f"conversations/{page.stem}_{number}": block
        for page in PAGES
        for number, block in enumerate(filter(is_conversation, blocks(page, "yaml")))
        if not re.search(r"^(tools|plugins|world):", block, re.MULTILINE)
        and page.stem not in ("README", "tutorial")
    }
    pytester.makefile(".yaml", **examples)
    pytester.runpytest_subprocess("--tooltalk-model=oracle").assert_outcomes(passed=len(examples))
    assert len(examples) >= 5


def test_the_example_of_a_catalogue_works(pytester):
    conversation, catalogue, _ = blocks(ROOT / "docs/catalogues.md", "yaml")
    pytester.makefile(".yaml", **{"conversations/a": conversation, "conversations/_shop": catalogue})
    pytester.runpytest("--tooltalk-model=oracle").assert_outcomes(passed=1)


def test_the_examples_of_a_rubric_and_of_calibration_cases_load(pytester):
    [rubric], [cases] = blocks(ROOT / "docs/rubric.md", "yaml"), blocks(ROOT / "docs/judge.md", "yaml")
    assert list(load_rubric(pytester.makefile(".yaml", rubric=rubric))) == ["tone"]
    assert main(["calibrate", str(pytester.makefile(".yaml", cases=cases))]) == 0


def test_the_example_of_an_environment_works(pytester):
    [source] = blocks(ROOT / "docs/architecture.md", "python")
    pytester.makepyfile(echoing=source)
    pytester.makeini("[pytest]\ntooltalk_plugins = echoing")
    (pytester.mkdir("conversations") / "a.yaml").write_text("turns: [{user: Hi, calls: [{tool: ping}]}]")
    pytester.runpytest("--tooltalk-model=oracle").assert_outcomes(passed=1)
