"""The other copies of a database that may turn up, and its notes of those that it has been merged with."""

import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .backups import NOTES, listing, notes
from .connections import SIGNS_OF_DAMAGE, connect, load
from .home import Home

BACKUP, BESIDE, FORMER_HOME = "backup", "beside", "former home"
_MERGED = "merged/"  # begins the key of a note that a copy holds nothing that is not here
_REMEMBERED = 100  # copies that have gone, which a syncing program may bring back


class Copy(NamedTuple):
    path: Path
    kind: str
    signature: str  # quick to take, and changes when the file does, but also when it is only copied


def _like(database: Path, folder: Path) -> Iterator[Path]:
    """Yield what has a name like the database's: a backup, a syncing program's conflict copy, or the user's own."""
    stem = database.stem
    for name in listing(folder):
        is_like = name.startswith(stem) and ".sqlite" in name and name != database.name
        is_ours_to_ignore = name.startswith((f"{stem}.damaged-", f"{stem}.format-"))
        if is_like and not is_ours_to_ignore and not name.endswith(("-journal", "-wal", "-shm")):
            yield folder / name


def copy_at(path: Path, kind: str) -> Copy:
    facts = path.stat()
    return Copy(path, kind, f"{path.name}/{facts.st_size}/{facts.st_mtime_ns}")


def present(database: Path, home: Home) -> list[Copy]:
    places = {
        BACKUP: _like(database, home.backups.absolute()),
        BESIDE: _like(database, database.parent),
        FORMER_HOME: (folder / database.name for folder in home.others),
    }
    found = []
    for kind, paths in places.items():
        for path in paths:
            with suppress(OSError):  # it is not there, or has just gone
                found.append(copy_at(path, kind))
    return found


def digest(data: bytes) -> str:
    from hashlib import sha256  # most starts have no copy to read

    return sha256(data).hexdigest()[:32]


def merged(db: sqlite3.Connection) -> dict[str, str]:
    """Return the digest of each copy that was merged, by its signature."""
    return notes(db, _MERGED)


def notes_in(data: bytes, prefix: str = _MERGED) -> dict[str, str]:
    """Return the notes in a copy's bytes: by default, of what it had been merged with."""
    with suppress(*SIGNS_OF_DAMAGE), connect(":memory:") as db:
        load(db, data)
        return notes(db, prefix)
    return {}


def note(
    db: sqlite3.Connection, copy: Copy, its_digest: str, still_there: Collection[Copy], with_it: Mapping[str, str] = {}
) -> None:
    db.execute(NOTES)
    db.executemany("INSERT OR IGNORE INTO notes VALUES (?, ?)", [(_MERGED + key, with_it[key]) for key in with_it])
    db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (_MERGED + copy.signature, its_digest))
    here = {one.signature for one in still_there}
    gone = [(_MERGED + signature,) for signature in merged(db) if signature not in here]
    db.executemany("DELETE FROM notes WHERE key = ?", gone[:-_REMEMBERED])
