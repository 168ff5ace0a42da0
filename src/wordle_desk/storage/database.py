"""An SQLite file that is not lost: transactions, a format version, backups, and recovery from damage."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from ..core.text import Phrase, Refusal
from . import files
from .home import Home, Memory
from .paths import USERS_HOME

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

BACKUPS_KEPT = 5
PATIENCE = 10  # seconds to wait for another process
_NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_FULL: Phrase("the disk is full"),
    sqlite3.SQLITE_READONLY: Phrase("it is read-only"),
    sqlite3.SQLITE_PERM: Phrase("permission is denied"),
    sqlite3.SQLITE_CANTOPEN: Phrase("it or its folder is read-only or can't be opened"),
    sqlite3.SQLITE_IOERR: Phrase("the disk is full or failing"),
    sqlite3.SQLITE_BUSY: Phrase("another program is holding it"),
    sqlite3.SQLITE_NOMEM: Phrase("memory ran out"),
}


class Damaged(Exception):
    """The file does not hold what we wrote."""


def _outside_cause(error: Exception) -> str | None:
    if isinstance(error, OSError):
        return str(error.strerror or error).lower()
    return _NOT_THE_FILES_FAULT.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


@contextmanager
def _connect(path: Path | str) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)) as db:
        db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync leaves the data in the drive's cache
        yield db


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _copy(db: sqlite3.Connection, target: Path) -> None:
    with files.replacing(target) as draft, _connect(draft) as copy:
        copy.execute("PRAGMA journal_mode = OFF")  # a draft needs none
        db.backup(copy)


class Database(ABC):
    """Each operation opens the file anew, so that it sees what other processes did, a recovery too."""

    # The statements that take each format version to the next. Add a step; never edit one.
    migrations: Sequence[Sequence[str]]
    reads_verify_themselves = False  # if so, only a write waits for the whole file's structure to be verified

    def __init__(self, path: Path, tell: Callable[[str], None], home: Home = USERS_HOME) -> None:
        self.path, self.tell, self.home = path, tell, home
        self._structure_verified = False

    @abstractmethod
    def verify(self, db: sqlite3.Connection) -> None:
        """Read what every version holds, raising if something is wrong that SQLite itself can't see."""

    def read(self, work: Work[T]) -> T:
        return self._run(work, writing=False)

    def write(self, work: Work[T]) -> T:
        """Do the work in one transaction, alone. When this returns, it is on the disk."""
        return self._run(work, writing=True)

    def verify_indexes(self, db: sqlite3.Connection) -> None:
        """Verify the structure, and that the indexes agree with the rows, so that no query misses one."""
        if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise Damaged
        self._structure_verified = True

    def verify_whole(self, db: sqlite3.Connection) -> None:
        """Verify every row and index. That takes time, so it is left until it matters."""
        self.verify_indexes(db)
        self.verify(db)

    examine = verify_whole  # its released name

    def back_up(self) -> None:
        """Keep a copy of a sound file, and drop the oldest. Failing is worth a warning, not the user's move."""
        try:
            if not isinstance(self.home, Memory) and self.path.exists():
                self.read(self._back_up)
        except Refusal as refusal:
            self.tell(Phrase("No backup was made. {reason}", reason=refusal.phrase))

    def _run(self, work: Work[T], writing: bool) -> T:
        if isinstance(self.home, Memory):
            with self.home.transaction(self.path) as db:
                self._apply_migrations(db)
                return work(db)
        try:
            try:
                return self._attempt(work, writing)
            except (Damaged, sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if _outside_cause(error):
                    raise
            self._recover()
            return self._attempt(work, writing)
        except (Damaged, sqlite3.DatabaseError, UnicodeDecodeError, OSError) as error:
            cause = _outside_cause(error) or str(error) or Phrase("it is damaged")
            if writing:
                raise Refusal(
                    "not_saved", "Not saved: can't write {path}: {cause}", path=self.path, cause=cause
                ) from None
            raise Refusal("unreadable", "Can't use {path}: {cause}", path=self.path, cause=cause) from None

    def _attempt(self, work: Work[T], writing: bool) -> T:
        exists = self.path.exists() and self.path.stat().st_size > 0
        if not exists and self._backups():
            raise Damaged
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with _connect(self.path if exists or writing else ":memory:") as db:
            db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            self._verify_version(db)
            if not self._structure_verified and (writing or not self.reads_verify_themselves):
                self._verify_structure(db)
                self._structure_verified = exists
            if _version(db) != len(self.migrations):
                try:
                    self._migrate(db, writing)
                except (sqlite3.DatabaseError, OSError) as error:
                    if writing or not _outside_cause(error):
                        raise
                    db.rollback()
                    return self._on_a_migrated_copy(db, work)
            result = work(db)
            db.execute("COMMIT")
            return result

    def _on_a_migrated_copy(self, db: sqlite3.Connection, work: Work[T]) -> T:
        """Read an older file that can't be changed, as on a full or read-only disk."""
        with _connect(":memory:") as copy:
            db.backup(copy)
            self._apply_migrations(copy)
            return work(copy)

    def _refuse_newer(self, db: sqlite3.Connection) -> None:
        if _version(db) > len(self.migrations):
            raise Refusal(
                "newer_format",
                "{path} was written by a newer release (format {n}). Upgrade wordle-desk; the file is untouched",
                path=self.path,
                n=_version(db),
            )

    def _verify_version(self, db: sqlite3.Connection) -> None:
        self._refuse_newer(db)
        version = _version(db)
        # Only a file that was never written may be empty.
        if version < 0 or (not version and (self._backups() or db.execute("SELECT 1 FROM sqlite_master").fetchone())):
            raise Damaged

    def _verify_structure(self, db: sqlite3.Connection) -> None:
        if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise Damaged

    def _migrate(self, db: sqlite3.Connection, locked: bool) -> None:
        if not locked:
            db.execute("COMMIT")
            db.execute("BEGIN IMMEDIATE")
        self._refuse_newer(db)
        version = _version(db)
        if 0 < version < len(self.migrations):
            self.verify_whole(db)
            with _connect(self.path) as reader:  # a connection that is writing can't be copied
                _copy(reader, self.home.backups / f"{self.path.stem}.format-{version}.sqlite")
        self._apply_migrations(db)

    def _apply_migrations(self, db: sqlite3.Connection) -> None:
        for step in self.migrations[_version(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(self.migrations)}")

    def _backups(self) -> list[tuple[int, Path]]:
        """Return the backups, latest first. They are numbered, because the clock can be wrong."""
        found = ((path.stem.rpartition("-")[2], path) for path in self.home.backups.glob(f"{self.path.stem}-*.sqlite"))
        return sorted(((int(number), path) for number, path in found if number.isdecimal()), reverse=True)

    def _back_up(self, db: sqlite3.Connection) -> None:
        self.verify_whole(db)
        older = self._backups()
        _copy(db, self.home.backups / f"{self.path.stem}-{older[0][0] + 1 if older else 1}.sqlite")
        for _, path in older[BACKUPS_KEPT - 1 :]:
            with suppress(OSError):
                path.unlink()

    def _passes_verification(self, path: Path) -> bool:
        try:
            if not path.exists():
                return False
            with _connect(path) as db:
                self._verify_version(db)
                self.verify_whole(db)
        except (Damaged, sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if _outside_cause(error):
                raise
            return False
        return True

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Keep other processes out. SQLite's lock works on every platform, and ends with its holder."""
        with _connect(self.path.with_suffix(".lock")) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield

    def _recover(self) -> None:
        with self._alone():
            if self._passes_verification(self.path):  # another process has just mended it
                return
            what = Phrase("{name} was missing.", name=self.path.name)
            if self.path.exists():
                aside = files.set_aside(self.path)
                what = Phrase("{name} was damaged, and is set aside as {path}.", name=self.path.name, path=aside)
            backup = next((path for _, path in self._backups() if self._passes_verification(path)), None)
            with files.replacing(self.path) as draft:
                if backup:
                    draft.write_bytes(backup.read_bytes())
                else:
                    with _connect(draft) as db:
                        self._apply_migrations(db)
            if backup:
                self.tell(Phrase("{what} The backup {name} is restored.", what=what, name=backup.name))
            else:
                self.tell(Phrase("{what} No backup was found.", what=what))
