"""The shortest win against a host who dodges, as in Absurdle. Its replies can be foreseen, so a win is a list of words.

A win in three guesses or fewer is found if there is one. One in four is looked for among the guesses that leave the
fewest words, and beyond that the guess that leaves the fewest is played.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from ..core.hard_mode import NORMAL
from .matrix import Array, clue_of
from .ranking import Position, Solver

EXHAUSTIVE = 3  # guesses
_FIRSTS, _SECONDS = 40, 400  # first and second guesses that are tried for a win in four
_CELLS = 32_000_000  # the most clues held at once
_CHUNK = 500_000  # and sorted at once


@cache
def _preferences(length: int) -> tuple[Array, Array]:
    """Return the clue codes in the order in which the host prefers them among equal groups, and each code's place."""
    digits = np.arange(3**length)[:, None] // 3 ** np.arange(length) % 3
    order = np.lexsort((*digits.T[::-1], (digits == 1).sum(axis=1), (digits == 2).sum(axis=1)))
    return order, np.argsort(order).astype(np.min_scalar_type(3**length - 1))


def _replies(clues: Array, length: int) -> tuple[Array, Array]:
    """Return the clue that the host gives each column's guess, and how many words that leaves."""
    order, places = _preferences(length)
    codes, sizes, step = [], [], max(1, _CHUNK // len(clues))
    along = np.arange(len(clues), dtype=np.int32)
    for start in range(0, clues.shape[1], step):
        ranked = np.sort(places.take(clues[:, start : start + step].T), axis=1, kind="stable")
        run_starts = np.zeros(ranked.shape, np.int32)
        np.multiply(ranked[:, 1:] != ranked[:, :-1], along[1:], out=run_starts[:, 1:])
        runs = along - np.maximum.accumulate(run_starts, axis=1)
        longest = np.arange(len(ranked)), runs.argmax(axis=1)
        codes.append(order[ranked[longest]])
        sizes.append(runs[longest] + 1)
    return np.concatenate(codes), np.concatenate(sizes)


def reply(solver: Solver, position: Position, guess: str) -> str:
    """Return the clue that the host gives any row of letters."""
    words = solver.words
    return clue_of(int(_replies(words.against(guess, position.candidates)[:, None], words.length)[0][0]), words.length)


def _splitters(clues: Array, rows: Array) -> Array:
    """Return the columns in which these rows all differ. Each row rules out more, so few are read to the end."""
    head = clues.take(rows[:9], axis=0)
    differ = np.ones(clues.shape[1], bool)
    for at in range(1, len(head)):
        differ &= (head[:at] != head[at]).all(axis=0)
    columns, known = differ.nonzero()[0], len(head)
    while len(columns) and known < len(rows):
        known += 4 + known // 2
        ordered = np.sort(clues.take(rows[:known], axis=0).take(columns, axis=1), axis=0)
        columns = columns[(ordered[1:] != ordered[:-1]).all(axis=0)]
    return columns


class Chase:
    """The search in one position."""

    def __init__(self, solver: Solver, position: Position, mode: str) -> None:
        self.solver, self.mode, (self.candidates, guesses) = solver, mode, position
        weights = np.ones(len(self.candidates))
        self.guesses = solver.words.promising(guesses, self.candidates, weights, _CELLS // len(self.candidates))
        self._clues = solver.words.clues(self.candidates, self.guesses)
        self._codes, self._sizes = _replies(self._clues, solver.words.length)

    def within(self, guesses: int, width: int | None = None) -> list[str] | None:
        """Return a win in at most this many guesses, from 2 to 4, if one is found. `width` narrows a search for 3."""
        if len(self.candidates) == 1:
            return self.solver.named(self.candidates)
        if guesses == 2:
            first = self._best(1)[0]
            return self._ending(first) if self._sizes[first] == 1 else None
        return next(self._in_three(width) if guesses == 3 else self._in_four(), None)

    def greedy(self) -> list[str]:
        """Return the win that comes of leaving the fewest words, until a short one is in sight."""
        first = self._best(1)[0]
        if self._sizes[first] == len(self.candidates):  # only the candidates themselves tell them apart
            return Chase(self.solver, Position(self.candidates, self.candidates), self.mode).greedy()
        after = self._after(first)
        return [self._word(first), *(after.within(2) or after.within(3, _SECONDS) or after.greedy())]

    def _in_four(self) -> Iterator[list[str]]:
        for at in self._best(_FIRSTS):
            if rest := self._after(at).within(3, _SECONDS):
                yield [self._word(at), *rest]

    def _in_three(self, width: int | None) -> Iterator[list[str]]:
        seen, words = set(), self.solver.words
        for at in self._best(width):
            if self._sizes[at] >= min(len(self.candidates), 3**words.length):
                return
            rows = self._rows(at)
            if self.mode == NORMAL and rows.tobytes() in seen:
                continue
            seen.add(rows.tobytes())
            splitters = self.guesses[_splitters(self._clues, rows)]
            if len(splitters) and len(legal := words.allowed(splitters, self._turn(at), self.mode)):
                last = Chase(self.solver, Position(self.candidates[rows], self.solver.advisable(legal)[:1]), self.mode)
                yield [self._word(at), *(last.within(2) or ())]

    def _best(self, count: int | None) -> list[int]:
        """Return the columns whose guesses leave the fewest words, familiar ones first among equals."""
        order: list[int] = np.lexsort((~self.solver.is_familiar[self.guesses], self._sizes))[:count].tolist()
        return order

    def _word(self, column: int) -> str:
        return self.solver.words.words[int(self.guesses[column])]

    def _turn(self, column: int) -> tuple[str, str]:
        return self._word(column), clue_of(int(self._codes[column]), self.solver.words.length)

    def _rows(self, column: int) -> Array:
        return np.flatnonzero(self._clues[:, column] == self._codes[column])

    def _ending(self, column: int) -> list[str]:
        return [self._word(column), *self.solver.named(self.candidates[self._rows(column)])]

    def _after(self, column: int) -> "Chase":
        position = self.solver.after(Position(self.candidates, self.guesses), [self._turn(column)], self.mode)
        return Chase(self.solver, position, self.mode)


def shortest_win(solver: Solver, position: Position, mode: str, rare_too: bool = True) -> tuple[list[str], bool]:
    """Return a win, and whether none is shorter. It has a rare word only if that saves a guess."""
    guesses = position.guesses
    vocabularies = [solver.advisable(guesses), *([solver.polite(guesses)] if rare_too else [])]
    chase = cache(lambda at: Chase(solver, position._replace(guesses=vocabularies[at]), mode))
    for length in range(2, EXHAUSTIVE + 2):
        for at in range(len(vocabularies)):
            if win := chase(at).within(length):
                return win, True
    return min((chase(at).greedy() for at in range(len(vocabularies))), key=len), False
