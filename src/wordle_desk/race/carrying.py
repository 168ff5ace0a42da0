"""Races in exports and imports. See sync/parts.py."""

from collections.abc import Callable, Iterable, Iterator
from typing import Self

from ..core import challenge
from ..core.text import Phrase
from ..store import events
from ..store.events import Event, Record
from ..store.store import Store
from . import kept
from .kept import A_FRIEND
from .topics import FRIENDS, RACES


class CarriedRaces:
    topics: tuple[str, ...] = (RACES, FRIENDS)

    def __init__(self, store: Store) -> None:
        self._store = store

    def shown(self) -> Record:
        races = kept.read(self._store)
        received = [
            {"code": one.code, "received": one.received.isoformat(), "against": one.against} for one in races.received
        ]
        friends = [{"sender": sender, "shown": shown} for sender, shown in sorted(races.friends.items())]
        return {"races": {"received": received, "friends": friends, "chosen": sorted(races.chosen)}}

    def carried(self, about: str, found: list[Event]) -> Iterable[Event]:
        return events.worth_carrying(found, {event.id for event in kept.alive(self._store, about)}, *kept.TYPES)

    def take_older(self, held: Record) -> None:
        from .exported import older_events

        if held.get("races") is not None:
            self._store.append(list(older_events(held["races"])), may_wait=True)

    def take_edits(self, held: Record) -> None:
        from .exported import checked_races

        before = kept.read(self._store)
        races = before if held.get("races") is None else checked_races(held["races"])
        kept.remove(self._store, {one.sender for one in before.received} - {one.sender for one in races.received})
        kept.receive(self._store, [race for race in races.received if race not in before.received])
        kept.rename(self._store, dict(sorted(races.friends.items() - before.friends.items())))
        for code in sorted(races.chosen):
            kept.choose(self._store, challenge.decode(code))

    def before_an_import(self, theirs: Self) -> Callable[[bool], Iterable[str]]:
        before = kept.read(self._store)

        def report(is_a_trial: bool) -> Iterator[str]:
            after = kept.read(self._store)
            had, has = ({race.key: race.code for race in side.received} for side in (before, after))
            if new := has.items() - had.items():
                yield Phrase("{n:,} {n:race|races} added.", n=len(new))
            if after.chosen != before.chosen:
                yield Phrase("Took the words that you set for friends on the other computer.")
            for name in dict.fromkeys(before.name(race) or A_FRIEND for race in before.received if race.key not in has):
                yield Phrase("The races with {name} are left out, since you removed that friend.", name=name)
            renamed = ((before.name(race), after.name(race)) for race in before.received if race.key in has)
            for old, name in dict.fromkeys(pair for pair in renamed if pair[0] != pair[1]):
                yield Phrase("{old} is now {new}.", old=old or A_FRIEND, new=name)

        return report
