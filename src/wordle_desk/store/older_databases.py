"""Read the SQLite files of releases 1.0 to 1.2, and give what they hold the shape of those releases' exports.

It works on their bytes, since SQLite changes a file that it opens beside a journal.
"""

import json
import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zlib import crc32

from .events import Record

MAGIC = b"SQLite format 3\0"
_PAGE = 4096
_FAILURES = (sqlite3.Error, UnicodeDecodeError, MemoryError, OverflowError)
# Each file's tables, in the order that gives them their pages.
_TABLES = {
    "history": """CREATE TABLE records (id TEXT PRIMARY KEY, kind, game, lang, record, checksum);
        CREATE INDEX by_game ON records (game, lang, kind);""",
    "leagues": """CREATE TABLE leagues (name TEXT PRIMARY KEY, plays, me, include_mine, names, facts, checksum);
        CREATE TABLE results (league, player, game, lang, number, score, hard, grid, checksum);""",
}
_RESULT = ("player", "game", "lang", "number", "score", "hard", "grid")
_FIRST_FORMAT = {
    "leagues": (str, str, str | None, int, str),
    "results": (str, str, str, str, int, int | None, int, str),
}

Row = tuple[Any, ...]


@dataclass
class Database:
    kind: str  # "history" or "leagues"
    version: int
    is_whole: bool = True
    tables: dict[str, list[Row]] = field(default_factory=dict)  # the sound rows, without their checksums
    notes: dict[str, str] = field(default_factory=dict)

    def notes_on(self, prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): text for key, text in self.notes.items() if key.startswith(prefix)}

    def as_an_export(self) -> Record:
        return _history(self.tables["records"]) if self.kind == "history" else {"leagues": list(self._leagues())}

    def _leagues(self) -> Iterator[Record]:
        results: dict[str, list[Record]] = {}
        for league, *row in self.tables["results"]:
            results.setdefault(league, []).append(_result(row))
        rows = {name: row for name, *row in self.tables["leagues"]}
        for name in dict.fromkeys([*rows, *results]):
            plays, me, include_mine, names, *facts = rows.get(name, ("web", None, 0, "{}"))
            more = json.loads(facts[0]) if facts else {}
            yield more | {
                "name": name,
                "plays": plays,
                "me": me,
                "include_mine": bool(include_mine),
                "names": json.loads(names),
                "results": results.get(name, []),
                "disputed": list(map(_result, more.get("disputed", ()))),
                "notes": self.notes_on(f"read/{name}\n"),
            }


def _result(row: list[Any]) -> Record:
    return dict(zip(_RESULT, row, strict=True)) | {"hard": bool(row[5])}


def _history(rows: list[Row]) -> Record:
    races: Record = {"received": [], "friends": [], "chosen": []}
    held: Record = {"games": [], "races": races}
    for id, kind, _, _, text in rows:
        record = json.loads(text)
        if kind == "baseline":
            held["baseline"] = record
        elif kind != "race":
            held["games"].append(record)
        elif id.startswith("race/chosen/"):
            races["chosen"].append(record["code"])
        else:
            races["friends" if id.startswith("race/friend/") else "received"].append(record)
    return held


def kind_of(data: bytes) -> str | None:
    if b"CREATE TABLE leagues" in data[:8192]:
        return "leagues"
    return "history" if b"CREATE TABLE records" in data[:8192] or b'{"id":' in data else None


def read(data: bytes, kind: str) -> Database:
    """Return all that is sound in a file, whatever has become of the rest."""
    found = Database(kind, int.from_bytes(data[60:64]))
    names = ("records",) if kind == "history" else ("leagues", "results")
    with closing(sqlite3.connect(":memory:")) as db:
        found.is_whole = _load(db, data) and _rows(db, "PRAGMA quick_check(1)")[0] == [("ok",)]
        found.notes = {str(key): str(text) for key, text in _rows(db, "SELECT * FROM notes")[0]}
        for name in names:
            rows, is_read_through = _rows(db, f"SELECT * FROM {name} NOT INDEXED ORDER BY rowid")
            found.tables[name] = list(_sound(name, rows, found.version == 1))
            found.is_whole &= is_read_through and len(found.tables[name]) == len(rows)
    if not found.is_whole:
        for name, rows in _salvaged(data, kind, names, found.version == 1):
            found.tables[name] = list(dict.fromkeys([*found.tables[name], *rows]))
    return found


