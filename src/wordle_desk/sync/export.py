"""The export file: all that a user has, as one JSON object. The format is in docs/formats.md."""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from ..checking import checked, each, wrong
from ..core.game import Game
from ..core.text import Refusal
from ..daily.baseline import Baseline
from ..daily.exported import checked_baseline, checked_game
from ..daily.records import Record, baseline_record, game_record
from ..decoding import MEGABYTE
from ..league.exported import checked_league
from ..league.model import League
from ..lists.exported import checked_list
from ..lists.own_lists import OwnList
from ..race import kept
from ..race.exported import checked_races
from ..race.races import Races

FORMAT, VERSION = "wordle-desk", 9
LARGEST = 200 * MEGABYTE


class Export(NamedTuple):
    games: list[Game]
    baseline: Baseline | None
    lists: list[OwnList]
    leagues: list[League]
    settings: Record
    races: Races = Races()


def as_json(export: Export) -> Record:
    return {
        "format": FORMAT,
        "version": VERSION,
        "settings": export.settings,
        "baseline": export.baseline and baseline_record(export.baseline),
        "races": kept.as_json(export.races),
        "games": [game_record(game) for game in export.games],
        "lists": [own._asdict() for own in export.lists],
        "leagues": [
            _league_record(league) | {"results": [result._asdict() for result in league.results]}
            for league in export.leagues
        ],
    }


def lines(export: Export, in_ascii: bool = False) -> Iterator[str]:
    """Yield the same as text, a game or a result a line, so that no export is ever in memory whole."""
    written = json.JSONEncoder(ensure_ascii=in_ascii).encode

    def listed(texts: Iterable[str]) -> Iterator[str]:
        """Each comma waits until it is known that more follows."""
        for at, text in enumerate(texts):
            yield f",\n{text}" if at else text

    def opening(record: Record, last: str) -> str:
        return f'{written({key: value for key, value in record.items() if key != last})[:-1]}, "{last}": [\n'

    head = as_json(export._replace(games=[], lists=[], leagues=[]))
    yield opening({key: value for key, value in head.items() if key not in ("lists", "leagues")}, "games")
    yield from listed(written(game_record(game)) for game in export.games)
    yield '\n], "lists": [\n'
    yield from listed(written(own._asdict()) for own in export.lists)
    yield '\n], "leagues": [\n'
    for at, league in enumerate(export.leagues):
        yield (",\n" if at else "") + opening(_league_record(league), "results")
        yield from listed(written(result._asdict()) for result in league.results)
        yield "\n]}"
    yield "\n]}\n"


def without_what_is_in(held: Export, old: Iterable[bytes]) -> bytes:
    """Return an older export's lines, less the games and results that this one has too. So little is left to parse."""

    def keyed(texts: Iterable[bytes]) -> Iterator[tuple[int | None, bytes]]:
        league = b""
        for text in texts:
            if text.startswith(b'{"name": '):
                league = text.partition(b', "plays": ')[0]
            is_record = text.startswith((b'{"id": ', b'{"player": ')) and text.rstrip(b",\r\n").endswith(b"}")
            yield hash((league if text[2:3] == b"p" else b"", text.rstrip(b",\r\n"))) if is_record else None, text

    same = {key for key, _ in keyed(text.lstrip(",\n").encode() for text in lines(held)) if key}
    rest = bytearray()
    for key, text in keyed(old):
        if text.startswith(b"]") and rest.endswith(b",\n"):  # the list's last entry was left out
            del rest[-2:]
        if key not in same:
            rest += text
    return bytes(rest)


def _league_record(league: League) -> Record:
    return league._asdict() | {"disputed": [result._asdict() for result in league.disputed]}


class _Version(Struct):
    version: Annotated[int, Meta(ge=1)]


class _Export(Struct):
    games: list[Any]
    lists: list[Any]
    leagues: list[Any]
    settings: Record
    baseline: Record | None = None
    races: Record | None = None


def from_json(value: Record) -> Export:
    """Return what the export holds, or refuse all of it."""
    if (version := checked(value, _Version).version) > VERSION:
        raise Refusal(
            "newer_format",
            "This export is from a newer release (version {version}). Upgrade wordle-desk",
            version=version,
        )
    found = checked(value, _Export)
    try:
        races = Races() if found.races is None else checked_races(found.races)
    except Refusal as refusal:
        raise wrong("In races: {cause}", cause=refusal.phrase) from None
    return Export(
        each(found.games, "games", checked_game),
        None if found.baseline is None else checked_baseline(found.baseline),
        each(found.lists, "lists", checked_list),
        each(found.leagues, "leagues", checked_league),
        found.settings,
        races,
    )
