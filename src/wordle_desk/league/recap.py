"""What a period gives the chat to talk about."""

from collections import defaultdict
from collections.abc import Callable, Container, Mapping, Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from ..core.schedule import LAST_NUMBER
from ..daily.share_text.result import Result
from .conflicts import Conflict
from .standings import Scores, Standing

_FEW = 3  # what more players share is no feat


class Feat(NamedTuple):
    players: list[str]
    figure: int
    number: int | None = None  # the puzzle, if it is one


class Recap(NamedTuple):
    hardest: tuple[list[int], float] | None  # the puzzles with the highest mean, and that mean
    best_game: Feat | None
    longest_streak: Feat | None


def day_means(rows: Sequence[Standing], loss: int, closed: Container[int]) -> dict[int, float]:
    """Return the mean of each day that is over, if several played. One player's bad day is not a hard word."""
    days: dict[int, list[int]] = defaultdict(list)
    for row in rows:
        for number, score in row.results.items():
            days[number].append(score or loss)
    return {number: fmean(day) for number, day in sorted(days.items()) if day[1:] and number in closed}


def extreme(means: Mapping[int, float], pick: Callable[..., float]) -> tuple[list[int], float] | None:
    mean = pick(means.values(), default=0)
    return ([number for number in means if means[number] == mean], mean) if means else None


def undisputed(row: Standing, conflicts: Sequence[Conflict]) -> Scores:
    """Return the scores that may be records."""
    return _without(row, [one.stands for one in conflicts])


def longest_streak(row: Standing, conflicts: Sequence[Conflict]) -> int:
    """A dispute between two wins ends no streak."""
    return _longest_run(_without(row, [one.stands for one in conflicts if one.other is None]))


def _without(row: Standing, results: Sequence[Result]) -> Scores:
    left_out = {one.number for one in results if one.player == row.name}
    return {day: score for day, score in row.results.items() if day not in left_out} if left_out else row.results


def recap(
    rows: Sequence[Standing], loss: int, conflicts: Sequence[Conflict] = (), closed: range = range(LAST_NUMBER)
) -> Recap:
    wins = [(score, row.name, day) for row in rows for day, score in undisputed(row, conflicts).items() if score]
    fewest, best_game = min((score for score, *_ in wins), default=0), None
    if best := [(name, day) for score, name, day in wins if score == fewest]:
        (day, *other_days), players = {day for _, day in best}, dict.fromkeys(name for name, _ in best)
        best_game = Feat(list(players), fewest, None if other_days else day) if len(players) <= _FEW else None
    runs = {row.name: longest_streak(row, conflicts) for row in rows}
    longest = max(runs.values(), default=0)
    holders = [name for name in runs if runs[name] == longest]
    is_news = longest > 1 and len(holders) <= _FEW
    return Recap(extreme(day_means(rows, loss, closed), max), best_game, Feat(holders, longest) if is_news else None)


def _longest_run(scores: Scores) -> int:
    wins = sorted(number for number in scores if scores[number])
    runs = groupby(enumerate(wins), key=lambda pair: pair[1] - pair[0])
    return max((len(list(run)) for _, run in runs), default=0)
