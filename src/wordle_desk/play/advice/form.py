"""Skill and luck over a player's latest games. They are cached, and never stored with the history."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from ...core.game import Game
from ...core.language import Language
from ...core.text import charts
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


def sparkline(scores: Sequence[int], width: int = 30) -> str:
    """Return a block for each game, or for each few if there are many. The lowest is drawn lowest."""
    size = -(-len(scores) // width)
    means = [fmean(scores[max(0, end - size) : end]) for end in reversed(range(len(scores), 0, -size))]
    return charts.sparkline(means, min(*means, 70), 99)


def grading(games: Iterable[Game], language: Language, effort: Effort) -> Iterator[Form]:
    """Yield the form as the games, which come oldest first, are estimated from the latest back and then made exact."""
    latest, scores = list(reversed(deque((game for game in games if game.guesses), LATEST))), {}
    for is_final in (False, True):
        for at, game in enumerate(latest):
            puzzle = game.puzzle
            key = repr(
                (is_final, puzzle.variant.name, puzzle.word, puzzle.tries, puzzle.answers, game.mode, game.guesses)
            )
            scores[at] = memo_for(language, puzzle.length, effort)(
                key, partial(_scores, game, language, effort, is_final)
            )
            yield Form(*zip(*reversed(scores.values()), strict=True))
            if not effort.is_wanted():
                return


def _scores(game: Game, language: Language, effort: Effort, is_final: bool) -> tuple[int, int]:
    from .walkthrough import as_graded, reviewer_for

    reviews = reviewer_for(game, language, effort)[0].reviews(as_graded(game))
    review = deque(reviews, 1)[0] if is_final else next(reviews)
    return review.skill, review.luck
