"""The frame of an export that comes from outside. Each feature checks its own fields."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from ..checking import Text, checked
from ..core.text import Refusal
from ..store import events
from ..store.events import Event, Record
from .export import VERSION


class _Version(Struct):
    version: Annotated[int, Meta(ge=1)]


class _Export(Struct):
    settings: Record
    games: list[Any]
    lists: list[Any] = []
    leagues: list[Any] = []
    events: list[Record] = []


class _Event(Struct):
    id: Text
    about: Text
    type: Text


def checked_version(value: Record) -> int:
    if (version := checked(value, _Version).version) > VERSION:
        raise Refusal(
            "newer_format",
            "This export is from a newer release (version {version}). Upgrade wordle-desk",
            version=version,
        )
    checked(value, _Export)
    return version


def checked_events(records: list[Record]) -> tuple[list[Event], list[tuple[str, str]]]:
    """Return those that are as they were written, and the topic and id of each other one."""
    sound, spoiled = [], []
    for record in records:
        stated = checked(record, _Event)
        try:
            event = events.sealed(**record)
        except UnicodeError:
            event = None
        if event and event.id == stated.id:
            sound.append(event)
        else:
            spoiled.append((stated.about, stated.id))
    return sound, spoiled
