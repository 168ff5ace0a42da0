"""An event is one thing that happened, as a line of JSON that never changes. docs/formats.md describes the line.

Whatever is shown is worked out from the set of events, so neither their order nor a repeat makes any difference.
"""

import json
from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from ..core.digests import digest

REMOVAL = "removal"  # the type of an event that only takes others away
ID = slice(7, 23)  # where a line has its id: {"id":"0123456789abcdef",
_REST = 25
_EPOCH = datetime.min.replace(tzinfo=UTC)
_FIELDS: dict[str, Any] = {"about": "", "type": "", "key": "", "at": "", "n": 0, "replaces": [], "older": {}}

Record = dict[str, Any]


class Event(NamedTuple):
    id: str
    line: bytes
    value: Any
    about: str  # its topic, such as one day's game
    type: str
    key: str  # which of the topic's several things it sets
    at: str  # by the clock of the computer that made it
    n: int  # one more than that of any event which that computer had seen
    replaces: Sequence[str]  # the ids of the events that it corrects or removes
    older: Mapping[str, Any]  # how a row from an older release ranks among its kind: see `from_a_row`

    def __repr__(self) -> str:
        return f"<Event {self.id}: {self.type}>"

    @property
    def order(self) -> tuple[int, int, str]:
        """Return an event's sort key. It is the same on every computer, so it settles events that collide."""
        return microseconds(self.at) if self.at else self.older.get("dated", 0), self.n, self.id

    def with_fields(self, **changes: Any) -> "Event":
        return sealed(**json.loads(self.line) | changes)


def microseconds(time: datetime | str | None) -> int:
    """Return a time as a number that sorts. No time at all is the earliest."""
    moment = datetime.fromisoformat(time) if time and isinstance(time, str) else time
    return (moment - _EPOCH) // timedelta(microseconds=1) if isinstance(moment, datetime) else 0


def sealed(about: str, type: str, value: Any = None, **fields: Any) -> Event:
    """Return an event whose id is the digest of all else in it, and so its checksum too."""
    given = {name: one for name, one in fields.items() if name != "id" and (name not in _FIELDS or one)}
    record = {"about": about, "type": type} | given | ({} if value is None else {"value": value})
    rest = json.dumps(record, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()[1:]
    return read(b'{"id":"%s",%s' % (digest(rest, 16).encode(), rest))


def from_a_row(about: str, type: str, value: Any, key: str = "", replaces: Sequence[str] = (), **older: Any) -> Event:
    """Return the event for a row of an older release. It has no time, so every computer makes the very same one.

    Such rows could not name what they replaced by its id. So each may have `names`, by which others replace it; and
    one that `ends` a name replaces every row of that name which is `dated` before it.
    """
    return sealed(about, type, value, key=key, replaces=list(replaces), older={k: v for k, v in older.items() if v})


def is_sound(line: bytes) -> bool:
    return line[ID] == digest(line[_REST:], 16).encode() and line[:_REST] == b'{"id":"%s",' % line[ID]


def likely_ids(damaged: bytes) -> tuple[str, str]:
    return damaged[ID].decode("latin-1"), digest(damaged.rstrip()[_REST:], 16)


def read(line: bytes) -> Event:
    """Return the event in a sound line. Of one that we can't make sense of, only the line itself is of any use."""
    try:
        record = json.loads(line)
        fields = [record.get(name, usual) for name, usual in _FIELDS.items()]
        if list(map(type, fields)) == list(map(type, _FIELDS.values())):
            return Event(record["id"], line, record.get("value"), *fields)
    except (ValueError, RecursionError):
        pass
    return Event(line[ID].decode(), line, None, *_FIELDS.values())


def live(events: Iterable[Event], *types: str) -> list[Event]:
    """Return the removals and the events of these types that nothing has replaced, in their order.

    Any other type is a newer release's. It is passed over, and so replaces nothing here.
    """
    known = [event for event in events if event.type in types or event.type == REMOVAL]
    replaced, ended = {name for event in known for name in event.replaces}, dict[str, int]()
    for older in (event.older for event in known if "ends" in event.older):
        ended[older["ends"]] = max(older.get("dated", 0), ended.get(older["ends"], 0))

    def is_outdated(older: Mapping[str, Any]) -> bool:
        return any(name in replaced or older.get("dated", 0) < ended.get(name, 0) for name in older.get("names", ()))

    alive = {event.id: event for event in known if event.id not in replaced and not is_outdated(event.older)}
    return sorted(alive.values(), key=lambda event: event.order)


def by_key(events: Iterable[Event], type: str) -> dict[str, list[Event]]:
    """Return the events that set each thing. Where there are several, they collide, and the last stands."""
    found: dict[str, list[Event]] = {}
    for event in (event for event in events if event.type == type):
        found.setdefault(event.key, []).append(event)
    return found


def in_place_of(events: Iterable[Event]) -> list[str]:
    """Return what a new event `replaces`: these, and all that they replaced, which another computer may still hold."""
    return sorted({name for event in events for name in (event.id, *event.replaces)})


def worth_carrying(events: Iterable[Event], wanted: Container[str], *types: str) -> list[Event]:
    """Return what an export takes of a topic: the events whose ids are wanted, and any that we don't understand.

    An older release's row that has been replaced still outranks that row's earlier forms, so it leaves a removal.
    """
    carried = []
    for event in events:
        if event.id in wanted or event.type not in (*types, REMOVAL):
            carried.append(event)
        elif event.older and not event.at and ("ends" in event.older or event.replaces):
            rank: Record = {name: event.older.get(name) for name in ("ends", "dated")}
            carried.append(from_a_row(event.about, REMOVAL, None, replaces=event.replaces, **rank))
    return carried
