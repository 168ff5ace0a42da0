"""Skill and luck over a player's latest games. They are cached, and never stored with the history."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.game import Game
from ..core.language import Language
from ..core.text import charts
from .solvers import Effort, cache_key, memo_for

if TYPE_CHECKING:
    from ..solver.review import ReviewedTurn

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


def key_of(what: str, game: Game) -> str:
    puzzle = game.puzzle
    return repr((what, puzzle.variant.name, puzzle.tries, puzzle.answers, game.mode, game.guesses))


def kept(what: str, game: Game, language: Language, effort: Effort, work: Callable[[], Any]) -> Any:
    return memo_for(language, game.puzzle.length, effort)(key_of(what, game), work)


def graded_at_a_glance(game: Game, language: Language, effort: Effort, most: int) -> Graded:
    """Return a game's grades if they are known. Else only costs are estimated, of turns with up to `most` words."""
    from ..store import cache
    from .walkthrough import as_graded, reviewer_for

    def estimated() -> list[tuple[str, float]]:
        quick = dict(reviewer_for(game, language, effort)[0].glance(as_graded(game), most))
        return [_cost(game, at, quick[at]) if at in quick else ("", 0) for at in range(len(game.guesses))]

    if cache.is_kept(effort.cache, cache_key(language, game.puzzle.length, key_of("grades", game))):
        return next(graded([game], language, effort))
    return Graded(game, 0, 0, kept(f"glance {most}", game, language, effort, estimated))


def _grades(game: Game, language: Language, effort: Effort) -> tuple[int, int, list[tuple[str, float]]]:
    from .walkthrough import as_graded, reviewer_for

    skill, luck, turns = deque(reviewer_for(game, language, effort)[0].reviews(as_graded(game)), 1)[0]
    return skill, luck, [_cost(game, *one) for one in enumerate(turns)] if game.puzzle.variant.boards == 1 else []


def _cost(game: Game, at: int, turn: "ReviewedTurn") -> tuple[str, float]:
    from ..solver.review import BEST
    from .faults import kind_of

    return kind_of(turn, game.boards[0][:at]), 1 - turn.skill / BEST
