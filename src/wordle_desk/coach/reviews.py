"""A walk through a finished game, played here or elsewhere."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..core import hard_mode
from ..core.game import PRACTICE, Game, Puzzle
from ..core.language import Language, upper
from ..core.text import Refusal
from ..core.variants import Variant
from ..daily.typed import read_words
from .solvers import USUAL_EFFORT, Effort

if TYPE_CHECKING:
    from .walkthrough import Walkthrough


def walk_through(game: Game, language: Language, effort: Effort = USUAL_EFFORT) -> Iterator["Walkthrough"]:
    """Yield the review of a finished game at once from estimates, and again each time that it sharpens."""
    game.puzzle.variant.require_advice()
    game.require_over()
    game.require_words()
    return _stages(game, language, effort)


def review_words(
    variant: Variant,
    language: Language,
    texts: Sequence[str],
    answer: str | None,
    mode: str,
    effort: Effort = USUAL_EFFORT,
) -> "Walkthrough":
    """Review a game played elsewhere. Without an answer, the last word is it."""
    return deque(walk_through(game_of(variant, language, texts, answer, mode), language, effort), 1)[0]


def game_of(variant: Variant, language: Language, texts: Sequence[str], answer: str | None, mode: str) -> Game:
    variant.require_standard()
    hard_mode.require_known(mode)
    if not texts:
        raise Refusal("not_applicable", "There is no guess to review")
    *guesses, solution = read_words([*texts, answer or texts[-1]], variant, language)
    if any(variant.solves(guess, solution) for guess in guesses[:-1]):
        raise Refusal("game_over", "The game was over once {word} was guessed", word=upper(solution))
    tries = variant.tries if len(guesses) <= (variant.tries or 0) else None
    game = Game("", Puzzle(variant, language.code, (solution,), tries, PRACTICE), mode, tuple(guesses))
    return game._replace(gave_up=not game.over)


def _stages(game: Game, language: Language, effort: Effort) -> Iterator["Walkthrough"]:
    from .walkthrough import stages  # which a hint need not load

    if not game.guesses:
        raise Refusal("not_applicable", "There is no guess to review")
    return stages(game, language, effort)
