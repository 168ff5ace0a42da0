"""Races as events. A race is kept as the code that was sent, once for each game of the player's that it is against."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime

from ..core import challenge
from ..core.game import Puzzle
from ..core.share import heading
from ..core.text import Phrase, Refusal
from ..store import events, news
from ..store.events import REMOVAL, Event, Record
from ..store.index import Index
from ..store.store import Store
from .races import Race, Races, first_of_each
from .topics import FRIENDS, RACES, topic_of

RACE, CHOSEN, NAME = TYPES = ("race", "chosen word", "name")
A_FRIEND = Phrase("A friend")  # who gave no name


def alive(store: Store, topic: str | None = None) -> list[Event]:
    """Return what stands of one puzzle's races, or of all, with the decisions on friends."""
    found = store.events(topic) if topic else store.events(RACES, f"{RACES}~")
    return events.live(found + store.events(FRIENDS), *TYPES)


def _received(found: Iterable[Event]) -> list[tuple[Race, Event]]:
    races = []
    for event in (event for event in found if event.type == RACE):
        with suppress(Refusal):  # a newer release's code
            race = Race(event.value["code"], datetime.fromisoformat(event.value["received"]), (event.value["against"],))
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
    )


def race_values(race: Race) -> list[Record]:
    return [{"code": race.code, "received": race.received.isoformat(), "against": id} for id in race.against]


def receive(store: Store, races: Iterable[Race]) -> None:
    draft = store.drafter()
    store.append([draft(topic_of(race.sent.puzzle), RACE, value) for race in races for value in race_values(race)])


def keep(store: Store, race: Race) -> Race:
    """Keep a race that has just been opened, unless that friend has sent a game before. Return the one that stands."""
    first = next((one for one in read(store, race.sent.puzzle).received if one.key == race.key), None)
    if not first or (race.sent.game and not first.sent.game):
        receive(store, [race])
        return race
    if new := tuple(id for id in race.against if id not in first.against):
        receive(store, [Race(first.code, first.received, new)])
    return first


def follow(store: Store, new_ids: Mapping[str, str]) -> None:
    moved = ((race, tuple(new_ids[id] for id in race.against if id in new_ids)) for race in read(store).received)
    receive(store, [Race(race.code, race.received, against) for race, against in moved])


def choose(store: Store, puzzle: Puzzle) -> None:
    if (code := challenge.encode(puzzle)) not in read(store, puzzle).chosen:
        store.append([events.sealed(topic_of(puzzle), CHOSEN, code)])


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
    """Tell the player where two computers differ."""
    for topic in topics:
        found = alive(store, topic)
        received = _received(found)
        standing = {race.key: race for race in first_of_each(race for race, _ in received)}
        for race, event in received:
            if (first := standing[race.key].sent.game) and race.sent.game and first.guesses != race.sent.game.guesses:
                news.add(index, event.id, two_games(race))
        for *others, stands in events.by_key(found, NAME).values() if topic == FRIENDS else ():
            for other in (other for other in others if other.value and other.value != stands.value):
                said = Phrase("{old} is now {new}.", old=other.value, new=stands.value or stands.key)
                news.add(index, other.id, said)


def two_games(race: Race) -> Phrase:
    name, puzzle = race.sent.name or A_FRIEND, heading(race.sent.puzzle)
    return Phrase("{name} sent two games for {puzzle}: the first stands.", name=name, puzzle=puzzle)
