"""All that a player keeps but their settings: a set of events, which features add to and read by topic."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from .. import files
from ..core.text import Phrase, Refusal, printable
from . import events, locks, news
from .events import Event
from .home import Home
from .index import SIGNS_OF_DAMAGE, Index, stamp_of, still_readable
from .log import Log, size_in
from .mending import LONG, READING, Mender, Progress, no_progress
from .occasions import Occasions

T = TypeVar("T")
_NOT_THE_FILES_FAULT = (
    sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_BUSY,
)  # fmt: skip
_MEMO, _VERIFIED = "memo", "verified"


class Store:
    def __init__(self, home: Home, now: Callable[[], datetime], occasions: Occasions) -> None:
        self.home, self.now, self._occasions = home, now, occasions
        self._log = Log(home.log) if home.is_on_disk else None
        # By how a topic begins: who is told of new events in it, to work out its records and find its collisions.
        self.watchers: Mapping[tuple[str, ...], Callable[[Index, list[str]], None]] = {}
        self.progress: Progress = no_progress
        self.is_glancing = False  # as `status` is, which has nobody to tell anything
        self.has_arrivals = False  # set whenever events come in from the files
        self._threads, self._depth = RLock(), 0
        self._open: Index | None = None  # on disk, while the lock is held
        self._in_memory = None if self._log else Index()
        self._has_looked = False
        self._afterwards = ExitStack()

    # Reading

    def use(self, work: Callable[[Index], T]) -> T:
        """Do some work on the index. If that turns out to be damaged, it is built anew and the work is done again."""
        return self._run(lambda index, _: work(index))

    def note(self, work: Callable[[Index], object]) -> None:
        """Like `use`, for work that writes to the index. This creates the index if there is none."""
        self._run(lambda index, _: work(index), is_writing=True)

    def events(self, about: str, last: str | None = None) -> list[Event]:
        """Return a topic's events, or those of all topics from it to the `last`."""
        return list(map(events.read, self.use(lambda index: index.lines(about, last or about))))

    def topics(self, prefix: str = "") -> list[str]:
        return self.use(lambda index: index.topics(prefix))

    def records(self, where: str, *values: object) -> Iterator[Any]:
        texts = self.use(lambda index: index.texts(where, *values))[::-1]
        return (json.loads(texts.pop()) for _ in range(len(texts)))  # so that a long history is not in memory twice

    def remembered(self, key: str, work: Callable[[], T]) -> T:
        """Return what takes long to work out from the events. It is kept as JSON until another event comes."""
        with self.alone():
            if (value := self.use(lambda index: index.get(f"{_MEMO} {key}"))) is None:
                value = work()
                self.use(lambda index: index.put(f"{_MEMO} {key}", _MEMO, value))
            found: T = value
            return found

    # Writing

    def drafter(self) -> Callable[..., Event]:
        """Return what makes the events of one deed. They share its time."""
        return partial(events.sealed, at=self.now().isoformat(timespec="milliseconds"), n=self.use(Index.next_n))

    def append(self, new: Iterable[Event], may_wait: bool = False) -> None:
        """Write events to the log, or raise a `Refusal`.

        Events that `may_wait` came from an older release's file. They are safe there, so they count even if the write
        fails.
        """
        lines = [(event.about, event.line) for event in new]  # a long chat's events take far more room than their lines

        def work(index: Index, mender: Mender | None) -> None:
            added = [about for about, line in lines if index.add(line)]
            self._settle(index, list(dict.fromkeys(added)))
            try:
                if mender and added:
                    mender.mend()
            except OSError as error:
                if not may_wait:
                    raise files.not_saved(self.home.log, error) from None

        with self.alone(is_writing=True):
            if lines:
                self._run(work, look=True, is_writing=True)

    @contextmanager
    def alone(self, is_writing: bool = False) -> Iterator[None]:
        """Hold the lock against other threads and windows, such as from reading a game until its next move is saved."""
        with ExitStack() as afterwards, self._threads, ExitStack() as undoing:
            if not self._depth:
                self._afterwards = afterwards
            if self._log and not self._depth:
                with suppress(OSError):  # appending will say what is wrong
                    self.home.folder.mkdir(parents=True, exist_ok=True) if is_writing else None
                undoing.enter_context(locks.held(self.home.folder))
                undoing.callback(self._close)
                self._has_looked &= not is_writing and not self._in_memory  # other windows share only an index on disk
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1

    def afterwards(self, job: Callable[[], None]) -> None:
        """Run a job once the lock is released, or at once if it is not held."""
        with self.alone():
            self._afterwards.callback(job)

    # Keeping up with the files

    def look(self) -> None:
        """Read the events that a sync has brought, and restore any that it has removed."""
        self._run(lambda index, mender: None, look=True)

    def tell(self, said: Phrase, once: bool = False) -> None:
        """Queue a notice for the player. With `once`, the same notice is never repeated on this computer."""
        self.note(lambda index: news.add(index, said if once else os.urandom(8).hex(), said))

    def news(self) -> list[Phrase]:
        """Return what the player has yet to be told. It is returned once."""
        return [] if self.is_glancing else self.use(lambda index: news.take(index, self._occasions))

    def verify(self) -> None:
        """Reread the log for damage that changed no file's size or time, as on a failing disk. This runs once a day."""
        today, path = str(self.now().date()), self.home.index
        if not self._log or self.use(lambda index: index.get(_VERIFIED)) == today:
            return
        # The slow part is done without the lock.
        is_sound = not path.exists() or list(still_readable(path, "PRAGMA integrity_check(1)")) == [("ok",)]
        with suppress(OSError):
            for name, place in self.use(Index.places).items():
                is_sound &= self._log.begins_as_it_did(name, place)
            if not is_sound:
                stamp_of(path).unlink()
        self.use(lambda index: index.put(_VERIFIED, _VERIFIED, today))

    def copy_to(self, other: "Store") -> None:
        """Copy every event to a store in memory, where a change can be tried without keeping it."""
        assert other._in_memory
        target = other._in_memory.db
        self.use(lambda index: index.db.backup(target))

    def _run(self, work: Callable[[Index, Mender | None], T], look: bool = False, is_writing: bool = False) -> T:
        with self.alone():
            may_be_unused = self._log and not (self._open or self._in_memory or is_writing)
            if may_be_unused and not any(map(os.path.exists, (self.home.index, self.home.log))):
                return work(Index(), None)  # nothing was ever kept, and looking is no reason to begin
            for is_the_first_try in (True, False):
                try:
                    return self._attempt(work, look)
                except (*SIGNS_OF_DAMAGE, OSError) as error:
                    if self._in_memory:
                        raise
                    self._recover(error, may_rebuild=is_the_first_try)
            return self._attempt(work, look)

    def _attempt(self, work: Callable[[Index, Mender | None], T], look: bool) -> T:
        if not self._in_memory and not self._open:
            self._open = Index(self.home.index)
        index = self._in_memory or self._open
        assert index
        if index.db.in_transaction:  # a watcher is asking
            return work(index, None)
        mender = Mender(self._log, index, is_lasting=not self._in_memory) if self._log else None
        if mender and (look or index.is_new or not self._has_looked):
            with index.db:
                index.db.execute("BEGIN")
                self._follow(index, mender)
            index.is_new, self._has_looked = False, True
            with suppress(OSError):
                self._former.unlink() if not self._in_memory else None
        with index.db:
            index.db.execute("BEGIN")
            return work(index, mender)

    def _follow(self, index: Index, mender: Mender) -> None:
        try:
            unread = mender.unread()
        except OSError as error:
            cause = error.strerror or str(error)
            raise Refusal("unreadable", "Can't use {path}: {cause}", path=self.home.log, cause=cause) from None
        done, total = 0, sum(size_in(place.signature) - place.size for place in unread.values())
        with (self.progress if total > LONG else no_progress)(READING) as show:

            def advance(size: int) -> None:
                nonlocal done
                if (done + size) >> 18 != done >> 18:
                    show(done, total * 3 // 2)  # working the records out takes half as long again
                done += size

            for name, place in unread.items():
                mender.read(name, place, advance)
            if not self._in_memory and self._former.exists():
                self._set_aside(mender.inherit(self._former))
            mender.tell_of_damage()
            self._settle(index, list(mender.topics), lambda part: show(total + int(part * total / 2), total * 3 // 2))
        self.has_arrivals |= bool(mender.topics)
        if not (self.is_glancing and self._in_memory):  # where the news of it could not wait
            with suppress(OSError):  # the index keeps them until the home can be written
                mender.mend()

    def _settle(self, index: Index, topics: list[str], show: Callable[[float], object] = lambda part: None) -> None:
        for start in range(0, len(topics), 1000):
            index.drop("shelf = ?", _MEMO)
            for prefix, watcher in self.watchers.items():
                if own := [topic for topic in topics[start : start + 1000] if topic.startswith(prefix)]:
                    watcher(index, own)
            show(start / len(topics))

    # When the index fails

    @property
    def _former(self) -> Path:
        return self.home.index.with_suffix(".former")

    def _close(self, is_sound: bool = True) -> None:
        if self._open:
            self._open.close(is_sound)
        self._open = None

    def _recover(self, error: Exception, may_rebuild: bool) -> None:
        """Move a damaged index aside, so that the next one can salvage its events. If that fails, work in memory."""
        is_damage = (
            not isinstance(error, OSError) and getattr(error, "sqlite_errorcode", 0) & 0xFF not in _NOT_THE_FILES_FAULT
        )
        self._close(is_sound=not is_damage)
        if is_damage and may_rebuild:
            with suppress(OSError):
                is_wanted = not self._former.exists()  # else a rebuild was cut short, and that one knows more
                for ending in ("-journal", ""):
                    if (path := Path(f"{self.home.index}{ending}")).exists():
                        path.replace(f"{self._former}{ending}") if is_wanted else path.unlink()
                return
        self._in_memory = Index()
        said = Phrase(
            "The index in {path} can't be written, so each start is slower. Your games are safe.",
            path=printable(str(self.home.index.parent)),
        )
        news.add(self._in_memory, os.urandom(8).hex(), said)

    def _set_aside(self, lines: Iterable[bytes]) -> None:
        """Save the events of a home that is suddenly empty. Only the player knows if a sync wiped it, or they did."""
        if data := b"".join(line + b"\n" for line in lines):
            Log(self.home.set_aside.parent).append({self.home.set_aside.name: b"\n" + data})
            self._occasions.forget_all()
