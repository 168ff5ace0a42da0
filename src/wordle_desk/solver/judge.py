"""How many guesses a guess leaves to go, beside the best familiar one: estimated at once, or exactly in time."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ..core.clues import is_solved, score
from . import boards as several
from . import cores, dodging
from .exact import Budget, OutOfWork, Proof
from .matrix import Array
from .ranking import Position, Solver, Suggestion

T = TypeVar("T")
# Given a key and a way to work its value out, returns the value. Values are plain JSON.
Memo = Callable[[str, Callable[[], Any]], Any]

WORK_FOR_A_GUESS = 15_000_000
WORK_FOR_THE_BEST = 3_000_000
WORK_FOR_A_HINT = 300_000
_WORTH_KEEPING = 25  # candidates; fewer are judged faster than a memo is read


class Unwanted(Exception):
    """Nobody is waiting for the result any more."""


class Standing(NamedTuple):
    """What a player knows before a guess."""

    boards: Sequence[Position]  # those still open
    tries_left: int | None = None
    is_opening: bool = False

    @property
    def must_hit(self) -> bool:
        """Whether only a guess that solves a board keeps the game alive."""
        return several.no_try_to_spare(self.boards, self.tries_left)


class Verdict(NamedTuple):
    to_go: float  # the mean number of guesses still needed with the guess, itself counted
    best: str
    best_to_go: float
    exact: bool = False


class Judge:
    def __init__(
        self,
        solver: Solver,
        mode: str,
        memo: Memo = lambda key, work: work(),
        is_wanted: Callable[[], bool] = lambda: True,
        on_two_cores: bool = False,
        opener: str = "",
    ) -> None:
        self.solver, self.mode, self._opener = solver, mode, opener
        self._memo, self._is_wanted, self._on_two_cores = memo, is_wanted, on_two_cores

    def suggestions(self, standing: Standing, count: int) -> list[Suggestion]:
        """Return the best guesses as judged one move ahead, which is quick."""
        return several.suggest(self.solver, standing.boards, count, standing.tries_left)

    def advised(self, standing: Standing, count: int) -> list[Suggestion]:
        """Return the same, led by the one that a short exact search finds best."""
        quick = self.suggestions(standing, count)
        if len(standing.boards) > 1:  # which have no exact search
            return quick
        best = self.best(standing, WORK_FOR_A_HINT)[0]
        others = (one for one in quick if one.word != best)
        return [several.evaluate(self.solver, standing.boards, best), *others][:count]

    def estimate(self, standing: Standing, guess: str) -> Verdict:
        best = self.suggestions(standing, 1)[0]
        return Verdict(several.evaluate(self.solver, standing.boards, guess).cost, best.word, best.cost)

    def best(self, standing: Standing, work: int = WORK_FOR_THE_BEST) -> tuple[str, bool]:
        """Return the best familiar guess, and whether that is proven."""
        likeliest = self.suggestions(standing, 1)[0].word
        if len(standing.boards) > 1:
            return likeliest, False
        position = standing.boards[0]
        if (
            standing.is_opening
            and not standing.must_hit
            and self.solver.words.index.get(self._opener, -1) in position.guesses
        ):
            likeliest = self._opener
        choices = self.solver.advisable(position.candidates)
        if not standing.must_hit:
            choices = np.concatenate([choices, position.guesses[self.solver.is_familiar[position.guesses]]])

        def search() -> str | None:
            try:
                proof = self._proof(position.candidates, position.guesses, Budget(work, self._check))
                return proof.best_among(choices, likeliest)
            except OutOfWork:
                return None

        proven = self._kept(f"best {standing.must_hit} {work}", position, search)
        return proven or likeliest, proven is not None

    def sharpen(self, standing: Standing, guess: str) -> Verdict | None:
        """Return the verdict from exact values, if the budget allows them."""
        if len(standing.boards) > 1 or (ours := self.to_go(standing.boards[0], guess)) is None:
            return None
        best, is_proven = self.best(standing)
        theirs = ours if best == guess else self.to_go(standing.boards[0], best)
        # No search could try every opener. Their values lie so close that the likeliest stands for the best.
        return None if theirs is None else Verdict(ours, best, theirs, is_proven or standing.is_opening)

    def clue(self, position: Position, guess: str, answer: str) -> str:
        """Return what a guess would have earned, in a game that had this answer."""
        return score(guess, answer)

    def _check(self) -> None:
        if not self._is_wanted():
            raise Unwanted

    def _kept(self, what: str, position: Position, work: Callable[[], T]) -> T:
        self._check()
        if len(position.candidates) < _WORTH_KEEPING:
            return work()
        digest = blake2b(b" ".join(words.tobytes() for words in position), digest_size=12).hexdigest()
        found: T = self._memo(f"{self.mode} {digest} {what}", work)
        return found

    def _proof(self, candidates: Array, guesses: Array, budget: Budget) -> Proof:
        return Proof(self.solver.words, candidates, guesses, self.mode, budget)

    def to_go(self, position: Position, guess: str) -> float | None:
        """Return the exact mean number of guesses from this one on, unless that is too much work."""
        total = self._kept(f"total {guess}", position, partial(self._total, position, guess))
        return None if total is None else total / len(position.candidates)

    def _total(self, position: Position, guess: str) -> int | None:
        words, (candidates, guesses) = self.solver.words, position

        def rest(clue: str, group: Array) -> tuple[int, int]:
            if len(group) <= 2:
                return 0 if is_solved(clue) else 2 * len(group) - 1, 0
            budget = Budget(WORK_FOR_A_GUESS, self._check)
            total = self._proof(group, words.allowed(guesses, (guess, clue), self.mode), budget).total()
            return total, WORK_FOR_A_GUESS - budget.left

        jobs = [partial(rest, *one) for one in words.groups(guess, candidates).items()]
        total, budget = len(candidates), Budget(WORK_FOR_A_GUESS)
        try:
            with closing(cores.results(jobs, self._on_two_cores and len(candidates) > 500)) as results:
                for guesses_needed, work in results:
                    total += guesses_needed
                    budget.spend(work)
        except OutOfWork:
            return None
        return total


class DodgersJudge(Judge):
    """For a host who dodges: what is left to go is the length of the shortest win."""

    def best(self, standing: Standing, work: int = WORK_FOR_THE_BEST) -> tuple[str, bool]:
        win, is_shortest = self._win(standing.boards[0], rare_too=True)
        return win[0], is_shortest

    def sharpen(self, standing: Standing, guess: str) -> Verdict | None:
        position = standing.boards[0]
        best, is_best = self._win(position, rare_too=False)
        if self.solver.named(position.candidates[:2]) == [guess]:
            return Verdict(1, guess, 1, True)
        after = self.solver.after(position, [(guess, dodging.reply(self.solver, position, guess))], self.mode)
        rest, is_shortest = self._win(after, rare_too=True)
        return Verdict(1 + len(rest), best[0], len(best), is_best and is_shortest)

    def clue(self, position: Position, guess: str, answer: str) -> str:
        return dodging.reply(self.solver, self.solver.listed_only(position), guess)

    def _win(self, position: Position, rare_too: bool) -> tuple[list[str], bool]:
        search = partial(dodging.shortest_win, self.solver, position, self.mode, rare_too)
        return self._kept(f"win {rare_too}", position, search)
