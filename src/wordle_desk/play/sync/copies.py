"""Take in what a backup or a conflict copy holds and the file itself lacks, as after a syncing program replaced it."""

from collections.abc import Callable
from contextlib import suppress

from ...core.text import Phrase, Refusal
from ...storage import connections, copies, races, settings
from ...storage.copies import BACKUP, FORMER_HOME, Copy
from ...storage.database import Database
from ...storage.export import Export
from ...storage.history import History
from ...storage.home import Memory
from ...storage.leagues import Leagues
from ..desk import Desk
from .merging import merged


def contents(data: bytes, desk: Desk, tell: Callable[[str], None]) -> Export:
    """Return what the bytes of a history or of the leagues hold that may be new here."""
    if b"CREATE TABLE leagues" in data[:8192]:
        store = Leagues(tell, Memory()).take_copy(data)
        return Export([], None, [], [store.league(name) for name in store.names()], {})
    if b"CREATE TABLE records" not in data[:8192] and b'{"id":' not in data:
        raise Refusal("bad_file", "That is not a history or leagues database")
    history = History(tell, Memory()).take_copy(data)
    return Export(history.games_unlike(desk.history), history.baseline(), [], [], {}, races.read(history))


def merge_copies(desk: Desk, database: Database, found: list[Copy]) -> bool:
    """Merge each, latest first, and return whether any was new. One that can't be read now is tried again later."""
    is_any_new = False
    for copy in sorted(found, key=lambda copy: (len(copy.path.name), copy.path.name), reverse=True):
        try:
            digest = copies.digest(data := copy.path.read_bytes())
            if not database.has_merged(digest):
                _merge(desk, database, copy, data)
                is_any_new = True
        except (Refusal, OSError) as error:
            _remark(desk, copy, getattr(error, "phrase", str(error)))
            continue
        with suppress(Refusal):  # on a read-only disk, it is compared again next time
            database.note_merged(copy, digest)
    return is_any_new


def _merge(desk: Desk, database: Database, copy: Copy, data: bytes) -> None:
    if copy.kind == FORMER_HOME:
        desk.home.adopt(copy.path.parent)
        desk.settings = settings.load(lambda _: None, desk.home)
    remarks: list[str] = []
    lines = merged(desk, _worth_taking(desk, copy, data, remarks.append), copy.kind == BACKUP).lines
    names = {"copy": _name(copy), "name": database.path.name}
    if copy.kind == BACKUP and lines:
        desk.tell(Phrase("{name} lacked what the backup {copy} holds, as when a syncing program replaces it.", **names))
    elif copy.kind != BACKUP and (lines or not remarks):
        desk.tell(Phrase("Merged {copy} into {name}. You may delete that copy.", **names))
    for remark in remarks:
        _remark(desk, copy, remark)
    for line in lines:
        desk.tell(line)


def _worth_taking(desk: Desk, copy: Copy, data: bytes, tell: Callable[[str], None]) -> Export:
    try:
        found = contents(data, desk, tell)
    except Refusal as refusal:
        if refusal.code != "bad_file":
            raise
        tell(refusal.phrase)
        return Export([], None, [], [], {})
    if copy.kind == BACKUP and connections.version_in(data) == 1:
        # Release 1.0 dated no correction or decision, so its backups would undo them. Its games are safe.
        return found._replace(leagues=[], baseline=found.baseline and (desk.history.baseline() or found.baseline))
    deleted = desk.leagues().deleted() if found.leagues else set()
    return found._replace(leagues=[league for league in found.leagues if league.name not in deleted])


def _name(copy: Copy) -> str:
    return str(copy.path) if copy.kind == FORMER_HOME else copy.path.name


def _remark(desk: Desk, copy: Copy, reason: str) -> None:
    """Say what is wrong with a copy, once. A backup is passed over in silence."""
    notice = Phrase("{path}: {reason}", path=_name(copy), reason=reason)
    if copy.kind != BACKUP and notice not in desk.notices:
        desk.tell(notice)
