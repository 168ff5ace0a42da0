"""The export: all that a player has, as one JSON object. The format is in docs/formats.md.

Its fields show the player's things, for people and programs. Its `events` are what an import merges.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from ..daily.streak.record import Record
from ..decoding import MEGABYTE
from ..store import events
from ..store.events import Event
from ..store.preferences import Preferences
from ..store.store import Store
from .parts import Part

FORMAT, VERSION = "wordle-desk", 10
LARGEST = 200 * MEGABYTE
_EVENTS, _ENDING = ', "events": [\n', '\n], "checksum": {}}}\n'
_written = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Belongings:
    """All that one player keeps."""

    store: Store
    preferences: Preferences
    record: Record
    parts: Sequence[Part]
    blank: Callable[[], "Belongings"]  # makes empty ones in memory, in which to look at a file

    def carried(self) -> Iterator[Event]:
        for about in self.store.topics():
            part = next((part for part in self.parts if about.startswith(part.topics)), None)
            held = self.store.events(about)
            found = {event.id: event for event in (part.carried(about, held) if part else held)}
            yield from sorted(found.values(), key=lambda event: (event.n, event.id))


def pieces(mine: Belongings, counts: dict[str, int] | None = None) -> Iterator[str]:
    """Yield the text, a game or a result a line, so that it is never in memory whole. Each list's length is counted."""
    checksum = 0
    with mine.store.alone():  # so that its fields and its events are of one moment
        for piece in _unsigned(mine, {} if counts is None else counts):
            checksum = crc32(piece.encode(), checksum)
            yield piece
    yield _ENDING.format(checksum)


def in_ascii(mine: Belongings) -> list[str]:
    """Return the same with escapes, which no shell can garble. It is made whole, so that a slow pipe holds no lock."""
    return [re.sub(r"[^\0-\x7f]+", lambda text: json.dumps(text[0])[1:-1], piece) for piece in pieces(mine)]


def _unsigned(mine: Belongings, counts: dict[str, int]) -> Iterator[str]:
    yield _written({"format": FORMAT, "version": VERSION, "settings": mine.preferences.chosen()})[:-1] + "\n"
    for part in mine.parts:
        yield from _fields(part.shown(), counts)
    yield _EVENTS
    yield from (",\n" * bool(at) + event.line.decode() for at, event in enumerate(mine.carried()))


def _fields(record: Mapping[str, object], counts: dict[str, int]) -> Iterator[str]:
    """Yield more fields for an object that is open. An entry of a long list may have long lists of its own."""
    for name, value in record.items():
        if not isinstance(value, Iterator):
            yield f", {_written(name)}: {_written(value)}"
            continue
        yield f", {_written(name)}: ["
        counts[name] = 0
        for counts[name], entry in enumerate(value, 1):
            long = {key: inner for key, inner in entry.items() if isinstance(inner, Iterator)}
            short = {key: inner for key, inner in entry.items() if key not in long} if long else entry
            yield "," * (counts[name] > 1) + "\n" + _written(short)[:-1]
            yield from _fields(long, {})
            yield "}"
        yield "\n]"


def is_all_here(path: Path, mine: Belongings) -> bool:
    """Return whether a file is an export just as it was written, with nothing that we lack. It needs little memory."""
    checksum, ids, last = 0, list[str](), b""
    with path.open("rb") as file:
        if not (first := file.readline(MEGABYTE)).startswith(b'{"format": "%s"' % FORMAT.encode()):
            return False
        held = first
        for last in file:
            ids += [last[events.ID].decode("latin-1")] if last.startswith(b'{"id":"') else []
            if last.startswith(b'], "checksum"'):
                break
            checksum, held = crc32(held, checksum), last
        if b"\n" + last != _ENDING.format(crc32(held[:-1], checksum)).encode() or file.read(1):
            return False
    settings = json.loads(first + b"}")["settings"]
    is_known = mine.store.use(lambda index: all(map(index.has, ids)))
    return is_known and settings.keys() <= mine.preferences.chosen().keys()
