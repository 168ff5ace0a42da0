"""Standings for one game's results, over a span of puzzle numbers."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from statistics import fmean
from typing import NamedTuple

from ..core.schedule import number_on
from .model import Result

METHOD = "Ranked by edge: guesses saved per puzzle against the others who played that same puzzle."
PERIODS = {"week": "this week", "month": "this month", "all": "all time"}
FORM = 10  # puzzles in a sparkline
_BARS = "▇▆▅▄▃▂▁"

Scores = Mapping[int, int | None]  # by puzzle number


class Standing(NamedTuple):
    name: str
    rank: int
    played: int
    won: int
    win_percent: int
    mean: float
    edge: float | None  # None for someone who shares no puzzle with anyone
    days_won: int
    streak: int
    form: str
    results: Scores


class HeadToHead(NamedTuple):
    players: tuple[str, str]
    shared: int
    wins: tuple[int, int]
    draws: int
    means: tuple[float, float] | None


def first_number(period: str, today: date) -> int:
    """Return the first puzzle of this week (from Monday), this month, or all time."""
    return {"week": number_on(today) - today.weekday(), "month": number_on(today.replace(day=1)), "all": 0}[period]


def standings(results: Iterable[Result], tries: int, today: int, since: int = 0) -> list[Standing]:
    """Return the table, best first. A loss counts one more than the tries."""
    loss = tries + 1
    players: dict[str, dict[int, int | None]] = defaultdict(dict)
    days: dict[int, list[int]] = defaultdict(list)
    for result in results:
        players[result.player][result.number] = result.score
        days[result.number].append(result.score or loss)
    shared = {number: (sum(day), len(day), min(day)) for number, day in days.items() if len(day) > 1}
    latest = min(max(days, default=0), today)  # a friend further east may be a day ahead

    def standing(name: str, ever: Scores) -> Standing:
        scores = {number: ever[number] for number in sorted(ever) if number >= since}
        costs = {number: score or loss for number, score in scores.items()}
        contests = [(cost, *shared[number]) for number, cost in costs.items() if number in shared]
        edges = [(total - cost) / (count - 1) - cost for cost, total, count, _ in contests]
        won = sum(map(bool, scores.values()))
        return Standing(
            name,
            0,
            len(scores),
            won,
            round(100 * won / len(scores)),
            round(fmean(costs.values()), 2),
            round(fmean(edges), 2) + 0.0 if edges else None,  # adding 0.0 turns -0.0 into 0.0
            sum(cost == best < loss for cost, _, _, best in contests),
            _streak(ever, latest),
            "".join(_BARS[(cost - 1) * (len(_BARS) - 1) // tries] for cost in list(costs.values())[-FORM:]),
            scores,
        )

    def merit(row: Standing) -> tuple[bool, float, float]:
        return row.edge is None, -(row.edge or 0), row.mean

    rows = [standing(name, ever) for name, ever in players.items() if max(ever) >= since]
    rows.sort(key=lambda row: (merit(row), row.name.casefold()))
    ranks: dict[tuple[bool, float, float], int] = {}
    return [row._replace(rank=ranks.setdefault(merit(row), place)) for place, row in enumerate(rows, 1)]


def _streak(scores: Scores, latest: int) -> int:
    """Return the wins in a row up to the table's latest puzzle, which the player may yet post."""
    last = number = max(max(scores), latest - 1)
    while scores.get(number):
        number -= 1
    return last - number


def head_to_head(one: Standing, other: Standing, tries: int) -> HeadToHead:
    pairs = [
        (score or tries + 1, other.results[number] or tries + 1)
        for number, score in one.results.items()
        if number in other.results
    ]
    wins = sum(a < b for a, b in pairs), sum(b < a for a, b in pairs)
    means = (round(fmean(a for a, _ in pairs), 2), round(fmean(b for _, b in pairs), 2)) if pairs else None
    return HeadToHead((one.name, other.name), len(pairs), wins, len(pairs) - sum(wins), means)
