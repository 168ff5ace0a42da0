"""Which files of releases 1.0 to 1.2 a home has. They are only ever read, and a computer may still be writing them."""

import os
from contextlib import suppress
from pathlib import Path

from .home import Home

KINDS = ("history", "leagues")


def _names(folder: Path) -> list[str]:
    with suppress(OSError):
        return sorted(os.listdir(folder))  # noqa: PTH208 (this runs at every start, and paths are slow to make)
    return []


def databases(folder: Path, kind: str) -> list[str]:
    """Return a database's file, its journal, conflict copies and backups, by their names from the home down."""
    names = [*_names(folder), *(f"backups/{name}" for name in _names(folder / "backups"))]
    passed_over = (f"{kind}.damaged-", f"{kind}.format-")
    own = ((name, name.removeprefix("backups/")) for name in names)
    return [
        name for name, last in own if last.startswith(kind) and ".sqlite" in last and not last.startswith(passed_over)
    ]


def lists(folder: Path) -> list[str]:
    return [f"wordlists/{name}" for name in _names(folder / "wordlists") if not name.startswith(".")]


def signatures(home: Home) -> dict[str, list[int]]:
    """Return the size and time of each, by its path. A folder that has been the home too may also have a log."""
    found = {}
    for folder in [home.folder, *home.others] if home.is_on_disk else []:
        names = [name for kind in KINDS for name in databases(folder, kind)]
        names += [f"{one}/{name}" for one in lists(folder) for name in _names(folder / one)]
        names += [f"log/{name}" for name in _names(folder / "log")] if folder != home.folder else []
        for path in (f"{folder}/{name}" for name in names):
            with suppress(OSError):
                facts = os.stat(path)  # noqa: PTH116
                found[path] = [facts.st_size, facts.st_mtime_ns, facts.st_ino]
    return found
