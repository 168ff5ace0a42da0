"""The index: an SQLite file in the user's cache with every event, and with what the screens ask for.

It can always be built again from the log. So at any sign of damage it is thrown away, and never repaired.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from . import events
from .events import Event
from .log import Place, signature

_TABLES = """
    -- `first` and `second` name two files that hold the event.
    CREATE TABLE events (id TEXT UNIQUE, about TEXT, n INTEGER, first TEXT, second TEXT, line BLOB);
    CREATE INDEX by_topic ON events (about);
    CREATE INDEX by_n ON events (n);
    CREATE INDEX not_held_twice ON events (second) WHERE second IS NULL;
    CREATE TABLE files (name TEXT PRIMARY KEY, signature TEXT, size INTEGER, checksum INTEGER);
    CREATE TABLE records (id TEXT UNIQUE, shelf TEXT, number INTEGER, n INTEGER, text TEXT, checksum INTEGER);
    CREATE INDEX by_shelf ON records (shelf, number);
"""
_HOLD = """UPDATE events SET first = coalesce(first, :file),
           second = coalesce(second, CASE WHEN first != :file THEN :file END) WHERE id = :id"""
_LAST_CHARACTER = "\U0010ffff"


class Damaged(Exception):
    """The index does not hold what we wrote, or belongs to another log."""


SIGNS_OF_DAMAGE = (Damaged, sqlite3.Error, UnicodeDecodeError)


def stamp_of(path: Path) -> Path:
    """Return the file that has the index's signature as we last left it."""
    return path.with_suffix(".stamp")


class Index:
    def __init__(self, path: Path | None = None) -> None:
        """Open an index, or make one: in memory, if it has no path."""
        self._path, self.is_new, self._stamp = path, not path or not path.exists(), ""
        if path and not self.is_new:
            with suppress(FileNotFoundError):
                self._stamp = stamp_of(path).read_text("utf-8", "replace")
            if self._stamp != signature(path.stat()):  # something else has written to it, or we were cut short
                raise Damaged
        elif path:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        self.db = sqlite3.connect(path or ":memory:", timeout=10, isolation_level=None, check_same_thread=False)
        try:
            self.db.execute("PRAGMA synchronous = NORMAL")
            self.db.execute("PRAGMA cache_size = -30000")
            self.db.executescript(f"BEGIN; {_TABLES} COMMIT;" if self.is_new else "")
        except sqlite3.Error:
            self.db.close()
            raise

    def close(self, is_sound: bool = True) -> None:
        self.db.close()
        with suppress(OSError):  # without its stamp, it is built anew
            if self._path and is_sound and (now := signature(self._path.stat())) != self._stamp:
                stamp_of(self._path).write_text(now, "utf-8")

    def __del__(self) -> None:
        with suppress(AttributeError):
            self.db.close()

    def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.db.execute(query, values)]

    # Events

    def add(self, line: bytes, file: str | None = None) -> Event | None:
        """Record a sound line, and the file that holds it, if any. Return its event if the index did not have it."""
        if self.db.execute(_HOLD, {"file": file, "id": line[events.ID].decode()}).rowcount:
            return None
        event = events.read(line)
        row = event.id, event.about, min(event.n, 2**62), file, line
        self.db.execute("INSERT INTO events VALUES (?, ?, ?, ?, NULL, ?)", row)
        return event

    def has(self, id: str) -> bool:
        return bool(self._column("SELECT 1 FROM events WHERE id = ?", id))

    def lines(self, first: str, last: str) -> list[bytes]:
        """Return the events of the topics from one to another."""
        return _sound(self._column("SELECT line FROM events WHERE about BETWEEN ? AND ?", first, last))

    def topics(self, prefix: str) -> list[str]:
        query = "SELECT DISTINCT about FROM events WHERE about BETWEEN ? AND ? ORDER BY about"
        return self._column(query, prefix, prefix + _LAST_CHARACTER)

    def next_n(self) -> int:
        return int(self._column("SELECT coalesce(max(n), 0) + 1 FROM events")[0])

    def not_held_twice(self) -> list[tuple[bytes, str | None]]:
        """Return those events, each with the one file that does hold it, if any."""
        query = "SELECT line, first FROM events INDEXED BY not_held_twice WHERE second IS NULL ORDER BY rowid"
        rows = self.db.execute(query).fetchall()
        _sound([line for line, _ in rows])
        return rows

    # Files

    def places(self) -> dict[str, Place]:
        return {name: Place(*place) for name, *place in self.db.execute("SELECT * FROM files")}

    def set_place(self, name: str, place: Place) -> None:
        self.db.execute("REPLACE INTO files VALUES (?, ?, ?, ?)", (name, *place))

    def forget_the_files(self) -> None:
        self.db.execute("DELETE FROM files")
        self.db.execute("UPDATE events SET first = NULL, second = NULL")

    # Records: JSON that was worked out from the events, on shelves

    def put(self, id: str, shelf: str, value: object, number: int | None = None, n: int = 0) -> None:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        self.db.execute(
            """INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6)
               ON CONFLICT (id) DO UPDATE SET shelf = ?2, number = ?3, n = ?4, text = ?5, checksum = ?6""",
            (id, shelf, number, n, text, crc32(f"{id}{text}".encode())),
        )

    def drop(self, where: str, *values: object) -> None:
        self.db.execute(f"DELETE FROM records WHERE {where}", values)

    def texts(self, where: str, *values: object) -> list[str]:
        """Return the records that match, in the order of their events."""
        query = f"SELECT id, text, checksum FROM records WHERE {where} ORDER BY n, rowid"
        with closing(self.db.execute(query, values)) as rows:  # an open cursor keeps Windows from moving a damaged file
            return [_checked(*row) for row in rows]

    def get(self, id: str) -> Any:
        return next(map(json.loads, self.texts("id = ?", id)), None)


def _sound(lines: list[bytes]) -> list[bytes]:
    if not all(isinstance(line, bytes) and events.is_sound(line) for line in lines):
        raise Damaged
    return lines


def _checked(id: str, text: str, checksum: int) -> str:
    if checksum != crc32(f"{id}{text}".encode()):
        raise Damaged
    return text


def still_readable(path: Path, query: str) -> Iterator[tuple[Any, ...]]:
    """Yield the rows of an index that may be damaged, as far as they can be read."""
    with suppress(*SIGNS_OF_DAMAGE, MemoryError), closing(sqlite3.connect(path)) as db:
        yield from db.execute(query)


def sound_events_in(path: Path) -> Iterable[bytes]:
    lines = (line for (line,) in still_readable(path, "SELECT line FROM events"))
    return (line for line in lines if isinstance(line, bytes) and events.is_sound(line))
