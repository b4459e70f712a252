"""The table of simulated users. A kind's module is imported only by a run that uses it."""

from collections.abc import Callable

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.llm.endpoints import Endpoints
from pytest_tooltalk.users.user import User


def _model(settings: Settings, endpoints: Endpoints) -> User | None:
    if not (spec := settings.user_model):
        return None
    from pytest_tooltalk.users.modelled import ModelUser

    writer, checker, fixer = (endpoints.model(spec, role) for role in ("user", "checker", "fixer"))
    return ModelUser(writer, checker, fixer if settings.fixer else None, settings.persona)


def _scripted(settings: Settings, endpoints: Endpoints) -> User:
    from pytest_tooltalk.users.scripted import ScriptedUser

    return ScriptedUser()


USERS: dict[str, Callable[[Settings, Endpoints], User | None]] = {"model": _model, "scripted": _scripted}
"""Each entry builds its kind of user, or returns None if the settings do not ask for it."""


def user_for(settings: Settings, endpoints: Endpoints) -> User:
    """The first kind that the settings ask for. Raises BadOption."""
    return next(user for build in USERS.values() if (user := build(settings, endpoints)))
