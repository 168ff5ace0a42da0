"""What a player's history adds up to, for one game and language."""

import itertools
from datetime import timedelta
from typing import NamedTuple

from ...core.game import ARCHIVE, DAILY, Game, Puzzle, daily_id
from ...core.language import Language
from ...core.schedule import LAST_NUMBER
from ...core.text import Phrase
from ...core.variants import WORDLE, Variant
from ...store import news
from ...store.index import Index
from ..baseline import Baseline
from ..clock import Clock
from ..history import History
from .stats import Stats, statistics, streaks_of

_FIRST_PAGE = 48  # games
_SPARE = 12  # of a page's games may be unfinished or from a wrong clock, and so hide that the streak goes on


class Daily(NamedTuple):
    """One of today's puzzles."""

    variant: Variant
    language: Language
    game: Game | None
    streak: int


class Record:
    def __init__(self, history: History, clock: Clock) -> None:
        self.history, self.clock = history, clock

    def daily(self, variant: Variant, lang: str) -> Game | None:
        """Return today's game, if it has been opened."""
        return self.history.game(daily_id(variant, lang, self.clock.today))

    def left_from_yesterday(self, puzzle: Puzzle) -> Game | None:
        """Return yesterday's game, if this is today's puzzle and that one can still be finished."""
        if puzzle.number != (today := self.clock.today):
            return None
        game = self.history.game(daily_id(puzzle.variant, puzzle.lang, today - 1))
        return game if game and game.guesses and not game.over and game.category == DAILY else None

    def baseline(self, variant: Variant, lang: str) -> Baseline | None:
        return self.figures() if (variant, lang) == (WORDLE, WORDLE.lang) else None

    def figures(self) -> Baseline | None:
        """Return the web game's figures. Of two computers' sets, that with more games or a longer streak stands."""
        with self.history.store.alone():
            if len(sets := list(self.history.baselines())) < 2:
                return next(iter(sets), None)
            return sets[self.history.store.remembered("figures", lambda: sets.index(self._best_of(sets)))]

    def _best_of(self, sets: list[Baseline]) -> Baseline:
        """Choose between sets of figures, in the same way on every computer.

        Streaks are compared at the latest time that any of the events names, so this computer's clock plays no part.
        """
        dailies = self.games(WORDLE, WORDLE.lang)
        then = max([*(one.imported for one in sets), *(game.begun for game in dailies if game.begun)])
        return max(sets, key=lambda one: (one.played, *streaks_of(dailies, then, one)[:2], one.imported))

    def settle(self, index: Index, topics: list[str]) -> None:
        """Tell the player of figures that gave way to another computer's."""
        stands = self.figures()
        for other, event in self.history.baselines().items():
            if stands and not stands.same_figures(other):
                said = Phrase(
                    "Two computers have different figures from the web game. "
                    "We use {stands}, and keep {other} in the log.",
                    stands=stands.described,
                    other=other.described,
                )
                news.add(index, event.id, said)

    def games(self, variant: Variant, lang: str, category: str = DAILY) -> list[Game]:
        """Return the games of a category's kind. Dailies and archive games are one kind."""
        return self.history.games(variant, lang, DAILY if category == ARCHIVE else category)

    def stats(self, variant: Variant, lang: str, category: str = DAILY) -> Stats:
        self.history.catch_up()
        games, baseline = self.games(variant, lang, category), self.baseline(variant, lang)
        return statistics(games, category, variant.tries, self.clock.now(), baseline)

    def streak(self, variant: Variant, lang: str, before: int | None = None) -> int:
        """Return the current streak, or that of the morning before a puzzle. It reads no further back than it must."""
        today, last = (self.clock.today, LAST_NUMBER) if before is None else (before, before - 1)
        now, baseline = self.clock.now() + timedelta(days=today - self.clock.today), self.baseline(variant, lang)

        def within(count: int) -> int | None:
            """Return the streak, if so many of the latest games show where it began."""
            latest = games = self.history.latest_dailies(variant, lang, count, up_to=last)
            if any((game.puzzle.number or 0) > today + 1 for game in latest):
                games = latest + self.history.latest_dailies(variant, lang, count, up_to=today + 1)
            streak = streaks_of(games, now, baseline).current
            return streak if len(latest) < count or streak < count - _SPARE else None

        if (streak := within(_FIRST_PAGE)) is not None:
            return streak
        # `status` runs at every prompt, so it must not read years of games each time.
        key = f"streak {variant.name} {lang} {today} {last} {now.utcoffset()}"
        longer = (within(_FIRST_PAGE * 8**step) for step in itertools.count(1))
        return self.history.store.remembered(key, lambda: next(one for one in longer if one is not None))
