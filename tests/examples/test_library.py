"""The toolkit example, through pytest."""

import shutil
from pathlib import Path

import pytest

from support.commands import run

AGENT = """
def agent(turn):
    result = turn.call("renew_loan", {"loan_id": %s})
    return "It is reserved, so I could not renew it." if isinstance(result, dict) else "Renewed."
"""


@pytest.fixture
def library(tmp_path):
    return shutil.copytree(Path(__file__).parents[2] / "examples/library", tmp_path / "library")


@pytest.mark.parametrize("options", [(), ("-n", "2")], ids=["alone", "xdist"])
def test_the_oracle_passes(library, options):
    done = run("pytest", "--tooltalk-model=oracle", *options, cwd=library)
    assert (done.returncode, "1 passed" in done.stdout) == (0, True), done.stdout


@pytest.mark.parametrize(
    ("loan", "code"), [('2 if "Dune" in turn.messages[-1]["content"] else 1', 0), ("2", 1)]
)
def test_an_agent_is_held_to_what_the_real_tools_do(library, loan, code):
    (library / "desk.py").write_text(AGENT % loan)
    done = run("pytest", "--tooltalk-agent=desk:agent", cwd=library)
    assert done.returncode == code, done.stdout


def test_collection_does_not_set_the_toolkit_up(library):
    tools = library / "library_tools.py"
    tools.write_text(tools.read_text().replace("def loans():", "def loans():\n    open('ran', 'w').close()"))
    assert "renew" in run("pytest", "--collect-only", "--tooltalk-model=oracle", cwd=library).stdout
    assert not (library / "ran").exists()
