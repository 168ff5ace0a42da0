"""What a period gives the chat to talk about."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from .standings import Scores, Standing


class Feat(NamedTuple):
    players: list[str]
    figure: int
    number: int | None = None  # the puzzle, if it is one


class Recap(NamedTuple):
    winners: list[str]
    hardest: tuple[int, float] | None  # a puzzle, and its mean
    best_game: Feat | None
    longest_streak: Feat | None


def recap(rows: Sequence[Standing], tries: int) -> Recap:
    days: dict[int, list[int]] = defaultdict(list)
    for row in rows:
        for number, score in row.results.items():
            days[number].append(score or tries + 1)
    means = {number: fmean(day) for number, day in days.items()}
    # One player's bad day is not a hard word.
    hardest = max(days, key=lambda number: (len(days[number]) > 1, means[number], number), default=None)
    # Of equal scores, the best is that on the harder day.
    best = min(days, key=lambda number: (min(days[number]), -means[number], -number), default=None)
    best_game = None
    if best is not None and (fewest := min(days[best])) <= tries:
        best_game = Feat([row.name for row in rows if row.results.get(best) == fewest], fewest, best)
    runs = {row.name: _longest_run(row.results) for row in rows}
    longest = max(runs.values(), default=0)
    return Recap(
        [row.name for row in rows if row.rank == 1],
        None if hardest is None else (hardest, means[hardest]),
        best_game,
        Feat([name for name in runs if runs[name] == longest], longest) if longest > 1 else None,
    )


def _longest_run(scores: Scores) -> int:
    wins = sorted(number for number in scores if scores[number])
    runs = groupby(enumerate(wins), key=lambda pair: pair[1] - pair[0])
    return max((len(list(run)) for _, run in runs), default=0)
