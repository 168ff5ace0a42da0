"""Weeks, months and years, as spans of puzzle numbers."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date

from ..core.schedule import LAST_NUMBER, day_of, number_on
from .house_rules import DAYS, USUAL, HouseRules

WEEK, MONTH, YEAR, SPAN = "week", "month", "year", "span"


@dataclass(frozen=True)
class Period:
    unit: str
    first: int
    last: int

    def __contains__(self, number: int) -> bool:
        return self.first <= number <= self.last

    def beside(self, step: int) -> "Period":
        """Return the period before this one, or for a positive step the one after."""
        if self.unit in (MONTH, YEAR):
            return around(self.last + 1 if step > 0 else self.first - 1, self.unit)
        days = (self.last - self.first + 1) * (1 if step > 0 else -1)
        return Period(self.unit, self.first + days, self.last + days)


ALL_TIME = Period(SPAN, 0, LAST_NUMBER)


def one_day(number: int) -> Period:
    return Period(SPAN, number, number)


def around(number: int, unit: str, rules: HouseRules = USUAL) -> Period:
    """Return the week, month or year that has this puzzle."""
    day = day_of(number)
    if unit == WEEK:
        first = number - (day.weekday() - DAYS.index(rules.week_starts)) % 7
        return Period(unit, first, first + 6)
    if unit == MONTH:
        first = number_on(day.replace(day=1))
        return Period(unit, first, first + monthrange(day.year, day.month)[1] - 1)
    return Period(unit, number_on(date(day.year, 1, 1)), number_on(date(day.year, 12, 31)))


def named(name: str, today: int, rules: HouseRules = USUAL) -> Period:
    """Return a period such as "week", "last-month" or "all"."""
    if name == "all":
        return ALL_TIME
    current = around(today, name.removeprefix("last-"), rules)
    return current.beside(-1) if name.startswith("last-") else current
