"""Where the user's own home is, and the built-in lists."""

import os
from pathlib import Path

from . import whereabouts
from .home import OWN_LISTS, Home


def expanded(folder: str | os.PathLike[str]) -> Path:
    return Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111 (Path's own raises for an unknown user)


def users_home() -> Home:
    chosen = os.environ.get("WORDLE_HOME")
    return Home(expanded(chosen)) if chosen else Home(*whereabouts.find())


def home() -> Path:
    return users_home().folder


class _UsersHome(Home):
    @property
    def folder(self) -> Path:
        return home()


# The default wherever a home may be given. It is looked up at each use.
USERS_HOME: Home = _UsersHome(Path())


def settings() -> Path:
    return USERS_HOME.settings


def history() -> Path:
    return USERS_HOME.history


def leagues() -> Path:
    return USERS_HOME.leagues


def backups() -> Path:
    return USERS_HOME.backups


def own_lists() -> Path:
    return home() / OWN_LISTS


def introduced() -> Path:
    return USERS_HOME.introduced


def built_in_lists() -> Path:
    return Path(__import__("wordle_desk_words").__path__[0])
