"""The pytest entry point. It declares the options, the hook and the fixtures.

Every pytest run imports it, so it loads the rest only when an assistant is chosen or a fixture is used.
"""

import sys
from collections.abc import Callable
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from typing import TYPE_CHECKING, Any

import pytest

from pytest_tooltalk.config.options import OPTIONS

if TYPE_CHECKING:
    from pytest_tooltalk import Result, World


class Hooks:
    """What a conftest.py may declare. They are known to every pytest run, with or without an assistant."""

    @pytest.hookspec
    def pytest_tooltalk_check(self, result: "Result") -> None:
        """Checks a finished conversation. A failed `assert` is a wrong answer, anything else an error."""


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(Hooks)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tooltalk", "testing assistants that use tools (tooltalk)")
    for option in OPTIONS:
        how: dict[str, Any] = {"action": "store_true"} if option.kind == "bool" else {"metavar": option.value}
        if option.kind == "linelist":
            how["action"] = "append"
        group.addoption(option.flag, dest=option.key, default=None, help=option.help, **how)
        numbers_are_text = option.kind in ("int", "float") and pytest.version_tuple < (8, 4)
        kind: Any = "string" if numbers_are_text else option.kind
        parser.addini(option.key, f"Default for {option.flag}.", type=kind, default=None)
    parser.addini("tooltalk_paths", "Folders of conversations. Default: conversations.", type="args")
    parser.addini("tooltalk_plugins", "Modules that declare your own simulated tools.", type="args")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "tooltalk: a conversation. Its tags are markers too.")
    if config.getoption("help") or config.getoption("version"):
        return
    if _chooses_assistant(config):
        sys.meta_path.insert(0, finder := _Unrewritten())
        config.add_cleanup(lambda: sys.meta_path.remove(finder))
        from pytest_tooltalk.integration.process import GcTuning

        config.pluginmanager.register(GcTuning(config), "tooltalk-gc")  # It speeds up the imports too.
        from pytest_tooltalk.integration.activation import activate

        activate(config)
    elif given := [option.flag for option in OPTIONS if config.getoption(option.key) is not None]:
        raise pytest.UsageError(f"{given[0]} needs an assistant to test. {_CHOOSE}")
    elif named := _named_conversations(config):
        raise pytest.UsageError(f"{named[0]} holds conversations, which need an assistant to test. {_CHOOSE}")


@pytest.fixture
def tooltalk_world(pytestconfig: pytest.Config) -> "World":
    """A fresh simulated world, with the built-in tools and those of `tooltalk_plugins`."""
    from pytest_tooltalk.integration.direct import fresh_world

    return fresh_world(pytestconfig)


@pytest.fixture
def tooltalk_agent() -> object:
    """The assistant that `--tooltalk-agent=fixture` tests. Override it to return your agent."""
    pytest.fail(
        "Define the fixture tooltalk_agent in the conftest.py of the project's root. "
        "It returns your agent: a framework's agent object, a pair of one and its context, "
        "or a function that takes a turn.",
        pytrace=False,
    )


@pytest.fixture
def tooltalk_run(request: pytest.FixtureRequest) -> "Callable[..., Result]":
    """`tooltalk_run(path, agent, name=None)` runs one conversation with a function or a named model."""
    from pytest_tooltalk.integration.direct import run_conversation

    return partial(run_conversation, request.node)


class _Unrewritten:
    """Imports our modules from their bytecode. pytest would recompile them all, to rewrite their asserts."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return (
            PathFinder.find_spec(name, path)
            if name.startswith(("pytest_tooltalk.", "plugins_sim."))
            else None
        )


_CHOOSE = "Add --tooltalk-model=NAME (oracle needs no key) or --tooltalk-agent=module:callable."


def _chooses_assistant(config: pytest.Config) -> bool:
    keys = ("tooltalk_model", "tooltalk_agent")
    try:
        return any(config.getoption(key) or config.getini(key) for key in keys)
    except (TypeError, pytest.UsageError) as error:
        raise pytest.UsageError(str(error)) from None


def _named_conversations(config: pytest.Config) -> list[str]:
    """The arguments that point into a folder of conversations and can mean nothing else."""
    if config.args_source is not pytest.Config.ArgsSource.ARGS:
        return []
    folders = [config.rootpath / name for name in config.getini("tooltalk_paths") or ["conversations"]]
    paths = {argument: config.invocation_params.dir / argument.partition("::")[0] for argument in config.args}
    return [
        argument
        for argument, path in paths.items()
        if any(map(path.is_relative_to, folders))
        and (
            path.suffix in (".yaml", ".yml")
            or (any(path.rglob("*.y*ml")) and not any(path.rglob("test*.py")))
        )
    ]
