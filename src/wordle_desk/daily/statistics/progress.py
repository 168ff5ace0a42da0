"""How a player stands in one game: figures, past days, the trend, and what is worth a word today."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from ...core.game import DAILY, LOST, WON, Game, daily_id
from ...core.text import Phrase
from ..baseline import Baseline
from ..session import Session
from ..streak.gaps import HOLIDAY, LEAST_RUN
from ..streak.stats import Stats, statistics, streaks_of

_ROUND_STREAKS = (7, 10, 25, 30)  # and every 50th day, and every year
_LOOK_BACK = 40  # games, for the last one that counted


class Progress(NamedTuple):
    category: str
    stats: Stats
    days: dict[int | None, Game]  # by number, if the game is a day's
    trend: list[int | None]  # each finished game's guesses, oldest first; None is a loss
    celebration: Phrase | None  # of the streak that the open game's win made
    finished: list[Game]  # oldest first
    imported: range = range(0)  # the days of the streak that came with the web game's figures


def of(session: Session) -> Progress:
    """Read the history once, for the open game's category."""
    player, game, category = session.player, session.game, session.counted_with
    variant, lang, now = game.puzzle.variant, game.puzzle.lang, player.clock.now()
    games = player.record.games(variant, lang, category)
    baseline = player.record.baseline(variant, lang)
    stats = statistics(games, category, variant.tries, now, baseline)
    finished = in_order(games, category)
    is_the_latest_win = category == DAILY and game.status == WON and finished[-1:] == [game]
    return Progress(
        category,
        stats,
        {one.puzzle.number: one for one in games},
        [one.taken if one.status == WON else None for one in finished],
        _celebration(stats, finished, now, baseline) if is_the_latest_win else None,
        finished,
        baseline.streak_days if baseline and (game.puzzle.number is not None or game.drill) else range(0),
    )


def in_order(games: Iterable[Game], category: str) -> list[Game]:
    """Return a category's finished games, oldest first."""
    finished = (game for game in games if game.category == category and game.over)
    if category == DAILY:
        return sorted(finished, key=lambda game: game.puzzle.number or 0)
    return sorted(finished, key=lambda game: game.moved.timestamp() if game.moved else 0)


def _celebration(stats: Stats, finished: list[Game], now: datetime, baseline: Baseline | None) -> Phrase | None:
    streak = stats.streaks.current
    # Only the day that passes an older record: after that, every day would be one.
    is_the_longest = streak == stats.streaks.longest > LEAST_RUN and not stats.is_a_lower_bound
    if is_the_longest and streaks_of(finished[:-2], now, baseline).longest == streak - 1:
        return Phrase("A new record: {n:,} days in a row!", n=streak)
    if streak in _ROUND_STREAKS or (streak and 0 in (streak % 50, streak % 365)):
        return Phrase("{n:,} days in a row!", n=streak)
    return None


class Farewell(NamedTuple):
    words: Phrase
    occasion: str  # for `Player.is_first_time`, since they are said once


def farewell(session: Session) -> Farewell | None:
    """Return kind words for a streak that has ended, by the open game's loss or by a missed day."""
    player, game, puzzle = session.player, session.game, session.puzzle
    is_a_new_start = game.status == WON and puzzle.number == player.clock.today
    if session.category != DAILY or player.record.streak(puzzle.variant, puzzle.lang) > is_a_new_start:
        return None
    latest = player.history.latest_dailies(puzzle.variant, puzzle.lang, _LOOK_BACK)
    played = [
        one for one in latest if one.over and one.category == DAILY and not (is_a_new_start and one.id == game.id)
    ]
    baseline = player.record.baseline(puzzle.variant, puzzle.lang)
    last = max([one.puzzle.number or 0 for one in played] + ([baseline.last_day] if baseline else []), default=0)
    is_by_this_loss = game.status == LOST and puzzle.number == last
    # The streak as it stood that morning, or as that day left it.
    length = player.record.streak(puzzle.variant, puzzle.lang, before=last if is_by_this_loss else last + 1)
    if is_by_this_loss:
        words = Phrase("Your streak of {n:,} ends here. It was a fine run, and tomorrow starts another.", n=length)
    else:
        words = Phrase(
            "A missed day ended your streak of {n:,}. It was a fine run, and today starts another.", n=length
        )
    occasion = f"ended/{daily_id(puzzle.variant, puzzle.lang, last)}"
    return Farewell(words, occasion) if length >= LEAST_RUN else None


def first_missed(days: Mapping[int | None, Game], today: int) -> int | None:
    """Return the first day of the latest gap in the dailies, if it is recent enough to have been a holiday."""
    played = {number for number, game in days.items() if number is not None and game.begun}
    gaps = (number for number in range(today - 1, today - HOLIDAY, -1) if number not in played and number - 1 in played)
    return next(gaps, None)


def may_mend_a_streak(number: int, days: Mapping[int | None, Game], today: int) -> bool:
    """Return whether a day lies in a recent gap. Logging it then counts, and playing it here would prevent that."""
    is_open = not (number in days and days[number].begun)
    played_before = any(earlier in days and days[earlier].begun for earlier in range(today - HOLIDAY, number))
    return is_open and played_before and number < today
