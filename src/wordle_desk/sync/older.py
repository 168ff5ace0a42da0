"""Bring in the files of releases 1.0 to 1.2: at the first start, and again whenever one of them has changed."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ..core.digests import digest
from ..core.text import Phrase, Refusal, printable
from ..store import older_databases, older_files
from ..store.events import Record, microseconds
from ..store.log import Log
from ..store.mending import LONG, READING, no_progress
from ..store.older_databases import Database
from ..store.store import Store
from .parts import Part

DAMAGED = Phrase("It is damaged: only what is still sound in it was read.")
_JOURNALS = ("-journal", "-wal")


def bring_in(store: Store, parts: Sequence[Part], size: int) -> bool:
    """Return whether every file could be read. If not, all is tried again later, which doubles nothing."""
    is_complete = True

    def remark(path: Path, reason: str) -> None:
        said = Phrase("{path}: {reason}", path=printable(str(path)), reason=reason)
        store.tell(said, once=True)

    with (store.progress if size > LONG else no_progress)(READING) as show:
        for folder in (store.home.folder, *store.home.others):
            for step, kind in enumerate(older_files.KINDS):
                show(step, len(older_files.KINDS))
                shelf = _Shelf(folder, kind)
                for path, held in shelf.contents():
                    for part in parts:
                        try:
                            part.take_older(held)
                        except Refusal as refusal:
                            remark(path, refusal.phrase)
                for path, reason in shelf.remarks:
                    remark(path, reason)
                is_complete &= shelf.is_complete
            for part in parts:
                part.take_older({"folders": [folder / name for name in older_files.lists(folder)]})
            if folder != store.home.folder:
                _adopt(store, folder)
    return is_complete


def _adopt(store: Store, folder: Path) -> None:
    """Take another folder's log, and its settings if this home has none."""
    with suppress(OSError):
        store.append(list(Log(folder / "log").every_event()), may_wait=True)
        if not store.home.settings.exists():
            shutil.copyfile(folder / store.home.settings.name, store.home.settings)
    said = Phrase("What was in {path} is here now. You may delete that folder.", path=printable(str(folder)))
    store.tell(said, once=True)


class _Shelf:
    """An older release's database, with its backups and conflict copies. We read those that 1.2 would have read."""

    def __init__(self, folder: Path, kind: str) -> None:
        self._kind, self._main = kind, folder / f"{kind}.sqlite"
        names = (name for name in older_files.databases(folder, kind) if not name.endswith((*_JOURNALS, "-shm")))
        self._copies = sorted((folder / name for name in names if folder / name != self._main), key=_latest_first)
        self.remarks, self.is_complete = list[tuple[Path, str]](), True

    def contents(self) -> Iterator[tuple[Path, Record]]:
        if self._kind == "history":  # one at a time, since each may hold years
            for path, one, is_outdated in self._databases():
                yield path, one.as_an_export() | ({"baseline": None} if is_outdated else {})
        else:
            found = [(path, one) for path, one, is_outdated in self._databases() if not is_outdated]
            yield from zip((path for path, _ in found), with_deletions([one for _, one in found]), strict=True)

    def _databases(self) -> Iterator[tuple[Path, Database, bool]]:
        """Yield each with whether it is an outdated backup of 1.0, which dated no correction, and would undo them."""
        merged, has_a_sound_one = set[str](), False
        for path in (self._main, *self._copies):
            is_a_backup = path.parent != self._main.parent
            for data in self._forms(path):
                # A copy that a database notes as merged holds nothing more, but for what was removed since.
                if digest(data, 32) in merged:
                    continue
                database = older_databases.read(data, self._kind)
                yield path, database, is_a_backup and database.version == 1 and has_a_sound_one
                if database.is_whole:
                    merged.update(database.notes_on("merged/").values())
                    has_a_sound_one |= is_a_backup or path == self._main
                elif data and not is_a_backup:
                    self.remarks.append((path, DAMAGED))

    def _forms(self, path: Path) -> list[bytes]:
        """Read a database both with and without its journal, which may belong to a file that a sync has replaced."""
        try:
            beside = {end: Path(f"{path}{end}").read_bytes() for end in _JOURNALS if Path(f"{path}{end}").exists()}
            data = path.read_bytes()
            return [data, *([older_databases.with_its_journal(data, beside)] if beside else [])]
        except (FileNotFoundError, IsADirectoryError):
            return []
        except OSError as error:
            self.remarks.append((path, error.strerror or str(error)))
            self.is_complete = False
            return []


def _latest_first(path: Path) -> tuple[bool, int]:
    """Sort backups from the newest, and before conflict copies: the newest backup replaces a damaged file."""
    number = re.match(r"[a-z]+-([0-9]{1,6})\b", path.name)
    return path.parent.name != "backups", -int(number[1]) if number else 0


def with_deletions(databases: Sequence[Database]) -> list[Record]:
    """Return the leagues in each, less those that were deleted after their last change, and when each of those was."""
    deleted: dict[str, int] = {}
    for name, note in (pair for one in databases for pair in one.notes_on("deleted/").items()):
        time = 0  # release 1.1 noted none
        with suppress(ValueError, TypeError):
            time = microseconds(note)
        deleted[name.casefold()] = max(time, deleted.get(name.casefold(), 0))
    exports = [one.as_an_export() for one in databases]
    for at, held in enumerate(exports):
        changes = ((one, microseconds(one.get("decided", {}).get("changed"))) for one in held["leagues"])
        made_anew = databases[at].notes_on("deleted/")  # a league that a file has beside its own note of deletion
        held["leagues"] = [
            one
            for one, time in changes
            if time > deleted.get(one["name"].casefold(), -1) or (at == 0 and one["name"] in made_anew and not time)
        ]
    standing = {one["name"].casefold() for held in exports for one in held["leagues"]}
    return [held | {"deleted": {name: deleted[name] for name in deleted.keys() - standing}} for held in exports]
