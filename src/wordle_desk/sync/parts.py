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
        """Take its share of what releases 1.0 to 1.2 kept, or refuse what could not be true."""

    def take_edits(self, held: Record) -> None:
        """Make its things as an export's fields show them, or refuse. It has that export's events already."""

    def before_an_import(self, theirs: Any) -> Callable[[bool], Iterable[str]]:
        """Given the same part of an export, return what will say what has changed, once its events are in.

        Unless that is told that it is only a trial, it first brings back a list or league that was removed here.
        """
