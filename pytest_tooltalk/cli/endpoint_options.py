"""The options of a command that asks a model."""

import argparse
import re
from collections.abc import Mapping

from plugins_sim.values import Json
from pytest_tooltalk.config.parse import read_key_env, read_params
from pytest_tooltalk.config.pytest_files import lines
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.transcript import Role
from pytest_tooltalk.errors import BadOption


def add_endpoint_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--base-url", metavar="URL", help="the endpoint of a model that names none")
    add("--key-env", action="append", default=[], metavar="URL=VARIABLE", help="the key for an endpoint")
    add("--param", action="append", default=[], metavar="KEY=VALUE", help="a request parameter; repeatable")


def endpoint_settings(arguments: argparse.Namespace, config: Mapping[str, Json], role: Role) -> Settings:
    """The project's endpoint settings, so that a key goes where it does under pytest. Options win."""
    params = read_params("tooltalk_param", lines(config, "tooltalk_param"))
    for key, value in read_params("--param", arguments.param).items():
        params[f"{role}.{key.removeprefix(f'{role}.')}"] = value
    keys = [*lines(config, "tooltalk_key_env"), *arguments.key_env]
    if (api := config.get("tooltalk_api") or None) not in (None, "chat", "responses"):
        raise BadOption(f"tooltalk_api must be chat or responses, not {api!r}.")
    return Settings(
        base_url=arguments.base_url or str(config.get("tooltalk_base_url", "")) or None,
        api=api,
        params=params,
        key_env=read_key_env("--key-env", keys),
    )


def in_own_words(message: str) -> str:
    """Renames pytest's options in a message to the command's: `--tooltalk-param` becomes `--param`."""
    return re.sub(r"--tooltalk-(?=model|judge|base-url|key-env|param)", "--", message)
