"""Which puzzle each row of a spreadsheet is about."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby, pairwise
from typing import NamedTuple

from ....core.schedule import day_of, number_on
from ....core.text import quoted
from ..stamps import DAY_FIRST, ORDERS, readings, without_time
from . import cells
from .blocks import Column
from .hints import Doubt, Hints

Numbers = list[int | None]  # one for each row
_FIRST_SERIAL = date(1899, 12, 30)  # a spreadsheet counts days from here
_ONLY_COUNTED = 31  # rows that are numbered from below this are more likely holes, or days of a month, than puzzles
_FAR = 26  # days: a wrong month is further off than this
_WHEN_ENTERED = "time timestamp created submitted updated entered posted week month"


class Days(NamedTuple):
    numbers: Numbers
    told: str  # how they were found
    order: str | None = None  # of the day and the month, if that mattered


class Before(NamedTuple):
    """What is known from last week's sheet, or from the block above."""

    order: str | None = None
    near: int | None = None  # a puzzle that the first row is near
    is_the_same: bool = False  # and that it is, since the sheet begins as it did


def day_column(columns: Sequence[Column], today: int) -> Column | None:
    """Puzzles' numbers come before dates, unless they are the sheet's own count."""
    dated = [one for one in columns if holds_dates(one)]
    dated = [one for one in dated if not cells.is_about(one.heading, _WHEN_ENTERED)] or dated
    numbered = [one for one in columns if _counts_days(one, today)]
    numbered.sort(key=lambda one: (not cells.is_about(one.heading, cells.PUZZLE), _lowest(one) <= _ONLY_COUNTED))
    if not dated and not any(_lowest(one) > _ONLY_COUNTED for one in numbered):  # an office skips its weekends
        numbered = [one for one in columns if _holds_weekdays(one)] or numbered
    for column in numbered:
        offsets = _offsets(column, dated[0], today) if dated else Counter([0])
        if 2 * (offsets[-1] + offsets[0] + offsets[1]) > offsets.total():
            return column
        if cells.is_about(column.heading, cells.PUZZLE) and _lowest(column) > _ONLY_COUNTED:
            if 2 * max(offsets.values(), default=0) <= offsets.total():  # the dates are of something else
                return column
            dated = [column, *dated]
    if len({tuple(map(_as_date, one.cells)) for one in dated}) > 1:
        cause = f"{dated[0].label} and {dated[1].label} give different days"
        raise Doubt(cause, "which is right", "--day-column NAME", dated)
    return dated[0] if dated else None


def days_of(column: Column | None, is_played: list[bool], today: int, hints: Hints, before: Before) -> Days:
    if column and holds_dates(column):
        return _by_date(list(map(_as_date, column.cells)), is_played, today, hints, before)
    if column and _holds_weekdays(column):
        return _by_weekday(column, before.near if hints.number is None and before.is_the_same else hints.number)
    numbers = list(map(cells.number, column.cells)) if column else Numbers(range(len(is_played)))
    lowest = _lowest(column) if column else 0
    first = before.near if hints.number is None and before.is_the_same else hints.number
    if column and hints.number is None and (lowest > _ONLY_COUNTED or cells.is_about(column.heading, cells.PUZZLE)):
        return Days(_without_slips(numbers), f"puzzles by their numbers under {column.label}")
    if first is None:
        cause = f"Its days are counted from {lowest}" if column else "It has no column of puzzles or dates"
        raise Doubt(cause, "which puzzle is the first", "--number N")
    return Days([None if n is None else n - lowest + first for n in numbers], f"puzzles counted from {first:,}")


def _holds_weekdays(column: Column) -> bool:
    return len(column.filled) > 1 and 3 * sum(cells.weekday(cell) is not None for cell in column.filled) > 2 * len(
        column.filled
    )


def _by_weekday(column: Column, first: int | None) -> Days:
    weekdays = list(map(cells.weekday, column.cells))
    start = next(cell for cell in column.cells if cells.weekday(cell) is not None)
    if first is None or day_of(first).weekday() != cells.weekday(start):
        cause = "Its days are only weekdays" if first is None else f"Puzzle {first:,} was not on a {quoted(start)}"
        raise Doubt(cause, "which puzzle is the first", "--number N")
    numbers, last = Numbers(), first
    for weekday in weekdays:
        last += 0 if weekday is None else (weekday - day_of(last).weekday()) % 7
        numbers.append(None if weekday is None else last)
    return Days(numbers, f"puzzles by their weekdays, from {first:,}")


def _lowest(column: Column) -> int:
    return min((number for number in map(cells.number, column.filled) if number is not None), default=0)


def _as_date(cell: str) -> str:
    """Return a date without its time, or nothing. A cell that has lost its format shows a count of days."""
    if serial := re.fullmatch(r"(4[4-9]\d{3})([.,]\d+)?", cell):
        return str(_FIRST_SERIAL + timedelta(int(serial[1])))
    if packed := re.fullmatch(r"(?:20)?(2\d)([01]\d)([0-3]\d)", cell):
        return "20" + "-".join(packed.groups())
    return without_time(cell).strip() if cells.is_date(cell) else ""


def holds_dates(column: Column) -> bool:
    figures = [cell for cell in list(column.filled)[:200] if re.search(r"\d", cell)]
    may_be_scores = all(cells.score(cell, 6) for cell in figures) and not cells.is_only_about(
        column.heading, cells.DATE
    )
    may_be_scores &= column.at > 0 or any("/" in cell for cell in figures)
    return 2 * sum(bool(_as_date(cell)) for cell in figures) > len(figures) and not may_be_scores


