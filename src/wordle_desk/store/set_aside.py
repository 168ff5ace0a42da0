"""What a home used to hold, before it was started afresh or wiped by a sync. It is put back only if the player asks."""

from contextlib import suppress
from itertools import count

from ..core.text import Phrase
from . import events
from .log import Log, sound_lines
from .occasions import Occasions
from .store import Store

NEWS = Phrase(
    "Your folder no longer has the games that this computer knew: it was started afresh, or a sync emptied it. "
    "They are set aside, and you can put them back."
)
_REMINDERS = 5


def lacking(store: Store) -> list[events.Event]:
    """Return the events that were set aside, and are not back. A home on an unplugged drive comes back whole."""
    path = store.home.set_aside
    with suppress(OSError):
        lines = [line for written in Log(path.parent).lines(path.name) for line in sound_lines(written)]
        return store.use(lambda index: [event for event in map(events.read, lines) if not index.has(event.id)])
    return []


def _occasion(store: Store) -> str | None:
    """Return a name for what is set aside now, if anything is."""
    with suppress(OSError):
        if store.home.is_on_disk and not store.is_glancing:
            return f"set-aside/{store.home.set_aside.stat().st_size}"
    return None


def awaits_an_answer(store: Store, occasions: Occasions) -> bool:
    return bool((occasion := _occasion(store)) and occasion not in occasions and lacking(store))


def leave(store: Store, occasions: Occasions) -> None:
    """Stop offering the games that were set aside, because the player meant to start afresh."""
    occasions.add(_occasion(store) or "")


def reminder(store: Store, occasions: Occasions) -> Phrase | None:
    """Return a reminder of the games that were set aside, once a day for the first few days.

    The app asks what to do with them. A command can't ask, so it shows this.
    """
    if not (occasion := _occasion(store)) or f"{occasion}/{_REMINDERS}" in occasions:
        return None
    if not occasions.is_first_time(f"{occasion}/{store.now().date()}") or not awaits_an_answer(store, occasions):
        return None
    occasions.add(next(one for n in count(1) if (one := f"{occasion}/{n}") not in occasions))
    command = f'wordle import "{store.home.set_aside}"'
    return Phrase("{first} {second}", first=NEWS, second=Phrase("To do that: {command}", command=command))
