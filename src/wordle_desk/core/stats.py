"""Statistics and streaks, computed from the games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from .game import DAILY, LOST, PLAYING, WON, Game
from .schedule import number_on

_DATE_LINE = timedelta(hours=12)


class Baseline(NamedTuple):
    """Figures brought from the web game, which lie under the games played here."""

    played: int
    won: int
    current_streak: int
    max_streak: int
    distribution: tuple[int, ...]  # wins in one guess, in two, and so on
    last_won: int | None  # a puzzle number, if the figures gave one
    imported: datetime  # local time, with its UTC offset

    def same_figures(self, other: "Baseline") -> bool:
        return self == other._replace(imported=self.imported)


class Streaks(NamedTuple):
    current: int = 0
    longest: int = 0
    ended: int = 0  # the streak that the latest game ended, if it was a loss

    def at_least(self, days: int) -> "Streaks":
        return Streaks(max(self.current, days), max(self.longest, days))

    def after(self, status: str) -> "Streaks":
        if status == WON:
            return self.at_least(self.current + 1)
        return Streaks(0, self.longest, self.current) if status == LOST else self

    def missed(self) -> "Streaks":
        return Streaks(0, self.longest)


class Stats(NamedTuple):
    played: int
    won: int
    streaks: Streaks
    distribution: dict[int, int]  # wins by number of guesses

    @property
    def win_percent(self) -> int:
        return round(100 * self.won / self.played) if self.played else 0


def statistics(
    games: Iterable[Game], category: str, tries: int | None, now: datetime, baseline: Baseline | None = None
) -> Stats:
    """Return the figures for one category of the games of one variant and language."""
    played = [(game, game.status) for game in games if game.begun and game.category == category]
    wins = Counter(dict.fromkeys(range(1, (tries or 0) + 1), 0))
    wins.update(len(game.guesses) for game, status in played if status == WON)
    won, finished = wins.total(), sum(status != PLAYING for _, status in played)
    if category != DAILY:
        streaks = Streaks()
        for _, status in sorted(played, key=lambda pair: pair[0].moved or now):
            streaks = streaks.after(status)
        return Stats(finished, won, streaks, dict(sorted(wins.items())))

    streaks = _daily_streaks(played, now, baseline)
    if baseline:
        wins.update(dict(enumerate(baseline.distribution, 1)))
        won, finished = won + baseline.won, finished + baseline.played
        streaks = streaks._replace(longest=max(streaks.longest, baseline.max_streak))
    return Stats(finished, won, streaks, dict(sorted(wins.items())))


def _flew_west_over_the_date_line(before: datetime | None, after: datetime | None) -> bool:
    """Return whether the UTC offset jumped so far forward that a date was skipped."""
    if not before or not after:
        return False
    return (after.utcoffset() or timedelta()) - (before.utcoffset() or timedelta()) > _DATE_LINE


def _daily_streaks(played: Sequence[tuple[Game, str]], now: datetime, baseline: Baseline | None) -> Streaks:
    today = number_on(now)
    # Yesterday's unfinished game can still be won, so it holds the streak. An older one is a missed day.
    days = {
        number: (game, status)
        for game, status in played
        if (number := game.puzzle.number) is not None and (status != PLAYING or number >= today - 1)
    }
    # A few games from the future, and play since: the clock ran ahead then, and is right now.
    future = {number for number in days if number > today + 1}
    if future and 2 * len(future) < len(days) and next(reversed(days)) not in future:
        days = {number: day for number, day in days.items() if number not in future}
    web_days = set()
    if baseline and baseline.current_streak:
        web_days.add(number_on(baseline.imported) if baseline.last_won is None else baseline.last_won)

    streaks, reached, left_at, alive_today = Streaks(), -1, None, 0
    for number in sorted({*days, today, *web_days}):
        game, status = days.get(number, (None, PLAYING))
        arrived_at = game.begun if game else now if number == today else None
        if number - reached > 1 + _flew_west_over_the_date_line(left_at, arrived_at):
            streaks, alive_today = streaks.missed(), max(alive_today, streaks.current * (reached >= today))
        reached, left_at = number, game.begun if game else None

        if not baseline or number not in web_days:
            streaks = streaks.after(status)
            continue
        # The web streak covers the days up to here, so those that were also won here don't count twice.
        lost_before_import = game and game.moved and status == LOST and game.moved < baseline.imported
        if baseline.last_won is not None or lost_before_import:
            streaks = streaks.after(status).at_least(baseline.current_streak)
        else:
            streaks = streaks.at_least(baseline.current_streak).after(status)
        left_at = left_at or baseline.imported
    # Games after today mean that the clock is wrong now, or was then. Neither may cost the streak.
    return streaks._replace(current=max(streaks.current, alive_today))
