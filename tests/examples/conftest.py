import shutil
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def example(tmp_path):
    """`example(name)` gives a copy of that folder."""
    ignored = shutil.ignore_patterns("__*", ".*")
    return lambda name: shutil.copytree(EXAMPLES / name, tmp_path / name, ignore=ignored)


@pytest.fixture
def shop(example):
    return example("shop")
