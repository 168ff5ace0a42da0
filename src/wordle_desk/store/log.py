"""The files in `log/`. A computer appends only to its own, so a sync never has to choose between two moves."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from . import events

_PIECE = 1 << 20
_A_LINES_START = rb'(?=\{"id":"[0-9a-f]{16}","about")'


class Place(NamedTuple):
    """How far a file has been read."""

    signature: str = ""  # of the file at the time
    size: int = 0
    checksum: int = 0  # of that many bytes

    def after(self, data: bytes) -> "Place":
        return Place(self.signature, self.size + len(data), crc32(data, self.checksum))


def signature(facts: os.stat_result) -> str:
    """Return what changes whenever a file does, even if a syncing program gives it its old size and time."""
    changed = 0 if sys.platform == "win32" else facts.st_ctime_ns  # Windows has the time of creation there
    return f"{facts.st_size} {facts.st_mtime_ns} {changed} {facts.st_ino}"


def size_in(signature: str) -> int:
    return int(signature.partition(" ")[0] or 0)


def sound_lines(written: bytes) -> list[bytes]:
    """Return the event in a line as it was read. If a line's end is damaged, the next line is in it too."""
    if events.is_sound(line := written.rstrip(b"\r\n")):
        return [line]
    pieces = (piece[: piece.rfind(b"}") + 1] for piece in re.split(_A_LINES_START, line))
    return list(filter(events.is_sound, pieces))


class Log:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def signatures(self) -> dict[str, str]:
        """Return that of each file, whatever its name, but for the hidden drafts of syncing programs."""
        found: dict[str, str] = {}
        if self.folder.is_file():  # each system has another error for listing that
            return found
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(self.folder) as entries:
            for entry in (entry for entry in entries if not entry.name.startswith(".") and entry.is_file()):
                with suppress(FileNotFoundError):  # it has just gone
                    found[entry.name] = signature(os.stat(entry.path))  # noqa: PTH116 (the entry's own lags on Windows)
        return found

    def begins_as_it_did(self, name: str, place: Place) -> bool:
        found = Place()
        with (self.folder / name).open("rb") as file:
            while piece := file.read(min(_PIECE, place.size - found.size)):
                found = found.after(piece)
        return found[1:] == place[1:]

    def lines(self, name: str, start: int = 0) -> Iterator[bytes]:
        with (self.folder / name).open("rb") as file:
            file.seek(start)
            yield from file

    def every_event(self, containing: Iterable[bytes] = (b"",)) -> Iterator[events.Event]:
        """Yield the events whose lines have one of these texts, straight from the files."""
        for name in self.signatures():
            wanted = (line for line in self.lines(name) if any(map(line.__contains__, containing)))
            yield from (events.read(line) for written in wanted for line in sound_lines(written))

    def append(self, additions: Mapping[str, bytes]) -> dict[str, str]:
        """Write all the lines to disk, or raise and leave none of them. Return each file's new signature."""
        self.folder.mkdir(parents=True, exist_ok=True)
        signatures, has_a_new_file = {}, False
        with ExitStack() as closing, ExitStack() as undoing:
            for name, data in additions.items():
                file = closing.enter_context((self.folder / name).open("ab", buffering=0))
                undoing.callback(file.truncate, size := file.seek(0, os.SEEK_END))
                has_a_new_file |= not size
                rest = memoryview(data)
                while rest:
                    rest = rest[file.write(rest) :]
                _flush(file.fileno())
                signatures[name] = signature(os.fstat(file.fileno()))
            undoing.pop_all()
        for folder in (self.folder, self.folder.parent) if has_a_new_file else ():
            with suppress(OSError), ExitStack() as closing:  # Windows opens no folder, and needs no such thing
                closing.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                os.fsync(descriptor)
        return signatures


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, that leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # a network drive has no such command
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
