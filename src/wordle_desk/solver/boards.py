"""The best guess for several boards at once, judged one move ahead."""

from collections.abc import Sequence

import numpy as np

from .matrix import Array
from .ranking import LOSS, Position, Solver, Suggestion

# Each board needs its winning guess, and some guesses to narrow it down. Those serve all the boards at once, so of
# their sum only the share `boards ** -SHARING` is spent: that fits the lengths of games on one, two and four boards.
SHARING = 0.8


def no_try_to_spare(boards: Sequence[Position], tries_left: int | None) -> bool:
    return tries_left is not None and tries_left <= len(boards)


def suggest(solver: Solver, boards: Sequence[Position], count: int, tries_left: int | None) -> list[Suggestion]:
    """Return the best guesses for the open boards.

    With one try to spare, a guess also pays for its chance of losing the game. With none, it must hit a board.
    """
    if len(boards) == 1:
        return solver.suggest_within(boards[0], count, tries_left)
    must_hit = no_try_to_spare(boards, tries_left)
    lists = (solver.advisable(board.candidates)[:200] if must_hit else solver.shortlist(board) for board in boards)
    guesses = np.array(list(dict.fromkeys(np.concatenate(list(lists)).tolist())))
    chances = np.array([_chances(solver, guesses, board.candidates) for board in boards])
    hits = chances.sum(axis=0)
    bits, left, costs = np.sum([solver.scores(guesses, board.candidates) for board in boards], axis=0)
    cost = _cost(len(boards), hits, costs)
    risk = _risk(solver, guesses, boards, chances) if tries_left == len(boards) + 1 else 0
    order = np.lexsort((-bits.round(9), (-hits if must_hit else cost + LOSS * risk).round(9)))
    best = order[(bits + hits)[order] > 1e-9][:count]
    return list(map(Suggestion, solver.named(guesses[best]), *(column[best].tolist() for column in (bits, left, cost))))


def evaluate(solver: Solver, boards: Sequence[Position], guess: str) -> Suggestion:
    """Evaluate any row of letters. The bits and the candidates left are summed over the boards."""
    each = [solver.evaluate_word(guess, board.candidates) for board in boards]
    bits, left, costs = np.sum([one[1:] for one in each], axis=0)
    index = np.array([solver.words.index.get(guess, -1)])
    hits = sum((_chances(solver, index, board.candidates) for board in boards), np.zeros(1))
    return Suggestion(guess, float(bits), float(left), float(_cost(len(boards), hits, costs)[0]))


def _chances(solver: Solver, guesses: Array, candidates: Array) -> Array:
    chances: Array = np.where(np.isin(guesses, candidates), solver.weights[guesses], 0)
    return chances / float(solver.weights[candidates].sum())


def _risk(solver: Solver, guesses: Array, boards: Sequence[Position], hits: Array) -> Array:
    """Return the chance that a guess hits no board, and that some board's next guess misses too."""
    within_two = np.array([solver.chances_within_two(guesses, board.candidates) for board in boards])
    risk: Array = (1 - hits).prod(axis=0) - (within_two - hits).prod(axis=0)
    return risk


def _cost(boards: int, hits: Array, costs: Array) -> Array:
    """Return the guesses still needed, given the boards that a guess is expected to solve, and the sum of its costs."""
    winning = boards - hits
    narrowing = costs - boards - winning
    cost: Array = 1 + winning + narrowing * boards**-SHARING
    return cost
