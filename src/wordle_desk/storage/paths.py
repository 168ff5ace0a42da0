"""Where everything is kept."""

import os
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("WORDLE_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's own raises for an unknown user)
    from platformdirs import user_config_path

    return user_config_path("wordle-desk", appauthor=False)


def settings() -> Path:
    return home() / "settings.toml"


def history() -> Path:
    return home() / "history.sqlite"


def leagues() -> Path:
    return home() / "leagues.sqlite"


def backups() -> Path:
    return home() / "backups"


def own_lists() -> Path:
    return home() / "wordlists"


def introduced() -> Path:
    """The games whose how-to-play has been shown."""
    return home() / "introduced.txt"


def built_in_lists() -> Path:
    return Path(__import__("wordle_desk_words").__path__[0])
