"""Where the user's home may be on macOS and Windows, since another platformdirs or Python may have put it elsewhere."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

NAME = "wordle-desk"
_KEPT = ("log", "history.sqlite")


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


def cache() -> Path:
    """Return the cache folder. On Windows we avoid the usual one, which lies inside the home and may be synced."""
    if sys.platform == "win32":
        return _local_data() / f"{NAME}-cache"
    from platformdirs import user_cache_path

    return user_cache_path(NAME, appauthor=False)


def _lasting(platform: str) -> list[Path]:
    if platform == "darwin":  # later platformdirs obey the variable, which a shell may have and the Dock lack
        user = Path.home()
        roots = user / "Library/Application Support", os.environ.get("XDG_CONFIG_HOME"), user / ".config"
        return [Path(root, NAME) for root in roots if root]
    return [_local_data() / NAME] if platform == "win32" else []


def _the_stores(platform: str) -> list[Path]:
    """Return the private folders of Pythons from the Microsoft Store.

    Uninstalling such a Python deletes its folder, so we take games from there, but never keep them there.
    """
    pattern = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{NAME}"
    return sorted(_local_data().glob(pattern)) if platform == "win32" else []


def _local_data() -> Path:
    return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")


def _distinct(folders: list[Path]) -> list[Path]:
    """Return those that exist, each under its first name. Links and the Store give one history two."""
    found: dict[tuple[int, int], Path] = {}
    for folder in folders:
        with suppress(OSError):
            facts = next((folder / name for name in _KEPT if (folder / name).exists()), folder).stat()
            found.setdefault((facts.st_dev, facts.st_ino), folder)
    return list(found.values())


def _fullness(folder: Path) -> tuple[int, int, bool]:
    """Return a key by which the fullest home sorts last: the size of its log, and then of its older files.

    Other homes are merged into the chosen one, so its log stays the largest.
    """
    from .older_databases import most_games

    logged = sum(path.stat().st_size for path in folder.glob("log/*.jsonl"))
    return logged, 0 if logged else most_games(folder), any(folder.glob("*"))
