"""How well a game was played: skill is what the player chose, luck is what the clue gave back."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..core.clues import Turn, is_solved, score
from .ranking import Position, Solver


class ReviewedTurn(NamedTuple):
    guess: str
    clue: str
    before: int
    after: int
    expected_left: float
    best: str
    skill: int
    luck: int


class Review(NamedTuple):
    skill: int
    luck: int
    turns: list[ReviewedTurn]

    def __repr__(self) -> str:
        """Without the turns, the last of which is the answer."""
        return f"<Review: skill {self.skill}, luck {self.luck}>"

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"turns": [turn._asdict() for turn in self.turns]}


def review(
    solver: Solver, start: Position, turns: Sequence[Turn], answer: str, mode: str, any_word: bool = False
) -> Review:
    """Grade each turn. The solver must know the answer as a word, though not as a listed answer.

    With `any_word`, the player could not count on a listed answer, so every word is a candidate by its weight.
    """
    reviewed, position = [], start
    for guess, clue in turns:
        # A win by another spelling of the answer is graded as the answer.
        played = answer if is_solved(clue) else guess
        known = position if any_word else solver.listed_only(position)
        reviewed.append(_turn(solver, known, played, answer)._replace(guess=guess))
        position = solver.after(position, [(played, clue)], mode)
    skill, luck = (round(sum(getattr(turn, name) for turn in reviewed) / len(reviewed)) for name in ("skill", "luck"))
    return Review(skill, luck, reviewed)


def _turn(solver: Solver, position: Position, guess: str, answer: str) -> ReviewedTurn:
    words, candidates = solver.words, position.candidates
    ours, best = solver.evaluate_word(guess, candidates), solver.suggest(position, 1)[0]
    if ours.cost <= best.cost + 1e-9:
        best = ours
    # A guess that tells nothing costs exactly one more than the best, so that is 0.
    skill = 99 if best is ours else min(98, max(0, round(99 * (1 - (ours.cost - best.cost)))))

    possible = candidates if words.index[answer] in candidates else np.append(candidates, words.index[answer])
    _, group, sizes = np.unique(words.against(guess, possible), return_inverse=True, return_counts=True)
    left = np.where(possible == words.index.get(guess, -1), 0, sizes[group])  # a win beats one word left
    real, weights = possible == words.index[answer], solver.weights[possible]
    worse = weights[left > left[real]].sum() + weights[left == left[real]].sum() / 2
    luck = round(99 * worse / weights.sum())
    after = int(sizes[group][real][0])
    return ReviewedTurn(guess, score(guess, answer), len(possible), after, ours.expected_left, best.word, skill, luck)
