"""A database's backups: their names, their stamps, and which of them are kept.

They also carry games between computers that share a folder: no two computers ever write a backup of one name.
"""

import os
import re
import sqlite3
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from zlib import crc32

from .. import files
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
_COMPUTERS = 8  # whose last backup is kept too
# A syncing program that never deletes brings expired backups back. Once this many of ours lie about, their names are
# used again, so that the folder stops growing. They are deleted only a few at a time, or there would never be so many.
_SPARE, _DELETED_AT_A_TIME = 8, 2


def write_copy(db: sqlite3.Connection, target: Path, day: date | None = None, origin: str = "") -> None:
    """With a day, the copy is stamped as a backup of ours, which may be deleted in time."""
    with files.replacing(target) as draft, connect(draft) as copy:
        copy.execute("PRAGMA journal_mode = OFF")  # a draft needs none
        db.backup(copy)
        if day:
            copy.execute(NOTES)
            copy.execute("INSERT OR REPLACE INTO notes VALUES ('backup', ?)", (f"{target.name} {day}",))
            copy.execute("INSERT OR REPLACE INTO notes VALUES ('backup origin', ?)", (origin,))


def notes(db: sqlite3.Connection, prefix: str) -> dict[str, str]:
    """Return the notes whose keys begin so, by the rest of the key."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'notes'").fetchone():
        return {}
    # A note has no checksum, and damage may have left it no text.
    rows = db.execute("SELECT CAST(key AS BLOB), CAST(value AS BLOB) FROM notes ORDER BY rowid")
    texts = ([(cell or b"").decode(errors="replace") for cell in row] for row in rows)
    return {key.removeprefix(prefix): value for key, value in texts if key.startswith(prefix)}


def listing(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 (this runs before each guess, and paths are slow to make)
    except OSError:
        return []


class _Backup:
    """What a file's name and stamp say. It has a day only if we wrote it under this very name."""

    def __init__(self, path: Path, number: int) -> None:
        self.path, self.number, self.computer = path, number, ""
        self.day: date | None = None
        with suppress(*SIGNS_OF_DAMAGE, ValueError, KeyError), peek(path) as db:
            stamp = notes(db, "backup")
            name, _, day = stamp[""].rpartition(" ")
            if name == path.name:
                self.day = date.fromisoformat(day)
                count, self.computer = stamp[" origin"].split()
                self.number = int(count)


class Backups:
    def __init__(self, database: Path, folder: Path) -> None:
        self._folder, self._stem = folder.absolute(), database.stem

    def _named(self) -> list[tuple[Path, int]]:
        pattern = rf"{self._stem}-([0-9]{{1,6}})(-[0-9a-f]{{8}})?\.sqlite"
        found = (re.fullmatch(pattern, name) for name in listing(self._folder))
        return [(self._folder / name[0], int(name[1])) for name in found if name]

    def exist(self) -> bool:
        return bool(self._named())

    def _latest_first(self) -> list[_Backup]:
        return sorted((_Backup(*one) for one in self._named()), key=lambda one: one.number, reverse=True)

    def latest_first(self) -> list[Path]:
        """They are numbered, because the clock can be wrong."""
        return [one.path for one in self._latest_first()]

    def _this_computer(self) -> str:
        """Return a mark that a copy of the folder does not share, so it can't be kept in the folder."""
        host = os.uname().nodename if hasattr(os, "uname") else os.environ.get("COMPUTERNAME")
        return f"{crc32(ascii((host, str(self._folder), self._folder.parent.stat().st_ino)).encode()):08x}"

    def add(self, db: sqlite3.Connection, day: date, merged: Collection[Path] = ()) -> Path:
        """Write a backup, and thin the others. Only those that are `merged` into it may go."""
        others, computer = self._latest_first(), self._this_computer()
        number = others[0].number + 1 if others else 1
        spare = [one.path for one in _expired(others) if one.computer == computer and one.path in merged]
        is_reused = len(spare) > _SPARE
        path = spare[-1] if is_reused else self._folder / f"{self._stem}-{number}-{os.urandom(4).hex()}.sqlite"
        replaced = path.stat().st_mtime if is_reused else 0
        write_copy(db, path, day, f"{number} {computer}")
        if path.stat().st_mtime < replaced + 2:  # whatever the clock says, a sync must take it for the newer
            os.utime(path, (replaced + 2, replaced + 2))
        for old in [one for one in self.expired() if one in merged][-_DELETED_AT_A_TIME:]:
            with suppress(OSError):
                old.unlink()
        return path

    def expired(self) -> list[Path]:
        return [one.path for one in _expired(self._latest_first())]


def _expired(backups: list[_Backup]) -> list[_Backup]:
    days = {one: one.day for one in backups if one.day}
    kept = {
        *list(days)[:LATEST_KEPT],
        *_first_of_each((one.computer, one) for one in days if one.computer)[:_COMPUTERS],
    }
    for count, period_of in _PERIODS:
        kept.update(_first_of_each((period_of(day), one) for one, day in days.items())[:count])
    return [one for one in days if one not in kept]


def _first_of_each(grouped: Iterable[tuple[object, _Backup]]) -> list[_Backup]:
    first: dict[object, _Backup] = {}
    for group, backup in grouped:
        first.setdefault(group, backup)
    return list(first.values())
