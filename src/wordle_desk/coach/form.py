"""Skill and luck over a player's latest games. They are cached, and never stored with the history."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from ..core.game import Game
from ..core.language import Language
from ..core.text import charts
from .solvers import Effort, memo_for

LATEST = 60  # games
_LEAST_TO_COMPARE = 5  # games in each half


class Form(NamedTuple):
    skills: Sequence[int] = ()  # of each game, oldest first
    lucks: Sequence[int] = ()

    def as_json(self) -> dict[str, object]:
        means = {
            name: round(fmean(scores), 1) if scores else None
            for name, scores in zip(("skill", "luck"), self, strict=True)
        }
        return means | {"skill_trend": self.skills, "luck_trend": self.lucks}


def summary(scores: Sequence[int]) -> str:
    """Return the mean, and how far the later half lies above the earlier if there are enough: "84 (+3)"."""
    half, mean = len(scores) // 2, round(fmean(scores))
    return (
        f"{mean} ({round(fmean(scores[-half:]) - fmean(scores[:half])):+})" if half >= _LEAST_TO_COMPARE else str(mean)
    )


def sparkline(scores: Sequence[int], width: int = 30, lowest: int = 50) -> str:
    """Return a block for each game, or for each few if there are many, on a scale from `lowest` to the best score."""
    size = -(-len(scores) // width)
    means = [fmean(scores[max(0, end - size) : end]) for end in reversed(range(len(scores), 0, -size))]
    return charts.sparkline(means, min(*means, lowest), 99)


@dataclass(frozen=True)
class Graded:
    game: Game
    skill: int
    luck: int
    costs: Sequence[tuple[str, float]]  # for each turn on one board, its kind of fault and the guesses that it wasted


def latest(games: Iterable[Game]) -> list[Game]:
    """Return those that are graded, latest first, of games that come oldest first."""
    return list(reversed(deque((game for game in games if game.guesses), LATEST)))


def graded(games: Iterable[Game], language: Language, effort: Effort) -> Iterator[Graded]:
    for game in latest(games):
        yield Graded(game, *kept("grades", game, language, effort, partial(_grades, game, language, effort)))
        if not effort.is_wanted():
            return


def grading(games: Iterable[Game], language: Language, effort: Effort) -> Iterator[Form]:
    """Yield the form as the games, which come oldest first, are reviewed from the latest back."""
    form = Form()
    for one in graded(games, language, effort):
        yield (form := Form((one.skill, *form.skills), (one.luck, *form.lucks)))


def kept(what: str, game: Game, language: Language, effort: Effort, work: Callable[[], Any]) -> Any:
    puzzle = game.puzzle
    key = repr((what, puzzle.variant.name, puzzle.tries, puzzle.answers, game.mode, game.guesses))
    return memo_for(language, puzzle.length, effort)(key, work)


def _grades(game: Game, language: Language, effort: Effort) -> tuple[int, int, list[tuple[str, float]]]:
    from ..solver.review import BEST
    from .faults import kind_of
    from .walkthrough import as_graded, reviewer_for

    skill, luck, turns = deque(reviewer_for(game, language, effort)[0].reviews(as_graded(game)), 1)[0]
    costs = [(kind_of(turn, turns[:at]), 1 - turn.skill / BEST) for at, turn in enumerate(turns)]
    return skill, luck, costs if game.puzzle.variant.boards == 1 else []
