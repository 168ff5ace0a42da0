"""Opening SQLite files, and telling damage from other trouble."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from functools import cache
from pathlib import Path, PurePath
from zlib import crc32

from ..core.text import Phrase

PATIENCE = 10  # seconds to wait for another process
MAGIC = b"SQLite format 3\0"
_PAGE = 4096
_NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_FULL: Phrase("the disk is full"),
    sqlite3.SQLITE_READONLY: Phrase("it is read-only"),
    sqlite3.SQLITE_PERM: Phrase("permission is denied"),
    sqlite3.SQLITE_CANTOPEN: Phrase("it or its folder is read-only or can't be opened"),
    sqlite3.SQLITE_IOERR: Phrase("the disk is full or failing"),
    sqlite3.SQLITE_BUSY: Phrase("another program is holding it"),
    sqlite3.SQLITE_NOMEM: Phrase("memory ran out"),
}

Migrations = Sequence[Sequence[str]]
Schema = dict[str, list[tuple[object, ...]]]  # each table's columns


class Damaged(Exception):
    """The file does not hold what we wrote."""


SIGNS_OF_DAMAGE = (Damaged, sqlite3.DatabaseError, UnicodeDecodeError)


def outside_cause(error: Exception) -> str | None:
    if isinstance(error, OSError):
        return str(error.strerror or error).lower()
    return _NOT_THE_FILES_FAULT.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def was_replaced(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_READONLY_DBMOVED


def checksum(*columns: object) -> int:
    """SQLite can't tell that a stored byte has changed, so each row carries this."""
    return crc32("\n".join(map(str, columns)).encode())


@contextmanager
def connect(path: Path | str) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = EXTRA")  # a commit is the journal's deletion, which must reach the disk too
        db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync leaves the data in the drive's cache
        db.execute("PRAGMA secure_delete = ON")  # so that a salvage finds no outdated row
        yield db


def peek(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    """Open a file to read it as it lies, without locking, mending or creating it."""
    return closing(sqlite3.connect(f"{uri_of(path)}?immutable=1", uri=True))


def uri_of(path: PurePath) -> str:
    """SQLite allows no host in a URI, so that of a Windows network path begins the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def version_in(data: bytes) -> int:
    """Return the format version in a file's header."""
    return int.from_bytes(data[60:64])


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, migrations: Migrations) -> None:
    db.create_function("checksum", -1, checksum)
    for step in migrations[version_of(db) :]:
        for statement in step:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(migrations)}")


def schema_of(db: sqlite3.Connection) -> Schema:
    tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name: db.execute("SELECT * FROM pragma_table_info(?)", (name,)).fetchall() for name in tables}


@cache
def _schema_after(migrations: tuple[tuple[str, ...], ...]) -> Schema:
    with connect(":memory:") as db:
        migrate(db, migrations)
        return schema_of(db)


def expected_schema(migrations: Migrations, version: int) -> Schema:
    return _schema_after(tuple(map(tuple, migrations[:version])))


def is_a_flipped_version(db: sqlite3.Connection, migrations: Migrations) -> bool:
    """Return whether a version that we don't know is one of ours with a bit or a byte of the header flipped.

    A release that adds a format must therefore change the schema, or choose a number that is no such flip.
    """
    for known in range(1, len(migrations) + 1):
        flipped = [byte for byte in ((version_of(db) ^ known) & 0xFFFFFFFF).to_bytes(4) if byte]
        is_likely = len(flipped) == 1 and (version_of(db) > 255 or flipped[0] == 0xFF or flipped[0].bit_count() == 1)
        if is_likely and schema_of(db) == expected_schema(migrations, known):
            return True
    return False


def load(db: sqlite3.Connection, data: bytes) -> None:
    """Make a connection in memory hold a file's bytes."""
    if not data.startswith(MAGIC):
        raise Damaged
    db.deserialize(data[:18] + b"\1\1" + data[20:])  # another program may have left it in a mode that memory lacks


@contextmanager
def with_a_new_first_page(data: bytes, migrations: Migrations) -> Iterator[sqlite3.Connection]:
    """Open a damaged file's bytes under a sound header and schema. The tables begin on the same pages in each file."""
    with connect(":memory:") as db:
        db.execute(f"PRAGMA page_size = {_PAGE}")
        migrate(db, migrations)
        first = db.serialize()[:_PAGE]
        load(db, first[:28] + bytes(4) + first[32:] + data[_PAGE:])  # with no length stated, the data's is believed
        yield db


def readable_rows(db: sqlite3.Connection, query: str) -> tuple[list[tuple[object, ...]], bool]:
    """Return the rows that can be read from a damaged file, and whether the query reached its end."""
    db.text_factory, rows = lambda data: data.decode(errors="replace"), []
    try:
        for row in db.execute(query):
            rows.append(row)
    except (*SIGNS_OF_DAMAGE, MemoryError):
        return rows, False
    return rows, True
