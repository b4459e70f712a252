"""Holds the guides to the examples, which other tests run."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from pytest_tooltalk import Compare, Result

from support.commands import run

ROOT = Path(__file__).parents[2]
PAGES = {name: (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in ("agents", "own-tools")}
BLOCKS = [block for page in PAGES.values() for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL)]


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block[:30])
def test_python_blocks_are_excerpts(block):
    assert any(block in path.read_text(encoding="utf-8") for path in (ROOT / "examples").glob("*/*.py"))


def test_the_suggested_mistake_fails_the_starter(tmp_path):
    wrong, right = re.search(r"add `(.*?)` instead of `(.*?)`", PAGES["own-tools"]).groups()
    run("tooltalk", "init", cwd=tmp_path)
    agent = tmp_path / "my_agent.py"
    agent.write_text(agent.read_text().replace(right, wrong))
    result = run("pytest", cwd=tmp_path)
    assert result.returncode == 1
    assert "milk" in result.stdout


def test_every_flag_and_field_is_described():
    assert [name for name in Compare.__members__ if f"`{name}`" not in PAGES["own-tools"]] == []
    assert [field.name for field in fields(Result) if f"`{field.name}`" not in PAGES["agents"]] == []