def _load(db: sqlite3.Connection, data: bytes) -> bool:
    db.text_factory = lambda text: text.decode(errors="replace")
    with suppress(*_FAILURES):
        db.deserialize(data[:18] + b"\1\1" + data[20:])  # another program may have left it in a mode that memory lacks
        return data.startswith(MAGIC)
    return False


def _rows(db: sqlite3.Connection, query: str) -> tuple[list[Row], bool]:
    """Return the rows that can be read, and whether the query reached its end."""
    rows: list[Row] = []
    with suppress(*_FAILURES):
        rows.extend(db.execute(query))
        return rows, True
    return rows, False


def _checksum(columns: Row) -> int:
    return crc32("\n".join(map(str, columns)).encode())


def _sound(table: str, rows: list[Row], is_the_first_format: bool) -> Iterator[Row]:
    """Check a row by its values. The first leagues had no checksums, but damage mostly leaves impossible values."""
    kinds = _FIRST_FORMAT.get(table) if is_the_first_format else None
    for row in rows:
        if kinds and all(map(isinstance, row, kinds)):
            yield row[: len(kinds)]
        elif row[-1] == _checksum(row[:-1]):
            yield row[:-1]


def _salvaged(
    data: bytes, kind: str, names: tuple[str, ...], is_the_first_format: bool
) -> Iterator[tuple[str, list[Row]]]:
    """Recover what can be read of a damaged database.

    We give it a sound first page and read each table from both ends. Games are also searched for in the raw bytes.
    """
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(f"PRAGMA page_size = {_PAGE}; {_TABLES[kind]}")
        first = db.serialize()[:_PAGE]
        _load(db, first[:28] + bytes(4) + first[32:] + data[_PAGE:])  # with no length stated, the data's is believed
        for name in names:
            query = f"SELECT * FROM {name} NOT INDEXED ORDER BY rowid"
            rows = _rows(db, query)[0] + _rows(db, f"{query} DESC")[0][::-1]
            yield name, list(_sound(name, rows, is_the_first_format))
    if kind == "history":
        yield "records", list(_in_the_bytes(data))


def _in_the_bytes(data: bytes) -> Iterator[Row]:
    """Find games in a database's raw bytes. SQLite stores a row's checksum right after its JSON."""
    for found in re.finditer(rb'\{"(?:id|played)":[^{}]*\}', data):
        with suppress(ValueError):
            record = json.loads(text := found[0].decode())
            usual = {"id": "baseline", "kind": "baseline", "game": "wordle", "lang": "en"}
            row = *(record.get(name, usual[name]) for name in usual), text
            if _checksum(row) in (int.from_bytes(data[found.end() : found.end() + size]) for size in (2, 3, 4, 6)):
                yield row


def with_its_journal(data: bytes, beside: Mapping[str, bytes]) -> bytes:
    """Return a file as SQLite makes it of the journal beside it, which is given by the ending of its name."""
    with TemporaryDirectory() as folder:
        for ending, content in {"": data, **beside}.items():
            Path(folder, f"copy{ending}").write_bytes(content)
        with closing(sqlite3.connect(Path(folder, "copy"))) as db:
            _rows(db, "SELECT 1 FROM sqlite_master")
        return Path(folder, "copy").read_bytes()


def most_games(folder: Path) -> int:
    """Return how many rows a home's history has. If it is damaged or missing, a backup counts for it."""
    counts = [0]
    for path in [folder / "history.sqlite", *folder.glob("backups/history-*.sqlite")]:
        with suppress(OSError), closing(sqlite3.connect(":memory:")) as db:
            _load(db, path.read_bytes())
            counts += (count for (count,) in _rows(db, "SELECT count(*) FROM records")[0])
    return max(counts)
