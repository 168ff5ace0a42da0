"""Where the user's own home is."""

import os
from pathlib import Path

from . import whereabouts
from .home import OWN_LISTS, Home


def expanded(folder: str | os.PathLike[str]) -> Path:
    return Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111 (Path's own raises for an unknown user)


def users_home() -> Home:
    chosen = os.environ.get("WORDLE_HOME")
    return Home(expanded(chosen)) if chosen else Home(*whereabouts.find())


def own_lists() -> Path:
    return users_home().folder / OWN_LISTS
