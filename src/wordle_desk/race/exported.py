"""Races that come from outside, and are taken only if each could have been received."""

from typing import Annotated

from msgspec import Meta, Struct

from ..checking import Text, Time, checked, wrong
from ..core import challenge
from ..core.names import LONGEST_NAME, checked_name
from .races import Friend, Race, Races


class _Race(Struct):
    code: Text
    received: Time
    against: tuple[Text, ...]


class _Friend(Struct):
    sender: Annotated[Text, Meta(max_length=3 * LONGEST_NAME)]  # a letter may fold to three
    decided: Time
    shown: Text | None = None
    removed: Time | None = None


class _Races(Struct):
    received: list[_Race]
    friends: list[_Friend]
    chosen: list[Text]


def checked_races(record: object) -> Races:
    found = checked(record, _Races)
    times = [*(one.received for one in found.received), *(one.removed or one.decided for one in found.friends)]
    if any(time.year == 9999 for time in times):
        raise wrong("a time is out of range")
    return Races().merged(
        Races(
            tuple(Race(one.code, one.received, one.against) for one in found.received),
            {
                one.sender.casefold(): Friend(checked_name(one.shown or "") or None, one.decided, one.removed)
                for one in found.friends
            },
            frozenset(challenge.encode(challenge.decode(code)) for code in found.chosen),
        )
    )
