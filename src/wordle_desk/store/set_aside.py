"""What a home used to hold, before it was started afresh or wiped by a sync. It is put back only if the player asks."""

from contextlib import suppress

from ..core.text import Phrase
from . import events
from .log import Log, sound_lines
from .occasions import Occasions
from .store import Store

NEWS = Phrase(
    "Your folder no longer has the games that this computer knew: it was started afresh, or a sync emptied it. "
    "They are set aside, and you can put them back."
)


def lacking(store: Store) -> list[events.Event]:
    """Return the events that were set aside, and are not back. A home on an unplugged drive comes back whole."""
    path = store.home.set_aside
    with suppress(OSError):
        lines = [line for written in Log(path.parent).lines(path.name) for line in sound_lines(written)]
        return store.use(lambda index: [event for event in map(events.read, lines) if not index.has(event.id)])
    return []


def is_news(store: Store, occasions: Occasions, how: str) -> bool:
    """Return whether something is set aside. That is true once for each way of saying so."""
    with suppress(OSError):
        if store.home.is_on_disk and not store.is_glancing:
            size = store.home.set_aside.stat().st_size
            return occasions.is_first_time(f"set-aside/{size}/{how}") and bool(lacking(store))
    return False
