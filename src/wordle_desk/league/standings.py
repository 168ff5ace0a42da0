"""Standings for one game's results, over a span of puzzle numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ..core.schedule import LAST_NUMBER
from ..core.text import Phrase
from ..core.text.charts import sparkline
from ..daily.share_text.result import Result
from .house_rules import MEAN, TOTAL, USUAL, HouseRules
from .rating import ratings

PERIODS = {
    "week": Phrase("this week"),
    "last-week": Phrase("last week"),
    "month": Phrase("this month"),
    "last-month": Phrase("last month"),
    "year": Phrase("this year"),
    "all": Phrase("all time"),
}
FORM = 10  # puzzles in a sparkline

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
    rating: float = 0.0
    provisional: bool = False  # too few games for the period
    total: int = 0  # over the days that count, with what missed ones cost
    missed: int = 0


class HeadToHead(NamedTuple):
    players: tuple[str, str]
    shared: int
    wins: tuple[int, int]
    draws: int
    means: tuple[float, float] | None


def standings(
    results: Iterable[Result],
    tries: int,
    today: int,
    since: int = 0,
    until: int = LAST_NUMBER,
    rules: HouseRules = USUAL,
    closed: range | None = None,
) -> list[Standing]:
    """Return the table, best first. Totals are over the `closed` days: by default, all before today.

    In the rating, the edge and the days won, a loss is one more than the tries whatever the rules say.
    """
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
    closed = range(today) if closed is None else closed
    counted, lost = {number for number in days if number >= since and number in closed}, rules.loss_in(tries)

    def standing(name: str, ever: Scores) -> Standing:
        scores = {number: ever[number] for number in sorted(ever) if number >= since}
        costs = {number: score or loss for number, score in scores.items()}
        contests = [(cost, *shared[number]) for number, cost in costs.items() if number in shared]
        edges = [(total - cost) / (count - 1) - cost for cost, total, count, _ in contests]
        won = sum(map(bool, scores.values()))
        in_total = [score or lost for number, score in scores.items() if number in counted]
        missed = len(counted) - len(in_total)
        return Standing(
            name,
            0,
            len(scores),
            won,
            round(100 * won / len(scores)),
            round(fmean([score or lost for score in scores.values()]), 2),
            round(fmean(edges), 2) + 0.0 if edges else None,  # adding 0.0 turns -0.0 into 0.0
            sum(cost == best < loss for cost, _, _, best in contests),
            _streak(ever, latest),
            _form(list(costs.values())[-FORM:], tries),
            scores,
            round(rated[name], 2) + 0.0,
            len(contests) < enough and rules.rank_by != TOTAL,
            sum(in_total) + missed * (rules.miss or 0),
            missed,
        )

    rows = [standing(name, ever) for name, ever in players.items() if max(ever) >= since]
    rows.sort(key=lambda row: (_merit(row, rules), -round(rated[row.name], 3), row.mean, row.name.casefold()))
    ranks: dict[tuple[int, float], int] = {}
    return [row._replace(rank=ranks.setdefault(_merit(row, rules), place)) for place, row in enumerate(rows, 1)]


def _merit(row: Standing, rules: HouseRules) -> tuple[int, float]:
    """Return what decides a rank, as it is printed. Less is better."""
    if rules.rank_by == TOTAL:
        return 0 if rules.miss else row.missed, row.total
    return row.provisional, row.mean if rules.rank_by == MEAN else -row.rating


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


def head_to_head(one: Standing, other: Standing, tries: int, rules: HouseRules = USUAL) -> HeadToHead:
    loss = rules.loss_in(tries)
    pairs = [
        (score or loss, other.results[number] or loss)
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
    usual = {number: fmean(day) for number, day in days.items()}
    starts = equal_spans(min(days, default=0), max(days, default=0), points)

    def gains(own: Mapping[int, int]) -> list[float | None]:
        spans = ([usual[day] - own[day] for day in range(start, start + starts.step) if day in own] for start in starts)
        return [round(fmean(one), 2) if one else None for one in spans]

    return {name: gains(own) for name, own in costs.items()}


def equal_spans(first: int, last: int, most: int, least_days: int = 1) -> range:
    """Return where each begins, counted back from the last day. A shorter one would show a slump that never was."""
    length = last - first + 1
    step = max(length // (most + 1) + 1, least_days)
    return range(first + length % step, last + 1, step)
