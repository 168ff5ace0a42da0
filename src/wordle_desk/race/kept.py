"""Races as JSON: rows of the history, and the same in an export. A race is kept as the code that was sent."""

from collections.abc import Callable, Iterable
from datetime import datetime
from zlib import crc32

from ..core.game import Puzzle
from ..daily.history import History
from ..daily.records import RACE, Record, races_on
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


def _races(received: Iterable[Record], friends: Iterable[Record], chosen: Iterable[str]) -> Races:
    found = Races(tuple(map(_race, received)), dict(map(_friend, friends)), frozenset(chosen))
    return Races().merged(found)  # which orders them, and drops any that a recovery brought back after its removal


def _race(record: Record) -> Race:
    return Race(record["code"], datetime.fromisoformat(record["received"]), tuple(record["against"]))


def _friend(record: Record) -> tuple[str, Friend]:
    removed = datetime.fromisoformat(record["removed"]) if record["removed"] else None
    return record["sender"], Friend(record["shown"], datetime.fromisoformat(record["decided"]), removed)
