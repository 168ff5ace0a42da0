"""What a guess is worth on one board: the guesses that its candidates then take, and if each is found in time."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial

from ..core.clues import is_solved
from ..core.hard_mode import NORMAL
from .cores import ALONE, Crew
from .exact import IMPOSSIBLE, UNLIMITED, Budget, OutOfWork, Proof, carry_on
from .matrix import Array, WordArray
from .narrow import Search

WIDTH = 10  # of the narrow search
_WORTH_SHARING = 500  # candidates


@dataclass(frozen=True)
class Value:
    total: int
    is_exact: bool = True
    is_sure: bool | None = None  # to win in the tries left; None if that is not known

    def __add__(self, other: "Value") -> "Value":
        sure = {self.is_sure, other.is_sure}
        is_sure = False if False in sure else None if None in sure else True
        return Value(self.total + other.total, self.is_exact and other.is_exact, is_sure)


@dataclass(frozen=True)
class Valuer:
    words: WordArray
    mode: str
    check: Callable[[], None] = carry_on  # may raise, to abandon the work
    crew: Crew = ALONE

    def value(self, candidates: Array, guesses: Array, guess: str, tries: int | None, work: int) -> Value:
        """With no `work` for a group, or too little, the narrow search values it."""
        groups = self.words.groups(guess, candidates)
        left = UNLIMITED if tries is None else tries - 1
        crew = self.crew if len(candidates) > _WORTH_SHARING else ALONE
        valuer = self if crew is ALONE else replace(self, check=carry_on, crew=ALONE)  # which can be sent to a worker
        total = Value(len(candidates), is_sure=True)
        with closing(crew.results(partial(valuer._after, guesses, guess, left, work), list(groups.items()))) as results:
            for value in results:
                self.check()
                total += value
        return total

    def _after(self, guesses: Array, guess: str, tries: int, work: int, job: tuple[str, Array]) -> Value:
        clue, group = job
        if len(group) <= 2:
            return Value(0, is_sure=True) if is_solved(clue) else Value(2 * len(group) - 1, is_sure=len(group) <= tries)
        legal = self.words.allowed(guesses, (guess, clue), self.mode)
        with suppress(OutOfWork):
            proof = Proof(
                self.words, group, self.words.distinct(legal, group, self.mode), self.mode, Budget(work, self.check)
            )
            total = proof.total(tries)
            # Making sure of a win can take longer on average, and that is not held against a guess.
            may_be_less = total == IMPOSSIBLE or tries <= 3 or self.mode != NORMAL
            return Value(proof.total() if may_be_less else total, is_sure=total < IMPOSSIBLE)
        search = Search(self.words, group, legal, self.mode, WIDTH)
        plan = search.best(tuple(range(len(group))), None if self.mode == NORMAL else search.guesses, UNLIMITED)
        return Value(plan.cost, is_exact=False)
