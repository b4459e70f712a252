import textwrap

import pytest

from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.errors import BadFile


@pytest.fixture
def write(tmp_path):
    def write(text, name="talk.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def load(write):
    def load(text, plugins=(), name="talk.yaml"):
        [scenario] = Loader(plugins).scenarios(write(text, name))
        return scenario

    return load


@pytest.fixture
def problems(write):
    """The problems of a conversation file, each as `name:line: message`."""

    def problems(text, plugins=()):
        with pytest.raises(BadFile) as caught:
            Loader(plugins).scenarios(write(text))
        return [f"{each.path.name}:{each.line}: {each.message}" for each in caught.value.problems]

    return problems
