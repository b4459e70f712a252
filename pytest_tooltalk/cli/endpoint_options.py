"""The options of a command that asks a model."""

import argparse
import re
from collections.abc import Mapping
from contextlib import suppress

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
        timeout=_number(config, "tooltalk_timeout", Settings.timeout, least=0.001),
        retries=int(_number(config, "tooltalk_retries", Settings.retries, least=0)),
        key_env=read_key_env("--key-env", keys),
    )


def _number(config: Mapping[str, Json], key: str, default: float, *, least: float) -> float:
    with suppress(ValueError):
        if least <= (number := float(str(config.get(key, "")) or default)) <= 10**6:
            return number
    raise BadOption(f"{key}={config[key]}: give a number from {least} to {10**6}.")


def in_own_words(message: str, *options: str) -> str:
    """Renames pytest's options in a message to what sets them here. `options` are the command's further ones.

    For example, `--tooltalk-param` becomes `--param`, and `--tooltalk-timeout` the ini key.
    """
    own = "|".join(("model", "judge", "base-url", "key-env", "param", *options))
    message = re.sub(f"--tooltalk-(?={own})", "--", message)
    return re.sub("--tooltalk-(?=api|timeout|retries)", "the ini key tooltalk_", message)
