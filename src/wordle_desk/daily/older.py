"""Games and figures as releases 1.0 to 1.2 kept them, turned into events. Nothing else knows their bookkeeping."""

from collections.abc import Iterator
from typing import Any
from zlib import crc32

from msgspec import Struct

from ..checking import Count, Time, checked, each, wrong
from ..core.game import Game
from ..core.schedule import LAST_NUMBER
from ..store.events import REMOVAL, Event, Record, from_a_row, microseconds
from .exported import checked_baseline, checked_game
from .history import FIGURES, without_its_id
from .records import baseline_record, brief_record, game_from
from .versions import GAME, GAMES, mark_of, recounts_of

_LOGGED = "logged"  # a name that every logged game of a day has, so that the latest correction ends the others


class _Bookkeeping(Struct):
    amended: Time | None = None  # when a game was last logged for this day, corrected or removed
    recounted: Count | None = None  # the mark that it had on the day of the wrong clock
    cancelled: list[Count] = []  # the marks of the games that have left this day
    aside: list[Any] = []  # other computers' games of this day
    replaces: list[Count] = []  # of figures: the marks of those that they corrected


def events_in(held: Record) -> list[Event]:
    """Turn old rows into events. Rows from an imported file are checked, while our own have checksums."""
    read = checked_game if held.get("is_foreign") else game_from
    games = each(held.get("games", ()), "games", lambda record: list(_of_a_row(record, read(record), read)))
    figures = [] if held.get("baseline") is None else [_of_figures(held["baseline"])]
    return [*(event for found in games for event in found), *figures]


def _of_a_row(record: Record, game: Game, read: Any) -> Iterator[Event]:
    about, books = GAMES + game.id, checked(record, _Bookkeeping)
    amended = microseconds(books.amended)
    if books.cancelled:
        yield from_a_row(about, REMOVAL, None, replaces=[f"mark {mark}" for mark in sorted(set(books.cancelled))])
    if books.amended and not game.logged:
        # Release 1.1 marked the day that a game had left with the time at which that game began.
        left = [] if books.amended == game.begun else [f"begun {amended}"]
        yield from_a_row(about, REMOVAL, None, replaces=left, ends=_LOGGED, dated=amended)
    names = [f"mark {mark_of(game)}", f"begun {microseconds(game.begun)}"] if game.begun else []
    if game.logged:
        yield from_a_row(about, GAME, without_its_id(game), names=[_LOGGED], ends=_LOGGED, dated=amended)
    elif books.recounted is not None:
        yield from_a_row(recounts_of(game.id), GAME, brief_record(game), str(books.recounted), names=names)
    elif game.begun or game.hints or not (books.amended or books.cancelled):
        yield from_a_row(about, GAME, without_its_id(game), names=names)
    for other in books.aside:
        if (beaten := read(other)).id != game.id:
            raise wrong("a game that was set aside should be of the same puzzle")
        yield from _of_a_row(other | {"aside": []}, beaten, read)


def _of_figures(record: Record) -> Event:
    figures, replaces = checked_baseline(record), checked(record, _Bookkeeping).replaces
    facts = [*figures[:4], *figures.distribution, figures.last_won, figures.imported.isoformat(), *replaces]
    mark = crc32(" ".join(map(str, facts)).encode()) % LAST_NUMBER
    corrected = [f"mark {one}" for one in replaces]
    return from_a_row(FIGURES, FIGURES, baseline_record(figures), replaces=corrected, names=[f"mark {mark}"])
