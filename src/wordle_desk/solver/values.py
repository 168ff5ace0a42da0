"""What a guess is worth on one board: the guesses that its candidates then take, and if each is found in time."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial

from ..core.clues import is_solved
from ..core.hard_mode import NORMAL
from . import cores
from .exact import IMPOSSIBLE, UNLIMITED, Budget, OutOfWork, Proof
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
    check: Callable[[], None] = lambda: None  # may raise, to abandon the work
    on_two_cores: bool = False

    def value(self, candidates: Array, guesses: Array, guess: str, tries: int | None, work: int) -> Value:
        """With no `work` for a group, or too little, the narrow search values it."""
        groups = self.words.groups(guess, candidates)
        left = UNLIMITED if tries is None else tries - 1
        jobs = [partial(self._after, guesses, guess, clue, group, left, work) for clue, group in groups.items()]
        with closing(cores.results(jobs, self.on_two_cores and len(candidates) > _WORTH_SHARING)) as results:
            return sum(results, Value(len(candidates), is_sure=True))

    def _after(self, guesses: Array, guess: str, clue: str, group: Array, tries: int, work: int) -> Value:
        self.check()
        if len(group) <= 2:
            return Value(0, is_sure=True) if is_solved(clue) else Value(2 * len(group) - 1, is_sure=len(group) <= tries)
        legal = self.words.allowed(guesses, (guess, clue), self.mode)
        with suppress(OutOfWork):
            proof = Proof(self.words, group, legal, self.mode, Budget(work, self.check))
            total = proof.total(tries)
            return Value(total, is_sure=True) if total < IMPOSSIBLE else Value(proof.total(), is_sure=False)
        search = Search(self.words, group, legal, self.mode, WIDTH)
        plan = search.best(tuple(range(len(group))), None if self.mode == NORMAL else search.guesses, UNLIMITED)
        return Value(plan.cost, is_exact=False)
