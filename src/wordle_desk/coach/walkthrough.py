"""A review as a player reads it: in the language's spelling, with comments and the solver's own game."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..core.clues import Turn
from ..core.game import Game
from ..core.language import Language, Words
from ..core.text import Translator
from ..solver.review import Review, ReviewedTurn, Reviewer
from .comments import comment
from .faults import known_before
from .solvers import Effort, is_an_answer, judge_for
from .verdicts import verdict


class Walkthrough(Review):
    solvers_game: Sequence[Turn] = ()  # it comes last, when nothing more will sharpen
    verdict = ""  # and so does this
    unlisted: Sequence[str] = ()  # the game's answers that are none of ours, and were counted with them

    @property
    def is_final(self) -> bool:
        return bool(self.solvers_game)

    def as_json(self, say: Translator | None = None) -> dict[str, Any]:
        found, worded = super().as_json(), say or str
        for turn in found["turns"]:
            turn["comment"] = worded(turn["comment"])
        solver = [{"guess": guess, "clue": clue} for guess, clue in self.solvers_game]
        return found | {"solver": solver, "verdict": worded(self.verdict), "unlisted": list(self.unlisted)}


def reviewer_for(game: Game, language: Language, effort: Effort) -> tuple[Reviewer, Words]:
    puzzle = game.puzzle
    judge, words = judge_for(
        puzzle.variant, language, puzzle.length, game.mode, effort, *puzzle.answers, as_answers=True
    )
    return Reviewer(judge, judge.solver.start(puzzle.given), puzzle.answers, puzzle.tries), words


def as_graded(game: Game) -> list[str]:
    """Return the guesses. A win by another spelling of the answer is graded as the answer."""
    wins = dict(zip(game.scores, game.puzzle.answers, strict=True))
    return [wins.get(turn, guess) for turn, guess in enumerate(game.guesses, 1)]


def stages(game: Game, language: Language, effort: Effort) -> Iterator[Walkthrough]:
    reviewer, words = reviewer_for(game, language, effort)
    for review in reviewer.reviews(as_graded(game)):
        yield _readable(review, game, words)
    final = _readable(review, game, words)
    final.solvers_game = [(words.spelled(guess), clue) for guess, clue in reviewer.solvers_game(as_graded(game))]
    final.verdict = verdict(final.turns, final.solvers_game)
    yield final


def _readable(review: Review, game: Game, words: Words) -> Walkthrough:
    def worded(at: int, turn: ReviewedTurn) -> ReviewedTurn:
        return turn._replace(
            guess=words.spelled(game.guesses[at]),
            best=words.spelled(turn.best),
            expected_left=round(turn.expected_left, 1),
            best_left=round(turn.best_left, 1),
            to_go=round(turn.to_go, 4),
            best_to_go=round(turn.best_to_go, 4),
            comment=comment(turn, known_before(turn, review.turns[:at]), at + 1 == game.puzzle.tries, words.spelled),
            boards=[one._replace(candidates=list(map(words.spelled, one.candidates))) for one in turn.boards],
        )

    found = Walkthrough(review.skill, review.luck, [worded(at, turn) for at, turn in enumerate(review.turns)])
    found.unlisted = [words.spelled(word) for word in game.puzzle.answers if not is_an_answer(word, words)]
    return found
