"""What a league remembers of the chats that it has read, to offer a newer export and report only what is new."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ..core.text import printable
from .kept import Leagues

READ = "read/"  # begins the key of a note
# What differs between two exports of one chat: endings, a browser's "(2)", and dates as Telegram and Slack write them.
_PASSING = re.compile(
    r"(\.(txt|zip|json|html|csv|tsv|xlsx))+$|\s*\(\d+\)|[ -]\d{1,2}(?=\.\w+$)|\d{4}-\d\d-\d\d|\w{3} \d{1,2} \d{4}"
)


@dataclass(frozen=True)
class Origin:
    chat: str = ""  # the file's name without what passes
    written: float = 0  # the file's time
    room: str | None = None  # the one chat that was wanted, of a whole export
    skipped: Mapping[str, int] = field(default_factory=dict)  # how many were reported, by cause


def origin_of(path: Path, room: str | None = None) -> Origin:
    written = 0.0
    with suppress(OSError):
        written = path.stat().st_mtime
    return Origin(_PASSING.sub("", printable(path.name).casefold()), written, room)


def remembered(store: Leagues, league: str) -> dict[str, Origin]:
    found = {}
    for key, value in store.notes(league).items():
        with suppress(ValueError, TypeError):  # an older release's note had no checksum
            if key.startswith(READ):
                one, chat = Origin(**value), key.removeprefix(READ)
                found[chat] = Origin(chat, float(one.written), one.room, dict(one.skipped))
    return found


def remember(store: Leagues, league: str, chat: str, reading: Origin | None) -> None:
    store.note(league, READ + chat, reading and asdict(reading) | {"written": repr(reading.written)})


def newer_export(store: Leagues, league: str) -> tuple[Path, Origin] | None:
    """Return the newest file in Downloads that is a later export of a chat that this league has read."""
    from .chat_files import downloaded

    known = remembered(store, league)
    offers = []
    for path in downloaded() if known else ():
        if (before := known.get((now := origin_of(path)).chat)) and now.written > before.written:
            offers.append((path, origin_of(path, before.room)))
    return max(offers, key=lambda offer: offer[1].written, default=None)
