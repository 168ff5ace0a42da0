"""Races that come from outside: in an export, or from the files of releases 1.0 to 1.2."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from ..checking import Text, Time, checked, wrong
from ..core import challenge
from ..core.digests import digest
from ..core.names import LONGEST_NAME, checked_name
from ..core.text import Refusal
from ..store.events import REMOVAL, Event, Record, from_a_row, microseconds, sealed
from .kept import CHOSEN, NAME, RACE, race_values
from .races import Race, Races, first_of_each
from .topics import FRIENDS, topic_of


class _Race(Struct):
    code: Text
    received: Time
    against: tuple[Text, ...]


class _Friend(Struct):
    sender: Annotated[Text, Meta(max_length=3 * LONGEST_NAME)]  # a letter may fold to three
    shown: Text | None = None
    # Older releases noted when they last decided on a friend, and removed what they had received by then.
    decided: Time | None = None
    removed: Time | None = None


class _Races(Struct):
    received: list[_Race]
    friends: list[_Friend]
    chosen: list[Text]


def checked_races(record: object) -> Races:
    """Return the races, if each could have been received."""
    try:
        found = checked(record, _Races)
        return Races(
            first_of_each(Race(one.code, one.received, one.against) for one in found.received),
            {one.sender.casefold(): shown for one in found.friends if (shown := checked_name(one.shown or ""))},
            frozenset(challenge.encode(challenge.decode(code)) for code in found.chosen),
        )
    except Refusal as refusal:
        raise wrong("In races: {cause}", cause=refusal.phrase) from None


def older_events(record: object) -> Iterator[Event]:
    def named(what: str, sender: str) -> str:
        return f"{what} {digest(sender.encode(), 12)}"  # since an export is to hold nothing of a removed friend

    races = checked_races(record)
    for race in races.received:
        rank: Record = {"names": [named("from", race.sender)], "dated": microseconds(race.received)}
        yield from (from_a_row(topic_of(race.sent.puzzle), RACE, value, **rank) for value in race_values(race))
    yield from (sealed(topic_of(challenge.decode(code)), CHOSEN, code) for code in sorted(races.chosen))
    for friend in checked(record, _Races).friends:
        sender, decided = friend.sender.casefold(), microseconds(friend.decided)
        name = named("name", sender)
        if sender in races.friends:
            yield from_a_row(FRIENDS, NAME, races.friends[sender], sender, names=[name], ends=name, dated=decided)
        else:
            yield from_a_row(FRIENDS, REMOVAL, None, ends=name, dated=decided)
        if friend.removed:
            until = microseconds(friend.removed) + 1
            yield from_a_row(FRIENDS, REMOVAL, None, ends=named("from", sender), dated=until)
