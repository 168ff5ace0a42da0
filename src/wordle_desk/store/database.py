"""An SQLite file that is not lost: transactions, a format version, backups, and recovery from damage."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Self, TypeVar

from .. import files
from ..core.text import Phrase, Refusal
from . import backups, connections, copies
from .connections import SIGNS_OF_DAMAGE, Damaged, Migrations, connect, outside_cause, version_of
from .copies import Copy
from .home import Home, Memory

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database(ABC):
    """Each operation opens the file anew, so that it sees what other processes did, a recovery too."""

    # The statements that take each format version to the next. Add a step; never edit one.
    migrations: Migrations
    reads_verify_themselves = False  # if so, only a write waits for the whole file's structure to be verified

    def __init__(self, path: Path, tell: Callable[[str], None], home: Home) -> None:
        self.path, self.tell, self.home = path, tell, home
        self.now: Callable[[], datetime] = datetime.now  # dates the backups
        self.catch_up: Callable[[], object] = lambda: None  # merges what a syncing program has brought
        self._structure_verified = False

    @property
    def _backups(self) -> backups.Backups:
        return backups.Backups(self.path, self.home.backups)

    @abstractmethod
    def verify(self, db: sqlite3.Connection) -> None:
        """Read what every version holds, raising if something is wrong that SQLite itself can't see."""

    def salvage(self, data: bytes, db: sqlite3.Connection) -> list[str]:
        """Put what is sound in a damaged file's bytes into a restored one, and return what to say of the rest."""
        return []

    def take_copy(self, data: bytes) -> Self:
        """In a home in memory, become another file's bytes. If it is damaged, keep what is sound and tell."""
        assert isinstance(self.home, Memory)
        try:
            db = self.home.new_database(self.path)
            connections.load(db, data)
            self._verify_version(db)
            self.verify_whole(db)
        except (*SIGNS_OF_DAMAGE, MemoryError):
            self.home.new_database(self.path)
            self.write(lambda db: self.salvage(data, db))
            self.tell(Phrase("It is damaged: only what is still sound in it was read."))
        return self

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
        self._verify_schema(db)
        self.verify(db)

    def back_up(self) -> None:
        """Keep a copy of a sound file, and thin the older ones. Failing is worth a warning, not the user's move."""
        try:
            if not isinstance(self.home, Memory) and self.path.exists():
                self.note_merged(*self.read(self._back_up))
        except Refusal as refusal:
            self.tell(Phrase("No backup was made. {reason}", reason=refusal.phrase))

    def unmerged_copies(self) -> list[Copy]:
        """Return the backups and other copies that may hold something more. This is quick, and mostly finds none.

        The file notes each copy that it has been compared with. So an older file that a syncing program puts in its
        place lacks the notes of the newer backups.
        """
        if isinstance(self.home, Memory) or not (present := copies.present(self.path, self.home)):
            return []
        merged = self.read(copies.merged)
        return [copy for copy in present if copy.signature not in merged]

    def has_merged(self, digest: str) -> bool:
        return digest in self.read(copies.merged).values()

    def note_merged(self, copy: Copy, digest: str, with_it: Mapping[str, str] = {}) -> None:
        """What the copy had been merged with has come `with_it`."""
        self.write(lambda db: copies.note(db, copy, digest, copies.present(self.path, self.home), with_it))

    def _run(self, work: Work[T], writing: bool) -> T:
        if isinstance(self.home, Memory):
            with self.home.transaction(self.path) as db:
                self._apply_migrations(db)
                return work(db)
        try:
            try:
                return self._attempt(work, writing)
            except SIGNS_OF_DAMAGE as error:
                if connections.was_replaced(error):  # by a syncing program, in the middle of the work
                    return self._attempt(work, writing)
                if outside_cause(error) and not self._has_a_damaged_header(error):
                    raise
            self._recover()
            return self._attempt(work, writing)
        except (*SIGNS_OF_DAMAGE, OSError) as error:
            cause = outside_cause(error) or str(error) or Phrase("it is damaged")
            if writing:
                raise Refusal(
                    "not_saved", "Not saved: can't write {path}: {cause}", path=self.path, cause=cause
                ) from None
            raise Refusal("unreadable", "Can't use {path}: {cause}", path=self.path, cause=cause) from None

    def _has_a_damaged_header(self, error: Exception) -> bool:
        """SQLite takes a file for read-only if one byte of its header is wrong."""
        is_read_only = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_READONLY
        return is_read_only and self.path.exists() and self.path.read_bytes()[18:19] not in (b"", b"\1", b"\2")

    def _attempt(self, work: Work[T], writing: bool) -> T:
        exists = self.path.exists() and self.path.stat().st_size > 0
        if not exists and self._has_backups():
            raise Damaged
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with connect(self.path if exists or writing else ":memory:") as db:
            db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            self._verify_version(db)
            if not self._structure_verified and (writing or not self.reads_verify_themselves):
                self._verify_structure(db)
                self._structure_verified = exists
            if version_of(db) != len(self.migrations):
                try:
                    self._migrate(db, writing)
                except (sqlite3.DatabaseError, OSError) as error:
                    if writing or not outside_cause(error):
                        raise
                    db.rollback()
                    return self._on_a_migrated_copy(db, work)
            result = work(db)
            db.execute("COMMIT")
            return result

    def _on_a_migrated_copy(self, db: sqlite3.Connection, work: Work[T]) -> T:
        """Read an older file that can't be changed, as on a full or read-only disk."""
        with connect(":memory:") as copy:
            db.backup(copy)
            self._apply_migrations(copy)
            return work(copy)

    def _refuse_newer(self, db: sqlite3.Connection) -> None:
        if version_of(db) > len(self.migrations):
            if connections.is_a_flipped_version(db, self.migrations):
                raise Damaged
            raise Refusal(
                "newer_format",
                "{path} was written by a newer release (format {n}). Upgrade wordle-desk; the file is untouched",
                path=self.path,
                n=version_of(db),
            )

    def _verify_version(self, db: sqlite3.Connection) -> None:
        self._refuse_newer(db)
        version = version_of(db)
        # Only a file that was never written may be empty.
        if version < 0 or (
            not version and (self._has_backups() or db.execute("SELECT 1 FROM sqlite_master").fetchone())
        ):
            raise Damaged

    def _verify_schema(self, db: sqlite3.Connection) -> None:
        found, expected = connections.schema_of(db), connections.expected_schema(self.migrations, version_of(db))
        if any(found.get(table) != columns for table, columns in expected.items()):
            raise Damaged

    def _verify_structure(self, db: sqlite3.Connection) -> None:
        if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise Damaged

    def _migrate(self, db: sqlite3.Connection, locked: bool) -> None:
        if not locked:
            db.execute("COMMIT")
            db.execute("BEGIN IMMEDIATE")
        self._refuse_newer(db)
        version = version_of(db)
        if 0 < version < len(self.migrations):
            self.verify_whole(db)
            with connect(self.path) as reader:  # a connection that is writing can't be copied
                backups.write_copy(reader, self.home.backups / f"{self.path.stem}.format-{version}.sqlite")
        self._apply_migrations(db)

    def _apply_migrations(self, db: sqlite3.Connection) -> None:
        connections.migrate(db, self.migrations)

    def _has_backups(self) -> bool:
        return not isinstance(self.home, Memory) and self._backups.exist()

    def _back_up(self, db: sqlite3.Connection) -> tuple[Copy, str]:
        """A backup that has not been merged may hold the only copy of a game, and stays."""
        self.verify_whole(db)
        known = copies.merged(db)
        merged = {copy.path for copy in copies.present(self.path, self.home) if copy.signature in known}
        path = self._backups.add(db, self.now().date(), merged)
        return copies.copy_at(path, copies.BACKUP), copies.digest(path.read_bytes())

    def _passes_verification(self, path: Path) -> bool:
        try:
            if not path.exists() or path.read_bytes()[18:20] not in (b"", b"\1\1", b"\2\2"):
                return False
            with connect(path) as db:
                self._verify_version(db)
                self.verify_whole(db)
        except SIGNS_OF_DAMAGE as error:
            if outside_cause(error):
                raise
            return False
        return True

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Keep other processes out. SQLite's lock works on every platform, and ends with its holder."""
        with connect(self.path.with_suffix(".lock")) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield

    def _recover(self) -> None:
        with self._alone():
            if self._passes_verification(self.path):  # another process has just mended it
                return
            data = self.path.read_bytes() if self.path.exists() else None
            backup = next(filter(self._is_usable, self._backups.latest_first()), None)
            aside = None if data is None else files.set_aside(self.path)
            try:
                losses = self._restore(backup, data or b"")
            except OSError:
                if aside:  # the damaged file is still in its place, and the next try copies it again
                    aside.unlink()
                raise
        what = Phrase("{name} was missing.", name=self.path.name)
        if aside:
            what = Phrase("{name} was damaged, and is set aside as {path}.", name=self.path.name, path=aside)
        if backup:
            self.tell(Phrase("{what} The backup {name} is restored.", what=what, name=backup.name))
        else:
            self.tell(Phrase("{what} No backup was found.", what=what))
        for loss in losses:
            self.tell(loss)

    def _is_usable(self, backup: Path) -> bool:
        with suppress(Refusal):  # another computer's newer release wrote it
            return self._passes_verification(backup)
        return False

    def _restore(self, backup: Path | None, damaged: bytes) -> list[str]:
        with files.replacing(self.path) as draft:
            draft.write_bytes(backup.read_bytes() if backup else b"")
            with connect(draft) as db:
                db.execute("BEGIN")
                self._apply_migrations(db)
                losses = self.salvage(damaged, db)
                db.execute("COMMIT")
        return losses
