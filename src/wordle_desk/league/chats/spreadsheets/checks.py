"""What real scores, names and losses look like. Each check allows for chance, of which a short sheet has much."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean

from ....daily.share_text.remarks import is_a_date
from ...model import LOSS
from . import cells
from .blocks import Column

_MOST_ONES, _MOST_UP_TO_TWO, _MOST_LOSSES = 0.15, 0.4, 0.3  # as shares of a player's games
_DEAREST_LOSS = 10
_WORKED_OUT: dict[str, Callable[[list[float]], float]] = {"sum": sum, "mean": fmean, "least": min, "most": max}


def _is_too_many(count: int, of: int, share: float) -> bool:
    return count > share * of + 2 * sqrt(share * (1 - share) * of) + 0.5


def _scores(column: Column, tries: int) -> Counter[str]:
    found = Counter[str]()
    for cell, n in column.filled.items():
        found[(cells.score(cell, tries) or "").partition("/")[0]] += n
    del found[""]
    return found


def holds_no_scores(column: Column, tries: int) -> bool:
    """Flags, sums, counters and strokes against par are none. Remarks such as "ill" may stand among scores."""
    scores, figures = _scores(column, tries), {cell: cells.figure(cell) for cell in column.filled}
    odd = sum(column.filled[cell] for cell, figure in figures.items() if figure and not cells.score(cell, tries))
    large = [column.filled[cell] for cell, figure in figures.items() if (figure or 0) > tries]
    numbers = [figure for figure in map(cells.figure, column.cells) if figure is not None]
    return (
        scores.total() <= odd - (odd == 1)
        or 4 * scores.total() < column.filled.total() - column.filled["0"]
        or (set(column.filled) <= {"0", "1"} and len(numbers) > 1)
        or any(figure and cell[0] in "+-−" for cell, figure in figures.items())
        or (len(large) > 2 and 2 * sum(large) > scores.total())
        or (sum(large) == scores.total() and max(numbers, default=0) > _DEAREST_LOSS)
        or (len(numbers) > 5 and all(after == before + 1 for before, after in pairwise(numbers)))
    )


def unlikely(column: Column, tries: int) -> str:
    """Return why a column's figures are hardly anyone's guesses, which are mostly 3 to 5."""
    scores, n = _scores(column, tries), _scores(column, tries).total()
    odd = sum(count for cell, count in column.filled.items() if cells.figure(cell) and not cells.score(cell, tries))
    flaws = {
        "is headed as points or places": cells.is_about(column.heading, cells.POINTS),
        "has figures that are no guesses": _is_too_many(odd, n + odd, 0.05),
        "has too many 1s and 2s": _is_too_many(scores["1"], n, _MOST_ONES)
        or _is_too_many(scores["1"] + scores["2"], n, _MOST_UP_TO_TWO),
        "has too many losses": _is_too_many(scores[LOSS], n, _MOST_LOSSES),
        "never varies": len(scores) == 1 and n > 7,
    }
    return next((flaw for flaw, applies in flaws.items() if applies), "")


def look_like_points(columns: Sequence[Column], tries: int) -> bool:
    """Points for few guesses have the shape of guesses, the other way up: a 1 is commoner than a 6 or a loss."""
    scores = sum((_scores(column, tries) for column in columns), Counter[str]())
    worst, zeros = scores[str(tries)] + scores[LOSS], sum(column.filled["0"] for column in columns)
    return scores["1"] > max(2, worst) or (not worst and scores["1"] > 0 and zeros > 2)


def slips(columns: Sequence[Column]) -> set[str]:
    """Return the large figures that stand only once, such as 33. What a loss costs would come again."""
    every = sum((column.filled for column in columns), Counter[str]())
    return {cell for cell, n in every.items() if n == 1 and (cells.figure(cell) or 0) > _DEAREST_LOSS}


def worked_out(column: Column, others: Sequence[Column]) -> tuple[str, bool]:
    """Return what a column is of the rest of its row, if anything, and whether that is more than chance."""
    rows = list[tuple[float, list[float]]]()
    for own, *row in zip(column.cells[:200], *(other.cells for other in others), strict=False):
        figure, theirs = cells.figure(own), [cells.figure(cell) for cell in row if not cells.is_empty(cell)]
        if figure and theirs[1:] and None not in theirs:  # people count an X in many ways
            rows.append((figure, [one or 0 for one in theirs]))
    has_fractions = any(figure % 1 for figure, _ in rows)
    for name, work_out in _WORKED_OUT.items():
        if rows and all(abs(figure - work_out(theirs)) < 0.06 for figure, theirs in rows):
            return name, len(rows) >= (3 if name == "sum" or has_fractions else 8)
    return "", False


def may_be_names(column: Column, days: Sequence[object], headings: set[str]) -> bool:
    """Names come again on other days, and differ within one. A winner's name is also a heading."""
    names, n = column.filled, column.filled.total()
    if 2 * sum(count for cell, count in names.items() if cells.is_words(cell) and not is_a_date(cell)) <= len(days):
        return False
    by_day = {(day, cell) for day, cell in zip(days, column.cells, strict=True) if cell}
    n_days = len({day for day, _ in by_day})
    is_a_flag = all(cells.yes_or_no(cell) is not None for cell in names)
    return len(by_day) > n_days and (len(names) < n or n_days == 1) and not is_a_flag and not headings & set(names)


def clash(results: Iterable[tuple[object, str]]) -> bool:
    """Return whether one player has different scores for one day more often than by a slip."""
    distinct = set(results)
    return _is_too_many(len(distinct) - len(dict(distinct)), len(distinct), 0.03)


def losses(column: Column, scores: Column, tries: int) -> list[bool] | None:
    """Return which rows a column calls lost, if those are rows that have used up their tries, or have no score."""
    is_a_flag = all(cells.yes_or_no(cell) is not None for cell in column.filled)
    is_about_losing = cells.is_about(column.heading, cells.LOST)
    if is_a_flag:
        lost = [cells.yes_or_no(cell) is is_about_losing for cell in column.cells]
    else:  # it says "lost", or counts the guesses that failed
        marks = {cell for cell in column.filled if cells.is_a_loss(cell) or (is_about_losing and cell == str(tries))}
        lost = [cell in marks for cell in column.cells]
    used_up = [(cells.score(cell, tries) or LOSS).startswith((LOSS, str(tries))) for cell in scores.cells]
    fitting = sum(a and b for a, b in zip(lost, used_up, strict=True))
    if cells.is_about(column.heading, f"{cells.WON} {cells.LOST}"):
        return lost if 3 * fitting >= 2 * sum(lost) else None
    return lost if fitting == sum(lost) >= (5 if is_a_flag else 1) and not all(lost) else None
