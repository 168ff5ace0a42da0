"""A good strategy with no proof: branch and bound that tries only a few guesses at each node.

It answers where the exact search would cost too much, and uses the same bound.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from .exact import IMPOSSIBLE
from .matrix import Array, WordArray, clue_of

CELLS = 12_000_000  # the most clues held at once

Part = tuple[int, ...]  # rows of the matrix


class Plan(NamedTuple):
    cost: int  # guesses over all of its candidates
    guess: int | None = None  # a column; None if the cost is only a lower bound
    rest: Sequence[tuple[Part, "Plan"]] = ()


def count_parts(clues: Array) -> Array:
    """Return how many different clues each column holds."""
    if len(clues) > 80 and clues.dtype == np.uint8:
        seen, columns = np.zeros((clues.shape[1], 256), bool), np.arange(clues.shape[1]) * 256
        for row in clues:
            seen.ravel()[columns + row] = True
        return np.asarray(np.bitwise_count(seen.view(np.uint64)).sum(axis=1, dtype=int))
    if len(clues) > 80:
        ordered = np.sort(clues, axis=0)
        return np.asarray(1 + (ordered[1:] != ordered[:-1]).sum(axis=0))
    parts = np.ones(clues.shape[1], np.uint8)
    for at in range(1, len(clues)):
        parts += (clues[:at] != clues[at]).all(axis=0).view(np.uint8)
    return parts.astype(np.int16)


class Search:
    """The search below one clue of the opener, holding only those candidates' rows of the matrix."""

    def __init__(self, words: WordArray, answers: Array, guesses: Array, mode: str, width: int) -> None:
        guesses = words.promising(guesses, answers, np.ones(len(answers)), max(CELLS // len(answers), 100))
        others = np.ones(len(words.words), bool)
        others[answers] = False
        self.guesses = np.concatenate([answers, guesses[others[guesses]]])  # so row i is also column i
        self.words, self.mode, self.width = words, mode, width
        self.column_of = np.zeros(len(words.words), int)
        self.column_of[self.guesses] = np.arange(len(self.guesses))
        self.clues = words.clues(answers, self.guesses)
        self.solved = 3**words.length - 1
        self.plans: dict[tuple[Part, int, bytes], Plan] = {}
        self.quick_plans: dict[tuple[Part, int], Plan] = {}
        self._columns: dict[int, list[int]] = {}

    def split(self, part: Part, guess: int) -> dict[int, Part]:
        """Return the candidates by the clue that they give, without the one that the guess solves."""
        if guess not in self._columns:
            self._columns[guess] = self.clues[:, guess].tolist()
        clues, groups = self._columns[guess], dict[int, Part]()
        for row in part:
            groups[clues[row]] = (*groups.get(clues[row], ()), row)
        groups.pop(self.solved, None)
        return groups

    def quick(self, part: Part, tries: int) -> Plan:
        """Return the best plan if a candidate splits the rest all but perfectly, and else a lower bound."""
        size = len(part)
        if tries < min(size, 2):
            return Plan(IMPOSSIBLE)
        if size == 1:
            return Plan(1, part[0])
        if size == 2:
            return Plan(3, part[0], [(part[1:], Plan(1, part[1]))])
        key = part, min(tries, 3)
        if key not in self.quick_plans:
            plan = Plan(2 * size)
            if size <= 30:
                counts = [len(set(column)) for column in self.clues[np.array(part)[:, None], part].T.tolist()]
                if max(counts) >= size - (tries > 2):
                    guess = part[counts.index(max(counts))]
                    rest = [(group, self.quick(group, tries - 1)) for group in self.split(part, guess).values()]
                    plan = Plan(3 * size - max(counts) - 1, guess, rest)
            else:
                plan = Plan(2 * size - 1)
            self.quick_plans[key] = plan
        return self.quick_plans[key]

    def best(self, part: Part, allowed: Array | None, tries: int, limit: int = IMPOSSIBLE) -> Plan:
        """Return the cheapest plan found below the limit, or a bound that is at least the limit."""
        key = part, tries, b"" if allowed is None else allowed.tobytes()
        known = self.plans.get(key) or self.quick(part, tries)
        if known.guess is not None or known.cost >= limit:
            return known
        found = None
        for bound, guess in self._ranked(part, allowed):
            if bound >= limit or limit <= known.cost:
                break
            if (plan := self._starting_with(guess, part, allowed, tries, limit)) is not None:
                found, limit = plan, plan.cost
        self.plans[key] = found or Plan(limit)
        return self.plans[key]

    def _ranked(self, part: Part, allowed: Array | None) -> Iterable[tuple[int, int]]:
        """Return the guesses worth trying, each behind its lower bound."""
        rows = np.array(part)
        if allowed is None:
            merit = count_parts(self.clues[rows])
            merit[rows] += 1
        else:
            columns = self.column_of[allowed]
            merit = count_parts(self.clues[rows[:, None], columns])
            merit[np.searchsorted(columns, rows)] += 1
        top = np.argsort(-merit, kind="stable")[: self.width]
        top = top[merit[top] > 1]
        bounds = 3 * len(part) - merit[top]
        return zip(bounds.tolist(), (top if allowed is None else columns[top]).tolist(), strict=True)

    def _starting_with(self, guess: int, part: Part, allowed: Array | None, tries: int, limit: int) -> Plan | None:
        groups = self.split(part, guess)
        plans = {clue: self.quick(group, tries - 1) for clue, group in groups.items()}
        cost = len(part) + sum(plan.cost for plan in plans.values())
        for clue in sorted((clue for clue in plans if plans[clue].guess is None), key=lambda clue: -len(groups[clue])):
            if cost >= limit:
                break
            legal = allowed
            if allowed is not None:
                turn = self.words.words[self.guesses[guess]], clue_of(clue, self.words.length)
                legal = self.words.allowed(allowed, turn, self.mode)
            cost -= plans[clue].cost
            plans[clue] = self.best(groups[clue], legal, tries - 1, limit - cost)
            cost += plans[clue].cost
        return Plan(cost, guess, [(groups[clue], plans[clue]) for clue in groups]) if cost < limit else None

    def paths(self, plan: Plan, part: Part) -> dict[str, list[str]]:
        assert plan.guess is not None
        word = self.words.words[self.guesses[plan.guess]]
        found = {word: [word]} if plan.guess in part else {}
        for group, rest in plan.rest:
            found |= {answer: [word, *path] for answer, path in self.paths(rest, group).items()}
        return found
