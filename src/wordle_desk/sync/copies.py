"""Take in what a backup or a conflict copy holds and the file itself lacks, as after a syncing program replaced it."""

from collections.abc import Callable
from contextlib import suppress

from ..core.text import Phrase, Refusal
from ..daily.history import History
from ..league.kept import DELETED, Leagues
from ..race import kept
from ..store import connections, copies
from ..store.backups import Backups
from ..store.copies import BACKUP, FORMER_HOME, Copy
from ..store.database import Database
from ..store.home import Memory
from ..store.settings import Settings
from .belongings import Belongings
from .export import Export
from .leagues import merge_deletions
from .merging import merged
from .report import Report

_told: set[str] = set()


def contents(data: bytes, mine: Belongings, tell: Callable[[str], None]) -> Export:
    """Return what the bytes of a history or of the leagues hold that may be new here."""
    if b"CREATE TABLE leagues" in data[:8192]:
        store = Leagues(tell, Memory()).take_copy(data)
        return Export([], None, [], [store.league(name) for name in store.names()], {})
    if b"CREATE TABLE records" not in data[:8192] and b'{"id":' not in data:
        raise Refusal("bad_file", "That is not a history or leagues database")
    history = History(tell, Memory()).take_copy(data)
    return Export(history.games_unlike(mine.player.history), history.baseline(), [], [], {}, kept.read(history))


def merge_copies(mine: Belongings, database: Database, found: list[Copy]) -> bool:
    """Merge each, and return whether any was new. One that can't be read now is tried again later.

    The latest come first, since they mostly hold the rest.
    """
    is_any_new, ages = (
        False,
        {path: at for at, path in enumerate(Backups(database.path, mine.home.backups).latest_first())},
    )
    for copy in sorted(found, key=lambda copy: ages.get(copy.path, -1)):
        try:
            digest, with_it = copies.digest(data := copy.path.read_bytes()), {}
            if not database.has_merged(digest):
                with_it = copies.notes_in(data) if _merge(mine, database, copy, data) else {}
                is_any_new = True
        except (Refusal, OSError) as error:
            _remark(mine, copy, getattr(error, "phrase", str(error)))
            continue
        with suppress(Refusal):  # on a read-only disk, it is compared again next time
            database.note_merged(copy, digest, with_it)
    return is_any_new


def _merge(mine: Belongings, database: Database, copy: Copy, data: bytes) -> bool:
    """Return whether all of it could be read."""
    if copy.kind == FORMER_HOME:
        mine.home.adopt(copy.path.parent)
        mine.player.preferences.settings = Settings(**mine.player.preferences.chosen())  # type: ignore[arg-type]
    remarks: list[str] = []
    found = _worth_taking(mine, copy, data, remarks.append)
    # No backup of release 1.0 is noted in a later one, so they are all read, and that they are out of date is no news.
    report = Report(only_news=copy.kind == BACKUP and connections.version_in(data) == 1)
    if isinstance(database, Leagues):
        deletions = {} if remarks else copies.notes_in(data, DELETED)
        found = found._replace(leagues=merge_deletions(database, deletions, found.leagues, copy.path, report))
    merged(mine, found, report=report)
    names = {"copy": _name(copy), "name": database.path.name}
    if copy.kind == BACKUP and report.has_changes:
        mine.tell(Phrase("{name} lacked what the backup {copy} holds, as when a syncing program replaces it.", **names))
    elif copy.kind == BACKUP and report.lines:
        mine.tell(Phrase("{name} differs from the backup {copy}.", **names))
    elif copy.kind != BACKUP and (report.lines or not remarks):
        mine.tell(Phrase("Merged {copy} into {name}. You may delete that copy.", **names))
    for remark in remarks:
        _remark(mine, copy, remark)
    for line in report.lines:
        mine.tell(line)
    return not remarks


def _worth_taking(mine: Belongings, copy: Copy, data: bytes, tell: Callable[[str], None]) -> Export:
    try:
        found = contents(data, mine, tell)
    except Refusal as refusal:
        if refusal.code != "bad_file":
            raise
        tell(refusal.phrase)
        return Export([], None, [], [], {})
    if copy.kind == BACKUP and connections.version_in(data) == 1:
        # Release 1.0 dated no correction or decision, so its backups would undo them. Its games are safe.
        return found._replace(
            leagues=[], baseline=found.baseline and (mine.player.history.baseline() or found.baseline)
        )
    return found


def _name(copy: Copy) -> str:
    return str(copy.path) if copy.kind == FORMER_HOME else copy.path.name


def _remark(mine: Belongings, copy: Copy, reason: str) -> None:
    """Say what is wrong with a copy, once. A backup is passed over in silence."""
    notice = Phrase("{path}: {reason}", path=_name(copy), reason=reason)
    if copy.kind != BACKUP and notice not in _told:
        _told.add(notice)
        mine.tell(notice)
