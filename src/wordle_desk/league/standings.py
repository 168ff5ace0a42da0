"""Standings for one game's results, over a span of puzzle numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

from ..core.schedule import LAST_NUMBER, number_on
from ..core.text import Phrase
from ..core.text.charts import sparkline
from ..core.tuples import tuple_ends_with
from .model import Result
from .rating import ratings

METHOD = Phrase("Rating: how many guesses a day you save, beside an average player on the same words.")
PERIODS = {
    "week": Phrase("this week"),
    "last-week": Phrase("last week"),
    "month": Phrase("this month"),
    "last-month": Phrase("last month"),
    "all": Phrase("all time"),
}
FORM = 10  # puzzles in a sparkline

Scores = Mapping[int, int | None]  # by puzzle number


@tuple_ends_with("results")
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
    rating: float = 0.0
    provisional: bool = False  # too few games for the period


class HeadToHead(NamedTuple):
    players: tuple[str, str]
    shared: int
    wins: tuple[int, int]
    draws: int
    means: tuple[float, float] | None


def span(period: str, today: date) -> tuple[int, int]:
    """Return a period's first and last puzzle. A week begins on Monday."""
    monday, first = number_on(today) - today.weekday(), today.replace(day=1)
    return {
        "week": (monday, LAST_NUMBER),
        "last-week": (monday - 7, monday - 1),
        "month": (number_on(first), LAST_NUMBER),
        "last-month": (number_on((first - timedelta(days=1)).replace(day=1)), number_on(first) - 1),
        "all": (0, LAST_NUMBER),
    }[period]


def first_number(period: str, today: date) -> int:
    return span(period, today)[0]


def standings(
    results: Iterable[Result], tries: int, today: int, since: int = 0, until: int = LAST_NUMBER
) -> list[Standing]:
    """Return the table, best first. A loss counts one more than the tries."""
    loss = tries + 1
    players: dict[str, dict[int, int | None]] = defaultdict(dict)
    days: dict[int, list[int]] = defaultdict(list)
    for result in (result for result in results if result.number <= until):
        players[result.player][result.number] = result.score
        days[result.number].append(result.score or loss)
    shared = {number: (sum(day), len(day), min(day)) for number, day in days.items() if len(day) > 1}
    latest = min(max(days, default=0), today)  # a friend further east may be a day ahead
    rivalled = {
        name: {number: score or loss for number, score in ever.items() if number >= since and number in shared}
        for name, ever in players.items()
    }
    rated = ratings(rivalled)
    enough = _enough_games(max(map(len, rivalled.values()), default=0))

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
            _form(list(costs.values())[-FORM:], tries),
            scores,
            round(rated[name], 2) + 0.0,
            len(contests) < enough,
        )

    def merit(row: Standing) -> tuple[bool, float, float]:
        return row.provisional, -round(rated[row.name], 3), row.mean

    rows = [standing(name, ever) for name, ever in players.items() if max(ever) >= since]
    rows.sort(key=lambda row: (merit(row), row.name.casefold()))
    ranks: dict[tuple[bool, float, float], int] = {}
    return [row._replace(rank=ranks.setdefault(merit(row), place)) for place, row in enumerate(rows, 1)]


def _form(costs: Iterable[int], tries: int) -> str:
    """A loss is the lowest block. The tallest is left out, so that the lines of a table keep apart."""
    return sparkline((6 - (cost - 1) * 6 // tries for cost in costs), 0, 7)


def _enough_games(most: int) -> float:
    """Return the games needed for a rank, given the keenest player's: 5 in a month, 3 in a week, and at first half."""
    return min(5, max(3, most / 3), most / 2)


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


def contested(rows: Sequence[Standing]) -> list[int]:
    """Return the puzzles that two or more played, in order. Failing any, all."""
    players = Counter(number for row in rows for number in row.results)
    return sorted(number for number in players if players[number] > 1) or sorted(players)


def form_over_time(rows: Sequence[Standing], tries: int, points: int) -> dict[str, list[float | None]]:
    """Return each player's mean gain on the day's average, in up to this many equal spans of the contested puzzles."""
    shown = set(contested(rows))
    costs = {row.name: {day: score or tries + 1 for day, score in row.results.items() if day in shown} for row in rows}
    days: dict[int, list[int]] = defaultdict(list)
    for own in costs.values():
        for number, cost in own.items():
            days[number].append(cost)
    usual, first = {number: fmean(day) for number, day in days.items()}, min(days, default=0)
    length = max(days, default=0) - first + 1
    step = -(-length // points)

    def gains(own: Mapping[int, int]) -> list[float | None]:
        spans: list[list[float]] = [[] for _ in range(0, length, step)]
        for number, cost in own.items():
            spans[(number - first) // step].append(usual[number] - cost)
        return [round(fmean(one), 2) if one else None for one in spans]

    return {name: gains(own) for name, own in costs.items()}
