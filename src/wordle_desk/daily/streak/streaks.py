"""Streaks, computed from the days that were played. The order in which they come makes no difference."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime, timedelta
from math import inf
from typing import NamedTuple

from ...core.game import LOST, PLAYING, WON
from ...core.schedule import number_on
from ..baseline import Baseline

_DATE_LINE = timedelta(hours=12)
_FEW_DAYS = 7  # the longest that a clock is taken to run ahead unnoticed


class Streaks(NamedTuple):
    current: int = 0
    longest: int = 0
    ended: int = 0  # the streak that the latest game ended, if it was a loss

    def at_least(self, days: int) -> "Streaks":
        return Streaks(max(self.current, days), max(self.longest, days))

    def with_record(self, days: int) -> "Streaks":
        return self._replace(longest=max(self.longest, days))

    def after(self, status: str) -> "Streaks":
        if status == WON:
            return self.at_least(self.current + 1)
        return Streaks(0, self.longest, self.current) if status == LOST else self

    def missed(self) -> "Streaks":
        return Streaks(0, self.longest)


class Day(NamedTuple):
    """A puzzle that was begun on its day. One that was finished too late to count is still `playing`."""

    number: int
    status: str
    begun: datetime
    moved: datetime
    may_be_the_webs: bool = False  # it was logged, and may have been played in the web game


Days = Mapping[int, Day]


def covers(figures: Baseline, day: Day) -> bool:
    """Return whether the figures already count this game, which was played in the web game too."""
    if not day.may_be_the_webs:
        return False
    if figures.last_won is None:
        return day.number <= figures.last_day
    before_the_import = day.begun < figures.imported
    # Figures may be old. All that they can hold after their last win is the loss that ended their streak.
    return day.number <= figures.last_won or (before_the_import and day.status == LOST and not figures.current_streak)


def daily_streaks(played: Iterable[Day], now: datetime, baseline: Baseline | None = None) -> Streaks:
    days = {day.number: day for day in played}
    today, streaks = number_on(now), _walk(days, now, baseline)
    tomorrow = today + 1  # which a traveller may have played
    if any(number > tomorrow for number in days) or (baseline and baseline.last_day > tomorrow):
        # The clock is wrong now, or was then. Neither may cost the streak.
        strays = from_a_fast_clock(days, today)
        believed = _walk({number: days[number] for number in days.keys() - strays}, now, baseline)
        so_far = {number: day for number, day in days.items() if number <= tomorrow}
        present = _walk(so_far, now, baseline if baseline and baseline.last_day <= tomorrow else None)
        streaks = max(believed, present, key=lambda one: one.current).with_record(streaks.longest)
    return streaks.with_record(baseline.max_streak) if baseline else streaks


def from_a_fast_clock(days: Collection[int], today: int) -> set[int]:
    """Return a few days that lie apart in the future. If there are many, it is the present clock that is wrong."""
    first_unplayed = today + 1
    while first_unplayed in days:
        first_unplayed += 1
    later = {number for number in days if number > first_unplayed}
    return later if len(later) <= min(_FEW_DAYS, len(days) - len(later)) else set()


def _walk(days: Days, now: datetime, baseline: Baseline | None) -> Streaks:
    """Count the streaks. Today and an unfinished yesterday can still be won, so they keep the current one open.

    The longest streak counts only days that were won.
    """
    return _run_through(days, now, baseline)._replace(longest=_run_through(days, None, baseline).longest)


def _run_through(days: Days, now: datetime | None, baseline: Baseline | None) -> Streaks:
    """Return the streaks after each day in turn. Today is one of them, so that the days missed before it count."""
    web, open_from = baseline if baseline and baseline.current_streak else None, number_on(now) - 1 if now else inf
    times = ({number_on(now): now} if now else {}) | ({web.last_day: web.imported} if web else {})
    times |= {number: day.begun for number, day in days.items()}

    streaks, previous, runs = Streaks(), None, dict[int, int]()
    for number in sorted(times):
        if previous is not None and _days_missed(previous, number, times):
            streaks = streaks.missed()
        if web and number == web.last_day:
            streaks = _after_the_web_streaks_day(streaks, days, web, runs)
        elif number in days:
            streaks = streaks.after(days[number].status)
            if days[number].status == PLAYING and number < open_from:
                streaks = streaks.missed()
        previous, runs[number] = number, streaks.current
    return streaks


def _days_missed(before: int, after: int, times: Mapping[int, datetime]) -> bool:
    """Return whether a day lies between the two. A flight west over the date line skips one."""
    left, arrived = (times[number].utcoffset() or timedelta() for number in (before, after))
    return after - before > (2 if arrived - left > _DATE_LINE else 1)


def _after_the_web_streaks_day(streaks: Streaks, days: Days, web: Baseline, runs: Mapping[int, int]) -> Streaks:
    """The web streak covers the days up to here, so those that were also won here don't count twice.

    It carries on a run of wins here that had reached the day before it began, unless one of its days was lost here.
    """
    day, length = days.get(web.last_day), web.current_streak

    def with_it(streaks: Streaks, last: int) -> Streaks:
        joined = length + runs.get(last - length, 0)
        is_broken = any(one.status == LOST and last - length < one.number <= last for one in days.values())
        return streaks.at_least(length if is_broken else joined).with_record(joined)

    if day is None or day.status == PLAYING:
        return with_it(streaks, web.last_day)
    if web.last_won is not None or (day.status == LOST and day.moved < web.imported) or covers(web, day):
        return with_it(streaks.after(day.status), web.last_day)
    return with_it(streaks, web.last_day - 1).after(day.status).with_record(with_it(streaks, web.last_day).longest)
