"""Take in what a backup or a conflict copy holds and the file itself lacks, as after a syncing program replaced it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..core.text import Phrase, Refusal
from ..storage import settings
from ..storage.database import Database
from ..storage.export import Export
from ..storage.history import History
from ..storage.home import Memory
from ..storage.leagues import Leagues
from .desk import Desk
from .merging import merged


def contents(data: bytes, desk: Desk, tell: Callable[[str], None]) -> Export:
    """Return what the bytes of a history or of the leagues hold that may be new here."""
    if b"CREATE TABLE leagues" in data[:8192]:
        store = Leagues(tell, Memory()).take_copy(data)
        return Export([], None, [], [store.league(name) for name in store.names()], {})
    if b"CREATE TABLE records" not in data[:8192] and b'{"id":' not in data:
        raise Refusal("bad_file", "That is not a history or leagues database")
    history = History(tell, Memory()).take_copy(data)
    return Export(history.games_unlike(desk.history), history.baseline(), [], [], {})


def merge_copies(desk: Desk, database: Database, copies: list[Path]) -> None:
    """Merge each, latest first, and tell the player of whatever was news."""
    for path in sorted(copies, key=lambda path: (len(path.name), path.name), reverse=True):
        is_a_backup, remarks = path.parent.name == desk.home.backups.name, list[str]()
        if is_another_homes := path.parent in desk.home.others:
            desk.home.adopt(path.parent)
            desk.settings = settings.load(lambda _: None, desk.home)
        try:
            found = contents(path.read_bytes(), desk, remarks.append)
        except (Refusal, OSError) as error:
            found, remarks = Export([], None, [], [], {}), [getattr(error, "phrase", str(error))]
        if found.leagues:
            deleted = desk.leagues().deleted()
            found = found._replace(leagues=[league for league in found.leagues if league.name not in deleted])
        lines = merged(desk, found, is_a_backup).lines
        names = {"copy": str(path) if is_another_homes else path.name, "name": database.path.name}
        if is_a_backup and lines:
            desk.tell(
                Phrase("{name} lacked what the backup {copy} holds, as when a syncing program replaces it.", **names)
            )
        elif not is_a_backup and (lines or not remarks):
            desk.tell(Phrase("Merged {copy} into {name}. You may delete that copy.", **names))
        for remark in [] if is_a_backup else remarks:  # a damaged backup is passed over in silence
            desk.tell(Phrase("{path}: {reason}", path=path.name, reason=remark))
        for line in lines:
            desk.tell(line)
        with suppress(Refusal):  # on a read-only disk, it is compared again next time
            database.note_merged(path)
