"""A database's backups: their names, their stamps, and which of them are kept."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path

from . import files
from .connections import SIGNS_OF_DAMAGE, connect, peek

NOTES = "CREATE TABLE IF NOT EXISTS notes (key TEXT PRIMARY KEY, value TEXT NOT NULL)"
LATEST_KEPT = 5
# Besides those, the last backup of this many days, weeks and months. Only periods that have a backup are counted,
# so that a wrong clock or a long pause makes none expire.
_PERIODS: tuple[tuple[int, Callable[[date], object]], ...] = (
    (7, lambda day: day),
    (5, lambda day: day.isocalendar()[:2]),
    (12, lambda day: (day.year, day.month)),
)


def write_copy(db: sqlite3.Connection, target: Path, day: date | None = None) -> None:
    """With a day, the copy is stamped as a backup of ours, which may be deleted in time."""
    with files.replacing(target) as draft, connect(draft) as copy:
        copy.execute("PRAGMA journal_mode = OFF")  # a draft needs none
        db.backup(copy)
        if day:
            copy.execute(NOTES)
            copy.execute("INSERT OR REPLACE INTO notes VALUES ('backup', ?)", (f"{target.name} {day}",))


def _stamped_day(path: Path) -> date | None:
    """Return the day on which we wrote a backup under this very name, if we did."""
    with suppress(*SIGNS_OF_DAMAGE, ValueError), peek(path) as db:
        for (stamp,) in db.execute("SELECT value FROM notes WHERE key = 'backup'"):
            name, _, day = str(stamp).rpartition(" ")
            return date.fromisoformat(day) if name == path.name else None
    return None


def notes(db: sqlite3.Connection, prefix: str) -> dict[str, str]:
    """Return the notes whose keys begin so, by the rest of the key."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'notes'").fetchone():
        return {}
    rows = (row for row in db.execute("SELECT key, value FROM notes") if isinstance(row[0], str))
    return {key.removeprefix(prefix): value for key, value in rows if key.startswith(prefix)}


def listing(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 (this runs before each guess, and paths are slow to make)
    except OSError:
        return []


class Backups:
    def __init__(self, database: Path, folder: Path) -> None:
        self._folder, self._stem = folder.absolute(), database.stem

    def latest_first(self) -> list[Path]:
        """They are numbered, because the clock can be wrong."""
        return [path for _, path in self._numbered()]

    def _numbered(self) -> list[tuple[int, Path]]:
        found = (re.fullmatch(rf"{self._stem}-([0-9]{{1,6}})\.sqlite", name) for name in listing(self._folder))
        return sorted(((int(name[1]), self._folder / name[0]) for name in found if name), reverse=True)

    def add(self, db: sqlite3.Connection, day: date) -> Path:
        number = max((number for number, _ in self._numbered()), default=0) + 1
        write_copy(db, path := self._folder / f"{self._stem}-{number}.sqlite", day)
        return path

    def expired(self) -> list[Path]:
        days = {path: day for path in self.latest_first() if (day := _stamped_day(path))}
        kept = set(list(days)[:LATEST_KEPT])
        for count, period_of in _PERIODS:
            kept.update(list(_last_of_each(days, period_of))[:count])
        return [path for path in days if path not in kept]


def _last_of_each(days: Mapping[Path, date], period_of: Callable[[date], object]) -> Iterator[Path]:
    seen = set()
    for path, day in days.items():
        if period_of(day) not in seen:
            seen.add(period_of(day))
            yield path
