"""A review as a player reads it: in the language's spelling, with comments and the solver's own game."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..core.clues import Turn, is_solved
from ..core.game import Game
from ..core.language import Language, Words
from ..core.text import Translator
from ..solver.review import Review, ReviewedTurn, Reviewer
from .comments import comment
from .faults import fits, known_before
from .solvers import Effort, is_an_answer, judge_for, solver_for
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
    puzzle, counted = game.puzzle, _counted_as_answers(game, language)
    judge, words = judge_for(puzzle.variant, language, puzzle.length, game.mode, effort, *counted, as_answers=True)
    return Reviewer(judge, judge.solver.start(puzzle.given), puzzle.answers, puzzle.tries, counted), words


def _counted_as_answers(game: Game, language: Language) -> list[str]:
    """Return the game's answers. Once none of ours fitted, each guess that did was as good a bet, so it counts too."""
    solver, words = solver_for(language, game.puzzle.length, *game.guesses)
    counted, ours, turns = list(game.puzzle.answers), solver.answers, game.boards[0]
    for at, turn in enumerate(turns if len(counted) == 1 and not is_an_answer(counted[0], words) else ()):
        if not len(ours) and fits(turn[0], turns[:at]) and not is_solved(turn[1]):
            counted.append(turn[0])
        ours = solver.words.fitting(ours, turn)
    return counted


def judged_turn(game: Game, turn: int, language: Language, effort: Effort) -> ReviewedTurn:
    """Return one turn, counted from 0, as a whole review would have it."""
    return reviewer_for(game, language, effort)[0].last_turn(as_graded(game)[: turn + 1])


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
    final.verdict = verdict(final.turns, final.solvers_game, _given(game))
    yield final


def _given(game: Game) -> int:
    """Return the rows that a drill began with, unless it has no others."""
    return game.drill.given if game.drill and game.guesses[game.drill.given :] else 0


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

    own, counted = Review.of(review.turns[_given(game) :]), _counted_as_answers(game, words.language)
    found = Walkthrough(own.skill, own.luck, [worded(at, turn) for at, turn in enumerate(review.turns)])
    found.unlisted = [words.spelled(word) for word in counted if not is_an_answer(word, words)]
    return found
