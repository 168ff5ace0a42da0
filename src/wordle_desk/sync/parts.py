"""What a feature does so that its things can be exported and imported. The desk lists one such part for each."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

from ..store.events import Event, Record


class Part(Protocol):
    topics: tuple[str, ...]  # how those of its events begin

    def shown(self) -> Record:
        """Return its fields of an export. A long list may be an iterator."""

    def carried(self, about: str, events: list[Event]) -> Iterable[Event]:
        """Return those of a topic's events that an export takes, with nothing in them that was removed."""

    def take_older(self, held: Record) -> None:
        """Import this feature's data from the files of releases 1.0 to 1.2. Refuse data that can't be true."""

    def take_edits(self, held: Record) -> None:
        """Apply what the user edited in an export's readable fields. The export's events are already in."""

    def before_an_import(self, theirs: Any) -> Callable[[bool], Iterable[str]]:
        """Note the state before an import, and return a function that reports afterwards what has changed.

        The argument is the same feature's part of the export. Unless the function is told that this is only a trial, it
        first restores any list or league in the export that was removed here.
        """
