"""What a league's screen looks up: any period's table, and the all-time figures, which are worked out once."""

import re
from datetime import date
from functools import cached_property

from ..core.schedule import day_of, number_on
from ..core.text import Refusal, quoted
from .honours import Honours, honours
from .periods import ALL_TIME, MONTH, WEEK, YEAR, Period, one_day
from .profile import Profile
from .report import Table
from .season import Season


class Almanac:
    def __init__(self, season: Season) -> None:
        self.season, self.whole, today = season, season.whole, season.clock.today
        numbers = {min(one.number, today) for one in self.whole.results}
        self.first, self.latest = min(numbers, default=today), max(numbers, default=today)  # of the results

    @property
    def usual_week(self) -> Period:
        """The latest with results. But on a week's first day the news is who won the one before."""
        week = self.week_of(self.latest)
        before = week.beside(-1)
        is_new = week.first == self.season.clock.today
        return before if is_new and any(one.number in before for one in self.whole.results) else week

    @cached_property
    def all_time(self) -> Table:
        return self.season.table(ALL_TIME)

    @cached_property
    def honours(self) -> Honours:
        return honours(self.whole)

    def table(self, period: Period) -> Table:
        return self.all_time if period == ALL_TIME else self.season.table(period)

    def profile(self, name: str) -> Profile:
        return Profile.of(name, self.all_time, self.honours)

    def week_of(self, number: int) -> Period:
        return self.season.around(day_of(number), WEEK)

    def beside(self, period: Period, step: int) -> Period | None:
        """Return the period before or after, unless that leaves the league's lifetime."""
        if period == ALL_TIME:
            return None
        other = period.beside(step)
        return other if (other.last >= self.first if step < 0 else other.first <= self.season.clock.today) else None

    def typed(self, text: str) -> Period:
        """Return the day, month or year that was typed."""
        found = re.fullmatch(r"([0-9]{4})(?:[-/.]([0-9]{1,2})(?:[-/.]([0-9]{1,2}))?)?", text.strip())
        year, month, day = found.groups() if found else ("0", None, None)
        try:
            chosen = date(int(year), int(month or 1), int(day or 1))
        except ValueError:
            raise Refusal("bad_date", "{text} is not a date such as 2024-03-15", text=quoted(text)) from None
        if not day:
            return self.season.around(chosen, MONTH if month else YEAR)
        self.season.around(chosen, WEEK)  # which refuses a day that has no puzzle
        return one_day(number_on(chosen))
