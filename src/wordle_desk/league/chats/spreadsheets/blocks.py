"""A sheet's shape: its blocks of rows under one row of headings, whichever way up and however many it has."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ....core.text import Refusal, quoted
from ...model import LOSS
from ..messages import Rows
from . import cells

_TOP = 20  # rows, among which the headings are


@dataclass(frozen=True, eq=False)
class Column:
    at: int
    heading: str
    cells: Sequence[str]

    @cached_property
    def filled(self) -> Counter[str]:
        return Counter({cell: n for cell, n in Counter(self.cells).items() if not cells.is_empty(cell)})

    @property
    def label(self) -> str:
        return quoted(self.heading) if self.heading else f"column {self.at + 1}"

    def is_called(self, name: str) -> bool:
        return name.strip().casefold() in (self.heading.casefold(), str(self.at + 1))


@dataclass(frozen=True)
class Block:
    sheet: str
    columns: Sequence[Column]
    other_rows: int  # titles and totals
    is_sideways: bool = False  # as it was written

    @property
    def rows(self) -> Iterator[tuple[str, ...]]:
        return zip(*(column.cells for column in self.columns), strict=True)


def blocks_of(sheet: str, rows: Rows, tries: int) -> Iterator[Block]:
    if is_sideways := (across := _row_of_days(rows)) is not None:
        rows = _turned(rows, across or 0)
    first_headings, first = _headings(rows)
    parts: dict[tuple[str, ...], tuple[int, Rows]] = {}  # months with the same headings are one block
    for start, end in pairwise(_edges(first_headings, rows[first:])):
        end -= not first_headings[end - 1] and not any(row[end - 1] for row in rows[first:])  # the gap before the next
        for headings, body in _sections(first_headings[start:end], (row[start:end] for row in rows[first:])):
            parts.setdefault(tuple(headings), (start, []))[1].extend(body)
    titles = max(0, first - 1)
    for key, (start, body) in parts.items():
        if kept := [row for row in body if not _sums_up(row)]:
            columns = enumerate(zip(key, zip(*_by_game(kept, tries), strict=True), strict=True), start)
            yield Block(
                sheet, [Column(at, *column) for at, column in columns], titles + len(body) - len(kept), is_sideways
            )
            titles = 0


def _is_a_day(cell: str) -> bool:
    return ((cells.number(cell) or 0) > 100 or cells.is_date(cell)) and not cells.score(cell, 6)


def _sums_up(row: list[str]) -> bool:
    label = next(filter(None, row))
    return cells.is_only_about(label, cells.TOTAL if any(map(_is_a_day, row)) else cells.FIGURE)


def _row_of_days(rows: Rows) -> int | None:
    """Return the row with days across the top, if there is one. A row of results may have one date and one number."""
    is_under_headings = False  # where a date may be a score that a spreadsheet has mangled
    for at, row in enumerate(rows[:10]):
        if not any(row[1:]):  # a title, which may have a date in it
            continue
        if _runs_on(row) and _has_scores_under(row, rows[at + 1 : at + 4], is_under_headings):
            return at
        days = {
            one for one in row if _is_a_day(one) or (cells.is_date(one) and not is_under_headings and "/" not in one)
        }
        if any(cells.is_plain_score(cell) or cells.is_share_text(cell) for cell in set(row) - days):
            return None
        if days:
            return at if max(Counter(map(cells.is_date, days)).values()) > 1 else None
        is_under_headings |= sum(map(cells.is_words, row)) > 1
    return None


def _runs_on(row: list[str]) -> bool:
    """Return whether a row is such as Mon, Tue, Wed, or Hole 1, Hole 2, Hole 3, or 5/10, 6/10, 7/10."""
    counts = [
        sum(map(int, re.findall(r"\d{1,9}", one))) for one in row if cells.number(one) is not None or cells.is_date(one)
    ]
    weekdays = [day for day in map(cells.weekday, row) if day is not None]
    steps = [(after - before) % 7 for before, after in pairwise(weekdays if len(weekdays) > 2 else counts)]
    return len(steps) > (1 if len(weekdays) > 2 else 2) and 4 * steps.count(1) >= 3 * len(steps)


def _has_scores_under(days: list[str], rows: Rows, is_under_headings: bool) -> bool:
    """A row of results may run on by chance, as 2, 3, 4, 5 does, but it has headings over it."""
    is_a_result = is_under_headings and any(map(cells.is_plain_score, days))
    return not is_a_result and any(sum(map(cells.is_plain_score, row)) > 2 for row in rows)


def _turned(rows: Rows, across: int) -> Rows:
    turned = list(map(list, zip(*rows, strict=True)))
    if (
        any(cells.weekday(cell) is not None for cell in rows[across][2:])
        and any(cells.is_about(cell, "week") for cell in rows[across][:2])
        and cells.is_words(rows[-1][1])
    ):
        raise Refusal("bad_file", "That sheet has a row for each week of each player. Give it a row for each day")
    if not _is_a_day(corner := turned[0][across]) and not cells.is_about(corner, f"{cells.PUZZLE} {cells.DATE}"):
        # It headed the names, and does so again above each later week.
        turned[0] = ["Day" if at == across or cell == corner != "" else cell for at, cell in enumerate(turned[0])]
    return turned


def _headings(rows: Rows) -> tuple[list[str], int]:
    """Return the headings, and the row after them. They are the most words over figures, above the first result."""

    def is_a_result(row: list[str]) -> bool:
        return any(map(cells.is_share_text, row)) or (any(map(_is_a_day, row)) and any(map(cells.is_plain_score, row)))

    top = rows[: next((at for at, row in enumerate(rows[:_TOP]) if is_a_result(row)), _TOP)]
    has_figures = [
        any(cell and not cells.is_words(cell) for cell in column) for column in zip(*rows[:200], strict=True)
    ]
    counts = [sum(cells.is_words(cell) and has for cell, has in zip(row, has_figures, strict=True)) for row in top]
    if not any(counts):
        return [""] * len(has_figures), 0
    is_one_of_most = [at for at, count in enumerate(counts) if count == max(counts)]
    at = is_one_of_most[-1] if max(counts) == 1 else is_one_of_most[0]  # a title is one cell
    # A name may stand over its Score and Points.
    has_parts = at and sum(cells.is_only_about(cell, cells.SCORE) for cell in rows[at]) > 1
    pairs = zip(rows[at], rows[at - 1] if has_parts else rows[at], strict=True)
    return [cells.name(name if name and cells.is_about(own, cells.SCORE) else own) for own, name in pairs], at + 1


def _edges(headings: list[str], rows: Rows) -> list[int]:
    """Months may stand side by side. Each begins with the first heading again, or with days after an empty column."""
    top = list(zip(*rows[:_TOP], strict=True))
    starts = (
        at
        for at in range(2, len(top))
        if (headings[at] and headings[at] == headings[0] and not all(map(cells.is_plain_score, filter(None, top[at]))))
        or (not any(top[at - 1]) and not headings[at - 1] and _is_a_day(top[at][0]) and any(map(any, top[at + 1 :])))
    )
    return [0, *starts, len(headings)]


def _sections(headings: list[str], rows: Iterator[list[str]]) -> Iterator[tuple[list[str], Rows]]:
    """Each month may have headings of its own."""
    body, known = Rows(), set(filter(None, headings))
    for row in filter(any, rows):
        if len(known.intersection(row)) > 1 and not any(_is_a_day(cell) or cells.is_plain_score(cell) for cell in row):
            yield headings, body
            headings, body = list(map(cells.name, row)), []
        else:
            body.append(row)
    yield headings, body


def _by_game(rows: Rows, tries: int) -> Rows:
    """A sheet may have a row for each guess, counted from 1 until it is the answer. Make each game one row."""

    def is_solved(row: list[str]) -> bool:
        words = [cell.casefold() for cell in row if cell.isalpha() and len(cell) > 3]
        return len(set(words)) < len(words)

    for at in (at for at, cell in enumerate(rows[0] if rows else ()) if cell == "1"):
        edges = [*(start for start, row in enumerate(rows) if row[at] == "1"), len(rows)]
        games = [(end - start, rows[end - 1]) for start, end in pairwise(edges)]
        sure = sum(last[at] == str(n) != "1" and is_solved(last) for n, last in games)
        if 3 * sure >= 2 * len(games) and sum(map(is_solved, rows)) <= len(games):
            scores = (str(n) if is_solved(last) else LOSS if n >= tries else "unfinished" for n, last in games)
            return [[*last[:at], score, *last[at + 1 :]] for score, (_, last) in zip(scores, games, strict=True)]
    return rows
