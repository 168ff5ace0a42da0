"""Which puzzle each row of a spreadsheet is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from ....core.schedule import day_of
from ....core.text import Refusal, quoted
from ..messages import Rows
from ..stamps import ORDERS, readings, without_time
from . import cells
from .hints import Hints

Numbers = list[int | None]  # one for each row
_FIRST_SERIAL = date(1899, 12, 30)  # a spreadsheet counts days from here
_ONLY_COUNTED = 31  # rows that are numbered from below this are more likely holes, or days of a month, than puzzles


@dataclass(frozen=True)
class Days:
    numbers: Numbers
    columns: Sequence[int]  # those of dates and puzzles, which are no players
    told: str  # how they were found


def heading_of(column: Sequence[str]) -> str:
    """Return the cell above a column's first figure."""
    texts = []
    for cell in filter(None, column[:20]):
        if cells.number(cell) is not None or cells.is_date(cell):
            break
        texts += [] if cells.is_about(cell, cells.TOTAL) else [cell]
    return texts[-1] if texts else ""


def days_of(rows: Rows, today: int, hints: Hints) -> Days:
    columns = list(zip(*rows, strict=True))
    dated = next((at for at, column in enumerate(columns) if _holds_dates(column)), None)
    numbered = {at: list(map(cells.number, one)) for at, one in enumerate(columns) if at != dated and _counts_days(one)}
    dates = [] if dated is None else [_as_date(cell) for cell in columns[dated]]
    used = [*numbered, *([] if dated is None else [dated])]
    for at in sorted(numbered, key=lambda at: not cells.is_about(heading_of(columns[at]), cells.PUZZLE)):
        numbers, heading = numbered[at], heading_of(columns[at])
        told = f"puzzles by their numbers{f' under {quoted(heading)}' if heading else ''}"
        lowest = min(number for number in numbers if number is not None)
        is_named = cells.is_about(heading, cells.PUZZLE)
        if dates and not _agree(numbers, dates, today) and not (is_named and lowest > _ONLY_COUNTED):
            continue
        if not dates and hints.number is not None:
            numbers = [None if number is None else number - lowest + hints.number for number in numbers]
            return Days(numbers, used, f"puzzles counted from {hints.number:,}")
        if not dates and lowest <= _ONLY_COUNTED and not is_named:
            raise _unnumbered(f"Its days are counted from {lowest}, which is hardly a puzzle's number")
        return Days(numbers, used, told)
    if dates:
        is_played = [any(map(cells.is_plain_score, row)) for row in rows]
        numbers, told = _by_date(dates, is_played, today, hints)
        return Days(numbers, used, told)
    if hints.number is None:
        raise _unnumbered("It has no column of puzzles or dates")
    first = next((at for at, row in enumerate(rows) if any(map(cells.is_plain_score, row))), 0)
    counted = [hints.number + at - first if at >= first else None for at in range(len(rows))]
    return Days(counted, (), f"a row for each puzzle from {hints.number:,}")


def _unnumbered(cause: str) -> Refusal:
    return Refusal("unclear_sheet", "{cause}. Say which puzzle is the first with --number N", cause=cause)


def _as_date(cell: str) -> str:
    """Return a date without its time, or nothing. A cell that has lost its format shows a count of days."""
    if serial := re.fullmatch(r"(4[4-9]\d{3})([.,]\d+)?", cell):
        return str(_FIRST_SERIAL + timedelta(int(serial[1])))
    if packed := re.fullmatch(r"(20\d\d)([01]\d)([0-3]\d)", cell):
        return "-".join(packed.groups())
    return without_time(cell).strip() if cells.is_date(cell) else ""


def _holds_dates(column: Sequence[str]) -> bool:
    figures = [cell for cell in column if re.search(r"\d", cell)][:200]
    may_be_scores = all(cells.score(cell, 6) and re.search(r"/ ?\d\W*$|-", cell) for cell in figures)
    is_named = cells.is_about(heading_of(column), cells.DATE)
    return 2 * sum(bool(_as_date(cell)) for cell in figures) > len(figures) and (is_named or not may_be_scores)


def _counts_days(column: Sequence[str]) -> bool:
    """Puzzles' numbers mostly go up or down by one. Totals and scores don't."""
    numbers, heading = [number for number in map(cells.number, column) if number is not None], heading_of(column)
    if not numbers or cells.is_about(heading, f"{cells.TOTAL} {cells.SCORE} points week"):
        return False
    if cells.is_about(heading, f"{cells.NUMBER} hole round") and not cells.is_about(heading, "players"):
        return True
    steps = [after - before for before, after in pairwise(sorted(set(numbers)))]
    is_a_count = len(steps) > 6 and len(steps) + 1 == len(numbers)
    return (sorted(numbers)[len(numbers) // 2] > 100 or is_a_count) and 2 * steps.count(1) >= len(steps) - 1


def _agree(numbers: Numbers, dates: list[str], today: int) -> bool:
    pairs = [(number, text) for number, text in zip(numbers, dates, strict=True) if number is not None and text][:200]
    near = sum(
        any(abs(number - day) <= 1 for one in ORDERS for day in readings(text, today, one)) for number, text in pairs
    )
    return 2 * near > len(pairs)


def _by_date(dates: list[str], is_played: list[bool], today: int, hints: Hints) -> tuple[Numbers, str]:
    orders = [hints.dates] if hints.dates else ORDERS
    found = {order: _read_as(order, dates, today, hints.year) for order in orders}

    def faults(order: str) -> tuple[int, int]:
        """Rows are often made ready for days that are still to come."""
        days = zip(found[order], is_played, strict=True)
        return found[order].count(None), sum(played and (day or 0) > today + 1 for day, played in days)

    order, *others = sorted(orders, key=faults)
    differing = (at for other in others for at in range(len(dates)) if found[order][at] != found[other][at])
    if (at := next(differing, None)) is None:
        return found[order], f"puzzles by their dates{f', {order}' if hints.dates else ''}"
    if faults(order) == faults(others[0]):
        raise Refusal(
            "unclear_dates",
            "Its date {text} may have the day or the month first. Say which with --dates day-first or month-first",
            text=quoted(dates[at]),
        )
    return found[order], f"puzzles by their dates, {order}"


def _read_as(order: str, dates: list[str], today: int, year: int | None) -> Numbers:
    """A date with no year is the nearest such day to that of the row before."""
    known = {text: readings(text, today + 366, order) for text in set(dates) if text}
    numbers, last = Numbers(), None
    for text in dates:
        days = known.get(text, [])
        if len(days) > 1 and last is None:
            if year is None:
                raise Refusal(
                    "unclear_sheet",
                    "Its date {text} has no year. Say the first row's with --year YYYY",
                    text=quoted(text),
                )
            days = [day for day in days if day_of(day).year == year]
        numbers.append(min(days, key=lambda day: abs(day - (last or 0)), default=None))
        last = last if numbers[-1] is None else numbers[-1]
    return numbers
