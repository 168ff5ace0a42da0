"""Races as JSON: rows of the history, and the same in an export. A race is kept as the code that was sent."""

from collections.abc import Callable, Iterable
from datetime import datetime
from zlib import crc32

from ..core import challenge
from ..core.game import Puzzle
from ..core.names import LONGEST_NAME, checked_name
from ..daily.history import History
from ..daily.records import RACE, Record, checked_time, field, items, optional, races_on, wrong
from .races import Friend, Race, Races

_FRIEND, _CHOSEN = f"{RACE}/friend/", f"{RACE}/chosen/"


def read(history: History, puzzle: Puzzle | None = None) -> Races:
    """Return all races, or those on one puzzle."""
    return _from_rows(history.race_records(*([races_on(puzzle), _FRIEND, _CHOSEN] if puzzle else [f"{RACE}/"])))


def change(history: History, move: Callable[[Races], Races]) -> bool:
    """Return whether the move changed anything."""
    return history.change_race_records(lambda rows: _rows(move(_from_rows(rows))))


def as_json(races: Races) -> Record:
    return {
        "received": list(map(_race_record, races.received)),
        "friends": [_friend_record(sender, friend) for sender, friend in sorted(races.friends.items())],
        "chosen": sorted(races.chosen),
    }


def _race_record(race: Race) -> Record:
    return {"code": race.code, "received": race.received.isoformat(), "against": list(race.against)}


def _friend_record(sender: str, friend: Friend) -> Record:
    removed = friend.removed and friend.removed.isoformat()
    return {"sender": sender, "shown": friend.shown, "decided": friend.decided.isoformat(), "removed": removed}


def _rows(races: Races) -> list[Record]:
    def of_a_race(race: Race) -> str:
        return f"{races_on(race.sent.puzzle)}{race.sent.puzzle.number}/{crc32(race.sender.encode()):08x}"

    rows = {
        **{of_a_race(race): _race_record(race) for race in races.received},
        **{_FRIEND + sender: _friend_record(sender, friend) for sender, friend in races.friends.items()},
        **{_CHOSEN + code: {"code": code} for code in races.chosen},
    }
    return [{"id": id, "kind": RACE, **record} for id, record in rows.items()]


def _from_rows(rows: list[Record]) -> Races:
    return _races(
        (row for row in rows if "received" in row),
        (row for row in rows if row["id"].startswith(_FRIEND)),
        (row["code"] for row in rows if row["id"].startswith(_CHOSEN)),
    )


def from_json(record: object) -> Races:
    """Return the races in an export, if each could have been received."""
    chosen = [challenge.encode(challenge.decode(code)) for code in items(record, "chosen", str)]
    return _races(field(record, "received", list), field(record, "friends", list), chosen)


def _races(received: Iterable[object], friends: Iterable[object], chosen: Iterable[str]) -> Races:
    found = Races(tuple(map(_race, received)), dict(map(_friend, friends)), frozenset(chosen))
    return Races().merged(found)  # which orders them, and drops any that a recovery brought back after its removal


def _time(record: object, name: str) -> datetime:
    if not (time := checked_time(record, name)) or time.year == datetime.max.year:
        raise wrong("{name} is missing", name=name)
    return time


def _race(record: object) -> Race:
    return Race(field(record, "code", str), _time(record, "received"), tuple(items(record, "against", str)))


def _friend(record: object) -> tuple[str, Friend]:
    sender, shown = field(record, "sender", str), optional(record, "shown", str)
    if len(sender) > 3 * LONGEST_NAME:  # a letter may fold to three
        raise wrong("A name has at most {n} characters", n=LONGEST_NAME)
    removed = _time(record, "removed") if optional(record, "removed", str) else None
    return sender.casefold(), Friend(checked_name(shown or "") or None, _time(record, "decided"), removed)
