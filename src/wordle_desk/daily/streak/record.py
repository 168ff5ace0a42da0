"""What a player's history adds up to, for one game and language."""

from datetime import timedelta
from typing import NamedTuple

from ...core.game import ARCHIVE, DAILY, Game, Puzzle, daily_id
from ...core.language import Language
from ...core.schedule import LAST_NUMBER
from ...core.variants import WORDLE, Variant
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
        return self.history.baseline() if (variant, lang) == (WORDLE, WORDLE.lang) else None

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
        count = _FIRST_PAGE
        while True:
            latest = games = self.history.latest_dailies(variant, lang, count, up_to=last)
            if any((game.puzzle.number or 0) > today + 1 for game in latest):
                games = latest + self.history.latest_dailies(variant, lang, count, up_to=today + 1)
            streak = streaks_of(games, now, baseline).current
            if len(latest) < count or streak < count - _SPARE:
                return streak
            count *= 4
