"""The strategy with the fewest guesses over all answers: proven where the budget allows, and else a good one."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..core.clues import is_solved
from ..core.hard_mode import NORMAL
from ..core.text import Refusal
from .cores import ALONE, Crew
from .exact import IMPOSSIBLE, Budget, OutOfWork, Paths, Proof
from .matrix import Array, WordArray
from .narrow import CELLS, Search

DEEPEST = 6
WIDTH = {"normal": 10, "hard": 120, "ultra": 50}  # guesses that the narrow search tries at each node
OPENERS = (40, 4)  # how many get a narrow search, and how many of those the full one
WORK = 30_000_000  # for the proof below each clue of the opener
WORK_FOR_ANY_OPENER = 3_000_000  # which is enough for a short list
_SMALL = 16

Progress = Callable[[int, int], None]


class Strategy(NamedTuple):
    paths: Paths | None  # each answer's guesses; None if no way was found to stay within six
    proven: bool  # that no strategy does better, or that there is none


class Planner(NamedTuple):
    words: WordArray
    answers: Array
    guesses: Array
    mode: str = NORMAL
    width: int | None = None  # asks for the narrow search
    crew: Crew = ALONE

    def best(self, opener: str | None, progress: Progress = lambda done, steps: None) -> Strategy:
        """Return the best strategy from an opener. Without one, search for that too."""
        found = self.opening_with(opener, progress) if opener else self._with_any_opener(progress)
        if found.paths is None and found.proven:
            raise Refusal("no_strategy", "No strategy always wins within {n} guesses: try another --opener", n=DEEPEST)
        if found.paths is None:
            raise Refusal(
                "no_strategy",
                "No strategy was found that always wins within {n} guesses: try another --opener, or a greater --width",
                n=DEEPEST,
            )
        return found

    def opening_with(self, opener: str, progress: Progress = lambda done, steps: None) -> Strategy:
        groups = list(self.words.groups(opener, self.answers).items())  # the longest jobs first
        if self.mode != NORMAL:  # the small groups take no time, and are where an opener fails
            groups.sort(key=lambda one: len(one[1]) > _SMALL)
        paths, proven = Paths(), True
        with closing(self.crew.results(partial(self._replace(crew=ALONE)._after, opener), groups)) as results:
            for found in results:
                if found.paths is None:
                    return found
                paths, proven = paths | found.paths, proven and found.proven
                progress(len(paths), len(self.answers))
        return Strategy({answer: [opener, *paths[answer]] for answer in self._names(self.answers)}, proven)

    def _names(self, words: Array) -> list[str]:
        return [self.words.words[at] for at in words.tolist()]

    def _after(self, opener: str, job: tuple[str, Array]) -> Strategy:
        """Return the rest of the strategy, after the opener and one of its clues, which leaves a group."""
        turn, group = (opener, job[0]), job[1]
        if len(group) <= 2:
            names = self._names(group)
            paths = {name: [] if is_solved(turn[1]) else names[: at + 1] for at, name in enumerate(names)}
            return Strategy(paths, not self.width)
        legal = self.words.allowed(self.guesses, turn, self.mode)
        return self._proven(group, self.words.distinct(legal, group, self.mode), DEEPEST - 1, WORK) or self._narrow(
            group, legal
        )

    def _proven(self, candidates: Array, guesses: Array, tries: int, work: int) -> Strategy | None:
        if not self.width:
            with suppress(OutOfWork):
                proof = Proof(self.words, candidates, guesses, self.mode, Budget(work))
                return Strategy(proof.paths(tries) if proof.total(tries) < IMPOSSIBLE else None, True)
        return None

    def _narrow(self, candidates: Array, guesses: Array) -> Strategy:
        search = Search(self.words, candidates, guesses, self.mode, self.width or WIDTH[self.mode])
        part = tuple(range(len(candidates)))
        plan = search.best(part, None if self.mode == NORMAL else search.guesses, DEEPEST - 1)
        return Strategy(None if plan.guess is None else search.paths(plan, part), False)

    def _with_any_opener(self, progress: Progress) -> Strategy:
        if found := self._proven(self.answers, self.guesses, DEEPEST, WORK_FOR_ANY_OPENER):
            paths = found.paths
            return Strategy(paths and {answer: paths[answer] for answer in self._names(self.answers)}, True)
        many = max(OPENERS[0], self.width or 0 if self.mode == NORMAL else 0)
        openers, few = likely_openers(self.words, self.answers, self.guesses, many), OPENERS[1]
        steps, done = len(openers) + 5 * min(few, len(openers)), 0

        def searched(planner: Planner, opener: str, weight: int) -> Paths | None:
            nonlocal done
            paths = planner.opening_with(opener).paths
            done += weight
            progress(min(done, steps), steps)
            return paths

        # A narrow search in hard mode mostly finds dead ends, so a long list's openers are ranked in normal mode.
        first_pass = self if len(self.answers) <= 100 else self._replace(mode=NORMAL, width=1)
        openers.sort(key=lambda opener: total(searched(first_pass, opener, 1)))
        finalists = filter(None, (searched(self, opener, 5) for opener in openers))
        return Strategy(min(islice(finalists, few), key=total, default=None), False)


def likely_openers(words: WordArray, answers: Array, guesses: Array, many: int = OPENERS[0]) -> list[str]:
    shortlist = words.promising(guesses, answers, np.ones(len(answers)), max(CELLS // len(answers) // 2, many))
    return [words.words[at] for at in shortlist[np.argsort(-merits(words, shortlist, answers), kind="stable")[:many]]]


def merits(words: WordArray, openers: Array, answers: Array) -> Array:
    """Return a figure for each opener that mostly orders them as their exact totals do, highest best."""
    sizes = [np.unique(column, return_counts=True)[1] for column in words.clues(answers, openers).T]
    left_to_learn = np.array([(parts * np.log(parts)).sum() for parts in sizes])
    found: Array = np.array(list(map(len, sizes))) + np.isin(openers, answers) - left_to_learn / 8
    return found


def total(paths: Paths | None) -> int:
    return IMPOSSIBLE if paths is None else sum(map(len, paths.values()))
