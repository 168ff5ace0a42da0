"""Games and figures in exports and imports. See sync/parts.py."""

from collections.abc import Callable, Iterable, Iterator
from typing import Self

from ..core.game import DRILL, Game
from ..core.share import heading
from ..core.text import Phrase
from ..store import events
from ..store.events import Event, Record
from . import versions
from .history import FIGURES
from .records import baseline_record, game_record
from .streak import record as streak
from .versions import GAME, GAMES, RECOUNTS


class CarriedGames:
    topics: tuple[str, ...] = (GAMES, RECOUNTS, FIGURES)

    def __init__(self, record: streak.Record) -> None:
        self._record, self._history, self._store = record, record.history, record.history.store

    def shown(self) -> Record:
        games = sorted(
            self._history.all_games(), key=lambda game: (game.begun.timestamp() if game.begun else 0, game.id)
        )
        figures = self._record.figures()
        return {"baseline": figures and baseline_record(figures), "games": map(game_record, games)}

    def carried(self, about: str, found: list[Event]) -> Iterable[Event]:
        if about == FIGURES:
            return events.worth_carrying(found, {event.id for event in events.live(found, FIGURES)}, FIGURES)
        around = [event for id in self._history.ids_in(about) for event in self._history.events_of(id)] or found
        return events.worth_carrying(found, {event.id for event in events.live(around, GAME)}, GAME)

    def take_older(self, held: Record) -> None:
        from . import older

        self._store.append(older.events_in(held), may_wait=True)

    def take_edits(self, held: Record) -> None:
        from ..checking import each
        from .exported import checked_baseline, checked_game

        games, before = each(held["games"], "games", checked_game), self._history.all_games()
        self._history.merge(games, lambda saved, game: game)
        left_out = {game.id for game in before} - {game.id for game in games}
        draft = self._store.drafter()
        for id in sorted(left_out):
            own = [one.event for one in versions.readable(self._history.events_of(id)) if one.game.id == id]
            self._store.append([draft(GAMES + id, events.REMOVAL, replaces=events.in_place_of(own))])
        figures = None if held.get("baseline") is None else checked_baseline(held["baseline"])
        if figures != self._record.figures():
            self._history.set_baseline(figures)

    def before_an_import(self, theirs: Self) -> Callable[[bool], Iterable[str]]:
        topics = (topic for prefix in (GAMES, RECOUNTS) for topic in theirs._store.topics(prefix))
        ids = {id for topic in topics for id in theirs._history.ids_in(topic) if not id.startswith(f"{DRILL}/")}
        before, figures = self._history.games_by_id(ids), self._record.figures()

        def report(is_a_trial: bool) -> Iterator[str]:
            after = self._history.games_by_id(ids)
            if added := len(after.keys() - before.keys()):
                yield Phrase("{n:,} {n:game|games} added.", n=added)
            if updated := sum(id in after and after[id] != before[id] for id in before):
                yield Phrase("{n:,} {n:game|games} updated.", n=updated)
            yield from (_gone(before[id]) for id in sorted(before.keys() - after.keys()))
            for game in (game for game in theirs._history.games_by_id(sorted(ids)).values() if not is_a_trial):
                if game.begun and game != after.get(game.id) and not self._is_among_ours(game):
                    self._store.tell(_outdated(game))
            if (now := self._record.figures()) and now != figures:
                yield Phrase("Took {figures} from the web game.", figures=now.described)

        return report

    def _is_among_ours(self, game: Game) -> bool:
        ours = (one.game for one in versions.ranked(game.id, self._history.events_of(game.id)))
        return any(one == game or versions.is_a_state_of(one, game) for one in ours)


def _outdated(game: Game) -> Phrase:
    puzzle = heading(game.puzzle)
    return Phrase("{puzzle}: the imported game is left out, since you corrected or removed it here.", puzzle=puzzle)


def _gone(game: Game) -> Phrase:
    if game.logged:
        return Phrase(
            "{puzzle}: the logged game was removed on the other computer, and now here.", puzzle=heading(game.puzzle)
        )
    return Phrase("{puzzle}: that game was counted for another day on the other computer.", puzzle=heading(game.puzzle))
