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
    imported: int  # the puzzle number of the day they came

    def same_figures(self, other: "Baseline") -> bool:
        return self == other._replace(imported=self.imported)


class Streaks(NamedTuple):
    current: int = 0
    longest: int = 0
    ended: int = 0  # the streak that the latest game ended, if it was a loss

    def won(self, days: int = 1) -> "Streaks":
        return Streaks(self.current + days, max(self.longest, self.current + days))

    def lost(self) -> "Streaks":
        return Streaks(0, self.longest, self.current)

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
            streaks = streaks.won() if status == WON else streaks.lost() if status == LOST else streaks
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
    web_day = None
    if baseline and baseline.current_streak:
        web_day = baseline.imported if baseline.last_won is None else baseline.last_won

    streaks, reached, left_at, alive_today = Streaks(), -1, None, 0
    for number in sorted({*days, today} | ({web_day} if web_day is not None else set())):
        game, status = days.get(number, (None, PLAYING))
        arrived_at = game.begun if game else now if number == today else None
        if number - reached > 1 + _flew_west_over_the_date_line(left_at, arrived_at):
            streaks, alive_today = streaks.missed(), max(alive_today, streaks.current * (reached >= today))

        if baseline and number == web_day and baseline.last_won is not None:
            # The web streak covers this day and those before it: the same days are not counted twice.
            here = streaks.current + (status == WON)
            streaks = streaks.won(max(here, baseline.current_streak) - streaks.current)
        else:
            if baseline and number == web_day:
                streaks = streaks.won(baseline.current_streak)
            streaks = streaks.won() if status == WON else streaks.lost() if status == LOST else streaks
        reached, left_at = number, game.begun if game else None
    # Games after today mean that the clock is wrong now, or was then. Neither may cost the streak.
    return streaks._replace(current=max(streaks.current, alive_today))
