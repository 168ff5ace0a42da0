"""Word lists in exports and imports, and from the folders of older releases. See sync/parts.py."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

from ..core.text import Phrase, Refusal, printable
from ..store import events, older_files
from ..store.events import REMOVAL, Event, Record
from ..store.home import Home
from ..store.log import Log
from .kept import LIST, LISTS, WORDS, OwnLists, described
from .own_lists import OwnList


def _as_events(own: OwnList) -> list[Event]:
    facts, words = described(own)
    return [words, events.from_a_row(LISTS, LIST, facts, own.name)]


class CarriedLists:
    topics: tuple[str, ...] = (LISTS, WORDS)

    def __init__(self, lists: OwnLists) -> None:
        self._lists, self._store = lists, lists.store

    def _all(self) -> dict[str, OwnList]:
        return {name: own for name in self._lists.codes() if (own := self._lists.saved(name))}

    def shown(self) -> Record:
        return {"lists": (own._asdict() for own in self._all().values())}

    def carried(self, about: str, found: list[Event]) -> Iterable[Event]:
        alive = events.live(self._store.events(LISTS), LIST)
        if about == LISTS:
            return events.worth_carrying(found, {event.id for event in alive}, LIST)
        return found if any(event.type == LIST and WORDS + event.value["words"] == about for event in alive) else []

    def take_older(self, held: Record) -> None:
        from ..checking import each
        from .exported import checked_list

        for own in each(held.get("lists", ()), "lists", checked_list):
            self._store.append(_as_events(own), may_wait=True)
        for folder in held.get("folders", ()):
            try:
                self._take_a_folder(folder)
            except Refusal as refusal:
                said = Phrase("{path}: {reason}", path=printable(str(folder)), reason=refusal.phrase)
                self._store.tell(said, once=True)

    def _take_a_folder(self, folder: Path) -> None:
        """A folder has no history. So only what this computer read from it before is known to be its earlier form."""
        from .exported import in_a_folder

        if not (folder / "language.toml").exists():
            return
        words, row = _as_events(in_a_folder(folder))
        note, written = printable(f"folder {folder}"), (folder / "language.toml").stat().st_mtime_ns
        was, stands, was_written = self._store.use(lambda index: index.get(note)) or (row.id, row.id, written)
        new = [words, row]
        if was != row.id and not self._store.use(lambda index: index.has(row.id)):
            new, stands = [*new, events.sealed(LISTS, REMOVAL, replaces=[stands])], row.id
        elif was != row.id and written > was_written:  # it has an earlier form again, and no sync has put that back
            is_alive = row in events.live(self._store.events(LISTS), LIST)
            again = row if is_alive else row.with_fields(replaces=[stands])
            new, stands = [again, events.sealed(LISTS, REMOVAL, replaces=[stands])], again.id
        elif was != row.id:
            return
        self._store.append(new, may_wait=True)
        self._store.note(lambda index: index.put(note, "folders", [row.id, stands, written]))

    def borrow(self, home: Home) -> None:
        """Take a home's lists straight from its files, which writes nothing and needs no index."""
        with suppress(OSError):
            self._store.append(
                list(Log(home.log).every_event([b'"about":"%s' % topic.encode() for topic in self.topics]))
            )
        for name in older_files.lists(home.folder):
            self.take_older({"folders": [home.folder / name]})

    def take_edits(self, held: Record) -> None:
        from ..checking import each
        from .exported import checked_list

        lists, before = {own.name: own for own in each(held.get("lists", []), "lists", checked_list)}, self._all()
        for name in sorted(before.keys() - lists.keys()):
            self._lists.remove(name)
        for own in (own for own in lists.values() if own != before.get(own.name)):
            self._lists.save(own)

    def before_an_import(self, theirs: Self) -> Callable[[bool], Iterable[str]]:
        before = self._all()

        def report(is_a_trial: bool) -> Iterator[str]:
            for own in theirs._all().values() if not is_a_trial else ():
                if own.name not in self._lists.codes():
                    self._lists.save(own)
            after = self._all()
            for name in sorted({*before, *after}):
                if name not in before:
                    yield Phrase("Added the list {name}.", name=name)
                elif before[name][1:] not in [own[1:] for own in after.values()]:  # under any name
                    yield Phrase(
                        "The list {name} was replaced or removed on the other computer, and now here.", name=name
                    )

        return report