def _counts_days(column: Column, today: int) -> bool:
    """Puzzles' numbers mostly go up or down by one. Totals and scores don't."""
    numbers = [number for number in map(cells.number, column.cells) if number is not None]
    distinct = sorted(set(numbers))
    if not numbers or cells.is_about(column.heading, f"{cells.FIGURE} {cells.SCORE} week"):
        return False
    middle = distinct[len(distinct) // 2]
    if cells.is_about(column.heading, cells.NAME) and "id" in cells.words(column.heading):
        return False
    if cells.is_about(column.heading, cells.NUMBER):
        is_a_count = numbers == sorted(numbers) and cells.is_only_about(column.heading, cells.NUMBER)
        return middle < 2 * today and (distinct[-1] > 10 or is_a_count)
    steps = [after - before for before, after in pairwise(distinct)]
    is_a_count = len(steps) > 6 and len(distinct) == len(numbers)
    return (100 < middle < 2 * today or is_a_count) and 2 * steps.count(1) >= len(steps) - 1


def _offsets(numbers: Column, dates: Column, today: int) -> Counter[int]:
    """Return how far the numbers are from their rows' dates."""
    pairs = zip(map(cells.number, numbers.cells[:500]), map(_as_date, dates.cells), strict=False)
    return Counter(
        min((day - number for order in ORDERS for day in readings(text, today, order)), key=abs, default=today)
        for number, text in pairs
        if number is not None and text
    )


def _jumps(numbers: Numbers) -> int:
    """Days run on, so the right reading of some dates leaves the fewest days between them."""
    days = set(filter(None, numbers))
    return max(days, default=0) - min(days, default=0)


def _by_date(dates: list[str], is_played: list[bool], today: int, hints: Hints, before: Before) -> Days:
    found = {
        order: _read_as(order, dates, today, hints, before) for order in ([hints.dates] if hints.dates else ORDERS)
    }

    def faults(order: str) -> tuple[int, int, bool]:
        """Rows are often made ready for days that are still to come."""
        days = found[order]
        to_come = sum(played and (day or 0) > today + 1 for day, played in zip(days, is_played, strict=True))
        return days.count(None), to_come, len(set(days)) > 3 and _jumps(days) > 5 * min(map(_jumps, found.values()))

    order, *others = sorted(found, key=lambda order: (faults(order), order != before.order))
    differing = [
        text for other in others for text, a, b in zip(dates, found[order], found[other], strict=True) if a != b
    ]
    if differing and faults(order) == faults(others[0]) and not before.order:
        cause = f"Its date {quoted(differing[0])} may have the day or the month first"
        raise Doubt(cause, "which", "--dates day-first or month-first")
    numbers, known = found[order], order if differing or hints.dates else before.order
    swapped = [
        _swapped(number) if text[:4].isdecimal() else number for number, text in zip(numbers, dates, strict=True)
    ]
    if _in_a_row(swapped) > _in_a_row(numbers) + 1:
        if not known:
            cause = "Its dates jump by months, as if a spreadsheet had swapped day and month up to the 12th"
            raise Doubt(cause, "how they were typed", "--dates day-first or month-first")
        numbers = swapped if known == DAY_FIRST else numbers
    return Days(
        _without_slips(numbers), f"puzzles by their dates{f', {known}' if differing or hints.dates else ''}", known
    )


def _in_a_row(numbers: Numbers) -> int:
    days = set(filter(None, numbers))
    return sum(day + 1 in days for day in days)


def _swapped(number: int | None) -> int | None:
    day = day_of(number or 0)
    return number_on(day.replace(month=day.day, day=day.month)) if number is not None and day.day <= 12 else number


def _without_slips(numbers: Numbers) -> Numbers:
    """Leave out the rows of a day that was mistyped, as with last year's date in January."""
    dated = (at for at, number in enumerate(numbers) if number is not None)
    runs = [(day or 0, list(rows)) for day, rows in groupby(dated, numbers.__getitem__)]
    days = [day for day, _ in runs]
    slips = {row for at, (_, rows) in enumerate(runs) if len(days) > 2 and _is_a_slip(days, at) for row in rows}
    return [None if at in slips else number for at, number in enumerate(numbers)]


def _is_a_slip(days: list[int], at: int) -> bool:
    """A slip is months from two days that run on, and that it stands between or beside.

    The first or last day may follow a real pause. So it is a slip only if it is just a year out, or if it lies
    months beyond the sheet's other end.
    """
    if 0 < at < len(days) - 1:
        return abs(days[at + 1] - days[at - 1]) <= 2 and abs(days[at] - days[at - 1]) > _FAR
    own, *others = days if at == 0 else reversed(days)
    step = others[0] - others[1]
    is_beyond = own < min(others) - _FAR if step > 0 else own > max(others) + _FAR
    return abs(step) <= 2 and (is_beyond or abs(abs(own - others[0]) - 365) <= 3)


def _read_as(order: str, dates: list[str], today: int, hints: Hints, before: Before) -> Numbers:
    """A date with no year is the nearest such day to that of the row before."""
    known = {text: readings(text, today + 366, order) for text in set(dates) if text}
    numbers, last = Numbers(), None
    for text in dates:
        days = known.get(text, [])
        if len(days) > 1 and last is None:
            if hints.year is None and before.near is None:
                raise Doubt(f"Its date {quoted(text)} has no year", "the first row's", "--year YYYY")
            days = [day for day in days if hints.year in (None, day_of(day).year)]
        numbers.append(min(days, key=lambda day: abs(day - (last or before.near or 0)), default=None))
        last = last if numbers[-1] is None else numbers[-1]
    return numbers
