"""Where the user's home may be on macOS and Windows, since another platformdirs or Python may have put it elsewhere."""

import os
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .backups import Backups
from .connections import peek
from .home import Home

NAME = "wordle-desk"


class Whereabouts(NamedTuple):
    home: Path
    others: tuple[Path, ...] = ()  # which have been a home too


def find(platform: str = sys.platform) -> Whereabouts:
    """The home is the folder with the most games, so a new empty one never hides an old one."""
    from platformdirs import user_config_path

    usual = user_config_path(NAME, appauthor=False)
    lasting = _distinct([usual, *_lasting(platform)])
    home = max(lasting, key=_fullness) if len(lasting) > 1 else (*lasting, usual)[0]
    return Whereabouts(home, tuple(one for one in _distinct([home, *lasting, *_the_stores(platform)]) if one != home))


def _lasting(platform: str) -> list[Path]:
    if platform == "darwin":  # later platformdirs obey the variable, which a shell may have and the Dock lack
        user = Path.home()
        roots = user / "Library/Application Support", os.environ.get("XDG_CONFIG_HOME"), user / ".config"
        return [Path(root, NAME) for root in roots if root]
    return [_local_data() / NAME] if platform == "win32" else []


def _the_stores(platform: str) -> list[Path]:
    """Each Python from the Microsoft Store has its own AppData. That goes when the Python does, so it is no home."""
    pattern = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{NAME}"
    return sorted(_local_data().glob(pattern)) if platform == "win32" else []


def _local_data() -> Path:
    return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")


def _distinct(folders: list[Path]) -> list[Path]:
    """Return those that exist, each under its first name. Links and the Store give one history two."""
    found: dict[tuple[int, int], Path] = {}
    for folder in folders:
        with suppress(OSError):
            history = Home(folder).history
            facts = (history if history.exists() else folder).stat()
            found.setdefault((facts.st_dev, facts.st_ino), folder)
    return list(found.values())


def _fullness(folder: Path) -> tuple[int, bool]:
    """A history that is damaged or missing will be restored, so its backup counts for it."""
    home = Home(folder.absolute())
    latest_backup = Backups(home.history, home.backups).latest_first()[:1]
    return max(map(_games_in, [home.history, *latest_backup])), any(folder.glob("*"))


def _games_in(history: Path) -> int:
    with suppress(sqlite3.Error), peek(history) as db:
        return int(db.execute("SELECT count(*) FROM records").fetchone()[0])
    return 0
