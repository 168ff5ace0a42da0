"""Statistics, computed from the games."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from functools import reduce
from typing import NamedTuple

from ...core.game import DAILY, PLAYING, PRACTICE, WON, Game
from ...core.schedule import number_on
from ..baseline import Baseline
from .streaks import Day, Streaks, covers, daily_streaks


class Stats(NamedTuple):
    played: int
    won: int
    streaks: Streaks
    distribution: dict[int, int]  # wins by number of guesses
    is_a_lower_bound: bool = False  # a streak was brought without the games before it

    @property
    def win_percent(self) -> int:
        return round(100 * self.won / self.played) if self.played else 0

    @property
    def mean(self) -> float | None:
        """The guesses that a win took, on average."""
        wins = sum(self.distribution.values())
        return round(sum(n * count for n, count in self.distribution.items()) / wins, 2) if wins else None


def statistics(
    games: Iterable[Game], category: str, tries: int | None, now: datetime, baseline: Baseline | None = None
) -> Stats:
    """Return the figures for one category of the games of one variant and language."""
    games = list(games)
    finished = [game for game in games if game.begun and game.category == category and game.over]
    if baseline and category == DAILY:
        finished, brought = _beside(baseline, finished)
    else:
        brought = None
    wins = Counter(dict.fromkeys(range(1, (tries or 0) + 1), 0))
    wins.update(game.taken for game in finished if game.status == WON)
    played, won = len(finished), wins.total()
    if category == DAILY:
        streaks = streaks_of(games, now, baseline)
        if brought:
            wins.update(dict(enumerate(brought.distribution, 1)))
            played, won = played + brought.played, won + brought.won
    else:
        in_order = sorted(finished, key=lambda game: (game.moved, game.id))
        streaks = reduce(Streaks.after, (game.status for game in in_order), Streaks())
    is_a_lower_bound = bool(baseline and brought and baseline.is_only_a_streak)
    return Stats(played, won, streaks, dict(sorted(wins.items())), is_a_lower_bound)


def _beside(figures: Baseline, games: list[Game]) -> tuple[list[Game], Baseline]:
    """Return the games and the figures that add up, with no day twice.

    The figures usually hold all the days that were logged before them. But a browser may have lost some of its own,
    so if more such days are known here, those count instead, with the rest of the figures' streak.
    """
    others = [game for game in games if not is_covered(game, figures)]
    only_in_the_streak = len(set(figures.streak_days) - {game.puzzle.number for game in games})
    if len(games) - len(others) + only_in_the_streak <= figures.played:
        return others, figures
    return games, figures._replace(played=only_in_the_streak, won=only_in_the_streak, distribution=())


def streaks_of(dailies: Iterable[Game], now: datetime, baseline: Baseline | None = None) -> Streaks:
    return daily_streaks(filter(None, map(_day, dailies)), now, baseline)


def has_streaks(category: str) -> bool:
    """Archive games and challenges come in no order of their own."""
    return category in (DAILY, PRACTICE)


def is_covered(game: Game, baseline: Baseline) -> bool:
    """Return whether the web game's figures already count a game."""
    day = _day(game) if game.logged else None
    return day is not None and covers(baseline, day)


def _day(game: Game) -> Day | None:
    number = game.puzzle.number
    if number is None or not game.begun or not game.moved or number_on(game.begun) > number:
        return None
    return Day(
        number,
        game.status if game.category == DAILY else PLAYING,
        game.begun,
        game.moved,
        game.logged and not game.surely_had_our_word,
    )
