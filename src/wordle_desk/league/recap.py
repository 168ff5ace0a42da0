"""What a period gives the chat to talk about."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from ..daily.share_text.result import Result
from .conflicts import Conflict
from .standings import Scores, Standing


class Feat(NamedTuple):
    players: list[str]
    figure: int
    number: int | None = None  # the puzzle, if it is one


class Recap(NamedTuple):
    hardest: tuple[int, float] | None  # a puzzle, and its mean
    best_game: Feat | None
    longest_streak: Feat | None


def day_means(rows: Sequence[Standing], tries: int) -> dict[int, tuple[int, float]]:
    """Return how many played each puzzle, and their mean."""
    days: dict[int, list[int]] = defaultdict(list)
    for row in rows:
        for number, score in row.results.items():
            days[number].append(score or tries + 1)
    return {number: (len(day), fmean(day)) for number, day in days.items()}


def undisputed(row: Standing, conflicts: Sequence[Conflict]) -> Scores:
    """Return the scores that may be records."""
    return _without(row, [one.stands for one in conflicts])


def longest_streak(row: Standing, conflicts: Sequence[Conflict]) -> int:
    """A dispute between two wins ends no streak."""
    return _longest_run(_without(row, [one.stands for one in conflicts if one.other is None]))


def _without(row: Standing, results: Sequence[Result]) -> Scores:
    left_out = {one.number for one in results if one.player == row.name}
    return {day: score for day, score in row.results.items() if day not in left_out} if left_out else row.results


def recap(rows: Sequence[Standing], tries: int, conflicts: Sequence[Conflict] = ()) -> Recap:
    days = day_means(rows, tries)
    means = {number: mean for number, (_, mean) in days.items()}
    # One player's bad day is not a hard word.
    hardest = max(days, key=lambda number: (days[number][0] > 1, means[number], number), default=None)
    sure = {row.name: undisputed(row, conflicts) for row in rows}
    # Of equal scores, the best is that on the harder day.
    wins = ((score, -means[day], -day) for own in sure.values() for day, score in own.items() if score)
    best_game = None
    if best := min(wins, default=None):
        fewest, number = best[0], -best[2]
        best_game = Feat([name for name in sure if sure[name].get(number) == fewest], fewest, number)
    runs = {row.name: longest_streak(row, conflicts) for row in rows}
    longest = max(runs.values(), default=0)
    return Recap(
        None if hardest is None else (hardest, means[hardest]),
        best_game,
        Feat([name for name in runs if runs[name] == longest], longest) if longest > 1 else None,
    )


def _longest_run(scores: Scores) -> int:
    wins = sorted(number for number in scores if scores[number])
    runs = groupby(enumerate(wins), key=lambda pair: pair[1] - pair[0])
    return max((len(list(run)) for _, run in runs), default=0)
