"""Races as events. A race is kept as the code that was sent, once for each game of the player's that it is against."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime

from ..core import challenge
from ..core.game import Puzzle
from ..core.text import Phrase, Refusal
from ..store import events, news
from ..store.events import REMOVAL, Event, Record
from ..store.index import Index
from ..store.store import Store
from .invitation import Invitation
from .races import Race, Races, first_of_each
from .topics import FRIENDS, RACES, topic_of

RACE, CHOSEN, SENT, NAME = TYPES = ("race", "chosen word", "sent", "name")
A_FRIEND = Phrase("A friend")  # who gave no name


def alive(store: Store, topic: str | None = None) -> list[Event]:
    """Return what stands of one puzzle's races, or of all, with the decisions on friends."""
    found = store.events(topic) if topic else store.events(RACES, f"{RACES}~")
    return events.live(found + store.events(FRIENDS), *TYPES)


def _received(found: Iterable[Event]) -> list[tuple[Race, Event]]:
    races = []
    for event in (event for event in found if event.type == RACE):
        with suppress(Refusal):  # a newer release's code
            code, received, against = map(event.value.__getitem__, ("code", "received", "against"))
            race = Race(code, datetime.fromisoformat(received), (against,), event.value.get("page", ""))
            races += [(race, event)] if race.sent else []
    return races


def read(store: Store, puzzle: Puzzle | None = None) -> Races:
    """Return all races, or those on one puzzle."""
    found = alive(store, puzzle and topic_of(puzzle))
    names = {sender: setting[-1].value for sender, setting in events.by_key(found, NAME).items()}
    return Races(
        first_of_each(race for race, _ in _received(found)),
        {sender: shown for sender, shown in names.items() if shown},
        frozenset(event.value for event in found if event.type == CHOSEN),
        frozenset(event.value for event in found if event.type == SENT),
    )


def race_values(race: Race) -> list[Record]:
    facts = {"code": race.code, "received": race.received.isoformat()} | ({"page": race.page} if race.page else {})
    return [facts | {"against": id} for id in race.against]


def receive(store: Store, races: Iterable[Race]) -> None:
    draft = store.drafter()
    store.append([draft(topic_of(race.sent.puzzle), RACE, value) for race in races for value in race_values(race)])


def keep(store: Store, race: Race) -> None:
    """Keep a race that has just been opened, unless it is known against that game."""
    known = (one for one in read(store, race.sent.puzzle).received if one.key == race.key)
    if not any(set(race.against) <= set(one.against) and (one.page or not race.page) for one in known):
        receive(store, [race])


def follow(store: Store, new_ids: Mapping[str, str]) -> None:
    moved = ((race, tuple(new_ids[id] for id in race.against if id in new_ids)) for race in read(store).received)
    receive(store, [Race(race.code, race.received, against, race.page) for race, against in moved])


def choose(store: Store, puzzle: Puzzle) -> None:
    store.append([events.sealed(topic_of(puzzle), CHOSEN, challenge.encode(puzzle))])


def remember_sending(store: Store, sent: Invitation) -> None:
    """Record a code that the player sent, so that we know their own link even after a change of name."""
    store.append([events.sealed(topic_of(sent.puzzle), SENT, sent.code)])


def rename(store: Store, names: Mapping[str, str]) -> None:
    """Give each of these senders a name."""
    before, draft = events.by_key(alive(store, FRIENDS), NAME), store.drafter()
    store.append(
        [
            draft(FRIENDS, NAME, name, key=sender, replaces=events.in_place_of(before.get(sender, ())))
            for sender, name in names.items()
        ]
    )


def remove(store: Store, senders: set[str]) -> None:
    found = alive(store)
    theirs = [event for race, event in _received(found) if race.sender in senders]
    theirs += [event for event in found if event.type == NAME and event.key in senders]
    store.append([store.drafter()(FRIENDS, REMOVAL, replaces=events.in_place_of(theirs))] if theirs else [])


def settle(store: Store, index: Index, topics: list[str]) -> None:
    """Tell the player where two computers have named a friend differently."""
    for *others, stands in events.by_key(alive(store, FRIENDS), NAME).values():
        for other in (other for other in others if other.value and other.value != stands.value):
            news.add(index, other.id, Phrase("{old} is now {new}.", old=other.value, new=stands.value or stands.key))
