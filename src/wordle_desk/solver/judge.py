"""How many guesses a guess leaves to go, beside the best familiar one: estimated at once, or by a search."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import astuple
from functools import partial
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar

from ..core.clues import score
from . import boards as several
from . import dodging, sure
from .cores import ALONE, Crew
from .exact import MOST_CELLS, UNLIMITED, Budget, OutOfWork
from .ranking import Position, Solver, Suggestion
from .values import Value, Valuer

T = TypeVar("T")
# Given a key and a way to work its value out, returns the value. Values are plain JSON.
Memo = Callable[[str, Callable[[], Any]], Any]

WORK_FOR_A_GUESS = 150_000  # below each of its clues
WORK_FOR_THE_BEST = 600_000
WORK_FOR_A_HINT = 300_000
_LONG_LIST = 300  # candidates, from which an opener is valued by the narrow search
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
    is_sure: bool | None = None  # that the guess wins in the tries left, with the best play; None if that is not known
    best_is_sure: bool | None = None
    chance: float | None = None  # of winning, with one or two tries left
    best_chance: float | None = None


class Judge:
    def __init__(
        self,
        solver: Solver,
        mode: str,
        memo: Memo = lambda key, work: work(),
        is_wanted: Callable[[], bool] = lambda: True,
        crew: Crew = ALONE,
        opener: str = "",
    ) -> None:
        self.solver, self.mode, self._opener = solver, mode, opener
        self._memo, self._is_wanted = memo, is_wanted
        self._valuer = Valuer(solver.words, mode, self._check, crew)

    def suggestions(self, standing: Standing, count: int) -> list[Suggestion]:
        """Return the best guesses as judged one move ahead, which is quick."""
        return several.suggest(self.solver, standing.boards, count, standing.tries_left)

    def advised(self, standing: Standing, count: int) -> list[Suggestion]:
        """Return the same, led by the one that a short exact search finds best."""
        quick = self.suggestions(standing, count)
        if len(standing.boards) > 1:  # which have no exact search
            return quick
        best = self.best(standing, is_a_hint=True)[0]
        others = (one for one in quick if one.word != best)
        return [several.evaluate(self.solver, standing.boards, best), *others][:count]

    def estimate(self, standing: Standing, guess: str) -> Verdict:
        best = self.suggestions(standing, 1)[0]
        if self._has_an_opener(standing):
            best = several.evaluate(self.solver, standing.boards, self._opener)
        return Verdict(several.evaluate(self.solver, standing.boards, guess).cost, best.word, best.cost)

    def best(self, standing: Standing, is_a_hint: bool = False) -> tuple[str, bool]:
        """Return the best familiar guess, of those that are sure to win if any is, and whether that is proven.

        A hint may be a rare word that saves the streak. But nobody is blamed for not having found one.
        """
        if len(standing.boards) > 1:
            return self.suggestions(standing, 1)[0].word, False
        (position,), tries = standing.boards, standing.tries_left or UNLIMITED
        if self._has_an_opener(standing):
            return self._opener, False
        word, is_proven = self._kept(
            f"best {tries} {is_a_hint}", position, partial(self._best, standing, tries, is_a_hint)
        )
        return word, is_proven

    def _best(self, standing: Standing, tries: int, is_a_hint: bool) -> tuple[str, bool]:
        (position,), likeliest = standing.boards, self.suggestions(standing, 1)[0].word
        if tries == 1 or len(position.candidates) == 1:
            return likeliest, True
        if tries == 2:
            return sure.best_of_two_tries(self.solver, position, likeliest, is_a_hint)[0], True
        if len(position.candidates) * len(position.guesses) <= MOST_CELLS:
            budget = Budget(WORK_FOR_A_HINT if is_a_hint else WORK_FOR_THE_BEST, self._check)
            search = partial(sure.best_sure_guess, self.solver, position, self.mode, budget=budget, rare_too=is_a_hint)
            with suppress(OutOfWork):
                return search(tries, likeliest) or search(UNLIMITED, likeliest) or likeliest, True
        advised = sure.advise(self.solver, position, 1, standing.tries_left, self.mode)[0].word
        return advised if is_a_hint or self.solver.is_familiar[self.solver.words.index[advised]] else likeliest, False

    def sharpen(self, standing: Standing, guess: str) -> Verdict | None:
        """Return the verdict from a search. Several boards have none."""
        if len(standing.boards) > 1:
            return None
        (position,), (best, is_proven) = standing.boards, self.best(standing)
        if standing.tries_left in (1, 2):
            (ours, chance), (theirs, best_chance) = (self._at_the_end(standing, word) for word in (guess, best))
            return Verdict(ours, best, theirs, True, chance == 1, best_chance == 1, chance, best_chance)
        is_opening, count = self._is_a_long_opening(standing), len(position.candidates)
        tries, work = (None, 0) if is_opening else (standing.tries_left, WORK_FOR_A_GUESS)
        one, other = (self._value(position, word, tries, work) for word in (guess, best))
        if is_opening:  # the narrow search is within a hundredth of a guess, which is all that is shown
            return Verdict(one.total / count, best, other.total / count, True)
        is_exact = is_proven and one.is_exact and other.is_exact
        best_is_sure = other.is_sure
        if other.is_sure and one.is_sure is False:  # that is held against a guess only if familiar words make the win
            familiar = position._replace(guesses=position.guesses[self.solver.is_familiar[position.guesses]])
            best_is_sure = self._value(familiar, best, tries, work).is_sure or None
        return Verdict(one.total / count, best, other.total / count, is_exact, one.is_sure, best_is_sure)

    def _is_a_long_opening(self, standing: Standing) -> bool:
        has_tries = (standing.tries_left or UNLIMITED) > 2
        return standing.is_opening and has_tries and len(standing.boards[0].candidates) > _LONG_LIST

    def _has_an_opener(self, standing: Standing) -> bool:
        is_allowed = self.solver.words.index.get(self._opener, -1) in standing.boards[0].guesses
        return len(standing.boards) == 1 and is_allowed and self._is_a_long_opening(standing)

    def _at_the_end(self, standing: Standing, guess: str) -> tuple[float, float]:
        """Return the guesses to go and the chance of winning, with one or two tries left."""
        candidates, words = standing.boards[0].candidates, self.solver.words
        hit = (words.index.get(guess, -1) in candidates) / len(candidates)
        return (1, hit) if standing.must_hit else (2 - hit, len(words.groups(guess, candidates)) / len(candidates))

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

    def _value(self, position: Position, guess: str, tries: int | None, work: int) -> Value:
        def found() -> tuple[Any, ...]:
            return astuple(self._valuer.value(*position, guess, tries, work))

        return Value(*self._kept(f"value {guess} {tries} {work}", position, found))


class DodgersJudge(Judge):
    """For a host who dodges: what is left to go is the length of the shortest win."""

    def best(self, standing: Standing, is_a_hint: bool = False) -> tuple[str, bool]:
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
