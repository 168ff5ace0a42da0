"""The log and its index mend each other: the index takes in what the files hold, and the files get back what they lose.

The home is to hold every event in two files. Whatever it holds less often is appended to this computer's own pair.
A new event is stored in just that way.
"""

import os
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from ..core.digests import digest
from ..core.text import Phrase, printable
from . import events, news, older_files
from .index import Damaged, Index, sound_events_in, still_readable
from .log import Log, Place, size_in, sound_lines

# Given a label, it yields a function of (done, total).
Progress = Callable[[str], AbstractContextManager[Callable[[int, int], object]]]
LONG = 4_000_000  # bytes, from which reading them has a progress bar
READING = Phrase("Reading your games")
_KEPT = Phrase("Another copy has what they held.")
_PERHAPS_LOST = Phrase("If a game is missing, import an export or a backup that has it.")
_OWN = "own files"
OLDER_FILES = "older files"  # the record of those that have been read


def no_progress(label: str) -> AbstractContextManager[Callable[[int, int], object]]:
    return nullcontext(lambda done, total: None)


class Mender:
    """Brings the index up to date with the log's files, and repairs the log, within one transaction."""

    def __init__(self, log: Log, index: Index, is_lasting: bool) -> None:
        self._log, self._index, self._is_lasting = log, index, is_lasting
        self._damaged: dict[str, list[bytes]] = {}  # lines, by their file
        self.topics: dict[str, None] = {}  # that have gained events, in that order
        self.has_lost = False  # whether the files lack something that they had

    def add(self, line: bytes, file: str | None = None) -> None:
        if event := self._index.add(line, file):
            self.topics[event.about] = None

    def unread(self) -> dict[str, Place]:
        """Return where to go on reading each file that has changed. If one has lost anything, all are read anew."""
        present, places = self._log.signatures(), self._index.places()
        if self._is_lasting and places and places.keys().isdisjoint(present):
            raise Damaged  # it is the index of what used to be here
        changed = [name for name in present if name not in places or places[name].signature != present[name]]
        has_only_grown = (name not in places or self._has_only_grown(name, places[name]) for name in changed)
        if places.keys() - present.keys() or not all(has_only_grown):
            self._index.forget_the_files()
            self.has_lost, places, changed = True, {}, list(present)
        return {name: places.get(name, Place())._replace(signature=present[name]) for name in sorted(changed)}

    def _has_only_grown(self, name: str, place: Place) -> bool:
        try:
            return self._log.begins_as_it_did(name, place)
        except OSError:
            return False

    def read(self, name: str, place: Place, advance: Callable[[int], object]) -> None:
        damaged = []
        try:
            for written in self._log.lines(name, place.size):
                if not (lines := sound_lines(written)) and not written.endswith(b"\n"):
                    break  # a sync is still writing it, or its writer was cut short before it showed anything
                for line in lines:
                    self.add(line, name)
                damaged += [written] if written.strip() and not lines else []
                place = place.after(written)
                advance(len(written))
        except OSError as error:  # it is tried again next time
            said = Phrase("Can't read {path}: {cause}", path=self._shown(name), cause=error.strerror or str(error))
            news.add(self._index, f"unreadable {name} {place.signature}", said)
            return
        self._index.set_place(name, place)
        self._damaged |= {name: damaged} if damaged and ".jsonl" in name else {}

    def tell_of_damage(self) -> None:
        """Tell the player of damaged lines. Call it once every file has been read.

        A damaged line still shows which event it was, by its id or by the rest of its text.
        """
        for name, lines in self._damaged.items():
            said = Phrase(
                "{path} has damaged lines ({n:,}), which are passed over.", path=self._shown(name), n=len(lines)
            )
            is_kept = all(any(map(self._index.has, events.likely_ids(line))) for line in lines)
            outcome = _KEPT if is_kept else _PERHAPS_LOST
            news.add(
                self._index,
                f"damaged {name} {digest(b''.join(lines))}",
                Phrase("{first} {second}", first=said, second=outcome),
            )

    def _shown(self, name: str) -> str:
        return printable(str(self._log.folder / name))

    def inherit(self, former: Path) -> Iterable[bytes]:
        """Copy the events that only the previous index holds, if that index belonged to this log.

        Otherwise return them, so that the caller can set them aside.
        """
        missing = (line for line in sound_events_in(former) if not self._index.has(line[events.ID].decode()))
        knew = [name for (name,) in still_readable(former, "SELECT name FROM files")]
        # A computer that is still on 1.2 has no log, so a sync from it may take every file of ours, and leave its own.
        had_older_files = any(still_readable(former, f"SELECT 1 FROM records WHERE id = '{OLDER_FILES}'"))
        is_the_older_home = had_older_files and older_files.databases(self._log.folder.parent, "history")
        if self._index.places().keys().isdisjoint(knew) and not is_the_older_home:
            return missing
        for line in missing:
            self.add(line)
            self.has_lost = True
        return ()

    def mend(self) -> None:
        """Append every event that is in fewer than two of the log's files. Raise `OSError` if that fails."""
        if not (short := self._index.not_held_twice()):
            return
        self._log.folder.mkdir(parents=True, exist_ok=True)
        places = self._index.places()
        one, twin = pair = self._own_files(places)
        wanted = {
            one: [line for line, holder in short if holder != one],
            twin: [line for line, holder in short if holder in (None, one)],
        }
        additions = {}
        for name in filter(wanted.get, pair):
            place = places.setdefault(name, Place())
            is_torn = size_in(place.signature) != place.size
            additions[name] = b"\n" * is_torn + b"".join(line + b"\n" for line in wanted[name])
        for name, signature in self._log.append(additions).items():
            places[name] = places[name].after(additions[name])
            # If a sync changed the file just then, it keeps its old signature, and so is read again.
            is_as_expected = size_in(signature) == places[name].size
            self._index.set_place(name, places[name]._replace(signature=signature if is_as_expected else ""))
            for line in wanted[name]:
                self._index.add(line, name)
        self._index.put(_OWN, _OWN, [self._computer(), {name: places.get(name, Place())[1:] for name in pair}])
        if self.has_lost:
            said = Phrase(
                "A sync or a damaged file had lost some of your saved moves ({n:,}). "
                "They are put back, and nothing is lost.",
                n=len(short),
            )
            news.add(self._index, f"mended {one} {places.get(one)}", said)
            self.has_lost = False

    def _computer(self) -> str:
        """Return a mark that no copy of the home shares: not on another computer, and not a restored backup."""
        host = os.uname().nodename if hasattr(os, "uname") else os.environ.get("COMPUTERNAME")
        home = self._log.folder.parent
        return digest(ascii((host, str(home.resolve()), home.stat().st_ino)).encode(), 12)

    def _own_files(self, places: dict[str, Place]) -> list[str]:
        """Return the pair that this computer last wrote, if both are just as it left them. Otherwise it begins anew."""
        computer, left = self._index.get(_OWN) or ("", {})
        now = {name: places.get(name, Place()) for name in left}
        if computer == self._computer() and all(
            [size_in(place.signature), place.checksum] == left[name] for name, place in now.items()
        ):
            return list(left)
        # An index in memory would forget a random name, and each command would add two files.
        name = os.urandom(6).hex() if self._is_lasting else self._computer()
        return [f"{name}.jsonl", f"{name}.twin.jsonl"]
