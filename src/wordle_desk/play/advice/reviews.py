"""Skill and luck in a finished game, played here or elsewhere."""

from collections.abc import Sequence

from ...core import hard_mode
from ...core.clues import Turn, is_solved
from ...core.game import WEB, Game
from ...core.language import Language, upper
from ...core.text import Refusal
from ...core.variants import Variant
from ...solver.review import Review, review
from ..typed import read_words
from .solvers import solver_for


def review_game(game: Game, language: Language) -> Review:
    game.puzzle.variant.require_standard()
    game.require_over()
    puzzle = game.puzzle
    return _review(puzzle.variant, language, game.boards[0], puzzle.answers[0], game.mode, puzzle.word == WEB)


def review_words(variant: Variant, language: Language, texts: Sequence[str], answer: str | None, mode: str) -> Review:
    """Review a game played elsewhere. Without an answer, the last word is it."""
    variant.require_standard()
    hard_mode.require_known(mode)
    if not texts:
        raise Refusal("not_applicable", "There is no guess to review")
    *guesses, solution = read_words([*texts, answer or texts[-1]], variant, language)
    turns = [(guess, variant.score(guess, solution)) for guess in guesses]
    if any(is_solved(clue) for _, clue in turns[:-1]):
        raise Refusal("game_over", "The game was over once {word} was guessed", word=upper(solution))
    return _review(variant, language, turns, solution, mode)


def _review(
    variant: Variant, language: Language, turns: Sequence[Turn], answer: str, mode: str, any_word: bool = False
) -> Review:
    if not turns:
        raise Refusal("not_applicable", "There is no guess to review")
    solver, words = solver_for(language, len(answer), answer)
    start = solver.start(answer[0] if variant.gives_first_letter else "")
    graded = review(solver, start, turns, answer, mode, any_word)
    spelled = [
        turn._replace(
            guess=words.spelled(turn.guess),
            best=words.spelled(turn.best),
            expected_left=round(turn.expected_left, 1),
        )
        for turn in graded.turns
    ]
    return graded._replace(turns=spelled)
