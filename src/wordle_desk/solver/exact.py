"""The fewest guesses, in all, that find each of some candidates, and a proof of it: branch and bound with no width.

A guess that splits n candidates into p parts needs at least 3n - p - (1 if it is one of them) guesses in all, since a
part of k words needs at least 2k - 1. Guesses are tried in the order of that bound, until it reaches the best total
found. For each, its parts' bounds are raised in stages, cheapest first, and it is dropped once their sum is too high.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import compress, count
from operator import itemgetter

import numpy as np

from .legal import ANY, Legal
from .matrix import Array, WordArray
from .parts import PartCounter

IMPOSSIBLE = 1 << 40
UNLIMITED = 1000  # as a number of tries
MOST_CELLS = 7_500_000  # candidates times guesses, which bounds the memory: a cell takes up to 16 bytes
_MOST_FOR_OWN_WORDS = 24  # a larger part is all but never split perfectly
_BATCH, _MOST_TALLIED = 256, 3**6  # guesses at a time; and kinds of clue

Part = int  # some candidates: bit i stands for row i of the matrix
Plan = tuple[int, int | None]  # a total and its first guess, a column; or with None, only a lower bound
Batch = tuple[int, Array]  # a merit, and some columns that have it
Paths = dict[str, list[str]]


class OutOfWork(Exception):
    """The budget is spent, or the matrix would be too large."""


def carry_on() -> None:
    """The check of a search that is never abandoned."""


class Budget:
    """Work is counted, not timed, so that every machine stops at the same point. A unit is roughly a microsecond."""

    def __init__(self, units: int, check: Callable[[], None] = carry_on) -> None:
        """`check` is called as work is spent, and may raise to abandon the search."""
        self.left, self._check = units, check

    def spend(self, units: int) -> None:
        self.left -= units
        self._check()
        if self.left < 0:
            raise OutOfWork


class _Floors(dict[Part, int]):
    """For each part, a lower bound from its own words alone, worked out when it is first looked up.

    A candidate that tells all the others apart gives 2k - 1, or with one pair left 2k. Then no guess does better.
    """

    def __init__(self, words: WordArray, candidates: Array) -> None:
        super().__init__({0: 0})
        self.clues: list[list[int]] = words.clues(candidates, candidates).T.tolist()  # by guess, then by answer
        self.reached_by: dict[Part, int] = {}  # the candidate that reaches the bound, if one does
        self.open: set[Part] = set()  # the parts that none settles
        self.slow: set[Part] = set()  # those, and the parts that take a third try

    def __missing__(self, part: Part) -> int:
        size = part.bit_count()
        floor, guess = 2 * size - 1, None
        if size <= 2:
            guess = (part & -part).bit_length() - 1
        elif size <= _MOST_FOR_OWN_WORDS:
            floor, guess = self._by_own_words(_rows(part))
        if guess is None:
            self.open.add(part)
        else:
            self.reached_by[part] = guess
        if guess is None or floor == 2 * size:
            self.slow.add(part)
        self[part] = floor
        return floor

    def _by_own_words(self, rows: list[int]) -> Plan:
        pick, size, almost = itemgetter(*rows), len(rows), None
        for row in rows:
            parts = len(set(pick(self.clues[row])))
            if parts == size:
                return 2 * size - 1, row
            if parts == size - 1 and almost is None:
                almost = row
        return 2 * size, almost


class Proof:
    def __init__(
        self,
        words: WordArray,
        candidates: Array,
        guesses: Array,
        mode: str,
        budget: Budget,
        counter: PartCounter | None = None,
    ) -> None:
        """A `counter` that is given has a column for each candidate, and then for each of the other guesses."""
        if len(candidates) ** 2 > MOST_CELLS:
            raise OutOfWork
        budget.spend(len(candidates) ** 2 // 40)
        self._floors = _Floors(words, candidates)
        others = np.ones(len(words.words), bool)
        others[candidates] = False
        self.guesses = np.concatenate([candidates, guesses[others[guesses]]])  # so row i is also column i
        self.whole: Part = (1 << len(candidates)) - 1
        self._words, self._candidates, self._budget = words, candidates, budget
        self._legal, self._solved = Legal(words, self.guesses, mode), 3**words.length - 1
        self._given_counter = counter
        self._splits: dict[int, dict[int, Part]] = {}  # of the whole, by each guess
        self._by_scan: dict[tuple[Part, int], tuple[int, int]] = {}  # a lower bound, and a guess that may reach it
        self._plans: dict[tuple[Part, int, int], Plan] = {}

    def total(self, tries: int = UNLIMITED) -> int:
        """Return the least total, or IMPOSSIBLE."""
        bound, is_exact = 0, False
        while not is_exact:
            bound, is_exact = self.raised(bound, tries)
        return bound

    def raised(self, bound: int, tries: int, wanted: int = IMPOSSIBLE) -> tuple[int, bool]:
        """Return a higher lower bound, and whether it is the total itself. `wanted` is the most gain that is of use.

        It rises in small steps, since under a loose limit the first guesses tried are searched far too deeply.
        """
        size = len(self._candidates)
        bound, guess = self._cheapest(self.whole, ANY, tries, bound + min(wanted, 2 + size // 50))
        return (IMPOSSIBLE, True) if bound > size * tries else (bound, guess is not None)

    def is_possible(self, tries: int) -> bool:
        return self.total(tries) < IMPOSSIBLE

    def best_within(self, openers: Array, favourite: str, tries: int) -> str | None:
        """Return the best of these first guesses that is sure to win in three or more tries, if any is.

        One of them, the favourite, sets the first limit and wins a tie.
        """
        merits = np.where(np.isin(self.guesses, openers), self._merits(self.whole, ANY)[0], 0)
        first = self._column(favourite)
        total = self._total(self.whole, first, ANY, tries, IMPOSSIBLE)
        plan = (total, first) if total < IMPOSSIBLE else (IMPOSSIBLE, None)
        best = self._search(self.whole, ANY, tries, plan, 0, _in_order(merits, None))[1]
        return None if best is None else self._name(best)

    def _column(self, word: str) -> int:
        return int((self.guesses == self._words.index[word]).argmax())

    def paths(self, tries: int) -> Paths:
        """Return each candidate's guesses in a best strategy, which must be possible."""
        return self._follow(self.whole, ANY, tries)

    def _follow(self, part: Part, legal: int, tries: int) -> Paths:
        # As a closure, this would be a cycle that keeps the matrix alive until the collector next runs.
        guess = self._cheapest(part, legal, tries, IMPOSSIBLE)[1]
        assert guess is not None
        word = self._name(guess)
        found = {word: [word]} if part >> guess & 1 else {}
        for clue, group in self._split(part, guess).items():
            rest = self._follow(group, self._legal.after(legal, guess, clue), _one_less(tries))
            found |= {answer: [word, *path] for answer, path in rest.items()}
        return found

    def _name(self, guess: int) -> str:
        return self._words.words[int(self.guesses[guess])]

    # The matrix

    @cached_property
    def _counter(self) -> PartCounter:
        """A small part often needs no more than its own words, so this is made only when it is needed."""
        if self._given_counter:
            return self._given_counter
        cells = len(self._candidates) * len(self.guesses)
        if cells > MOST_CELLS:
            raise OutOfWork
        self._budget.spend(cells // 40)
        return PartCounter(self._words.clues(self._candidates, self.guesses))

    def _split_of_the_whole(self, guess: int) -> dict[int, Part]:
        """Return all candidates by the clue that they give, without the one that the guess solves."""
        if (groups := self._splits.get(guess)) is None:
            is_own = guess < len(self._candidates)
            groups = self._splits[guess] = {}
            for row, clue in enumerate(self._floors.clues[guess] if is_own else self._counter.column(guess).tolist()):
                groups[clue] = groups.get(clue, 0) | 1 << row
            groups.pop(self._solved, None)
            self._budget.spend(len(self._candidates) // 8)
        return groups

    def _split(self, part: Part, guess: int) -> dict[int, Part]:
        return {clue: part & group for clue, group in self._split_of_the_whole(guess).items() if part & group}

    def _merits(self, part: Part, legal: int) -> tuple[Array, Array | None]:
        """Return each legal guess's parts, plus one if it is a candidate; and which guesses those are."""
        rows, columns = _rows(part), self._legal.listed(legal)
        self._budget.spend(40 + len(rows) * len(self.guesses) // 2000)
        merits = self._counter.count(rows, columns)
        merits[rows if columns is None else columns.searchsorted(rows)] += 1
        return merits, columns

    # The search

    def _scan(self, part: Part, legal: int) -> tuple[int, int]:
        if (found := self._by_scan.get((part, legal))) is None:
            merits, columns = self._merits(part, legal)
            best = int(merits.argmax())
            found = self._by_scan[part, legal] = (
                3 * part.bit_count() - int(merits[best]),
                best if columns is None else int(columns[best]),
            )
        return found

    def _cheapest(self, part: Part, legal: int, tries: int, limit: int) -> Plan:
        """Return the best plan if it is below the limit, and else a lower bound that is at least the limit."""
        floor = self._floors[part]
        if tries < min(part.bit_count(), 2):
            return IMPOSSIBLE, None
        if part not in self._unsettled(tries):
            return floor, self._floors.reached_by[part]
        key = part, legal, tries
        known, guess = self._plans.get(key, (floor, None))
        if guess is not None or known >= limit:
            return known, guess
        bound, likeliest = self._scan(part, legal)
        if tries == 2:  # only a perfect split will do
            plan = self._perfect(part, legal)
        elif (floor := max(known, bound)) >= limit:
            plan = floor, None
        else:
            total = self._total(part, likeliest, legal, tries, limit)
            plan = (total, likeliest) if total < limit else (limit, None)
            if plan[0] > floor:
                plan = self._search(part, legal, tries, plan, floor, _in_order(*self._merits(part, legal)))
        self._plans[key] = plan
        return plan

    def _unsettled(self, tries: int) -> set[Part]:
        return self._floors.open if tries > 2 else self._floors.slow

    def _perfect(self, part: Part, legal: int) -> Plan:
        """Return the plan for two tries, where no candidate splits the part perfectly."""
        size = part.bit_count()
        if self._scan(part, legal)[0] <= 2 * size:
            for merit, batch in _in_order(*self._merits(part, legal)):
                if merit < size:
                    break
                for guess in (guess for guess in batch.tolist() if len(self._split(part, guess)) == size):
                    return 2 * size, guess
        return IMPOSSIBLE, None

    def _search(self, part: Part, legal: int, tries: int, best: Plan, floor: int, guesses: Iterator[Batch]) -> Plan:
        """Return a better plan than `best` if one of these guesses has one.

        Most end at once, by what is already known of how far their largest part lies above 2k - 1.
        """
        size, left = part.bit_count(), _one_less(tries)
        for merit, batch in guesses:
            if max(floor, 3 * size - merit) >= best[0]:
                break
            for guess, clue, group in self._largest_parts(part, batch):
                allowed = self._legal.after(legal, guess, clue)
                known = self._plans.get((group, allowed, left)) or self._by_scan.get((group, allowed))
                excess = known[0] - (2 * group.bit_count() - 1) if known else 0
                if max(floor, 3 * size - merit + excess) >= best[0]:
                    continue
                if (total := self._total(part, guess, legal, tries, best[0])) < best[0]:
                    best = total, guess
        return best

    def _largest_parts(self, part: Part, guesses: Array) -> Iterator[tuple[int, int, Part]]:
        """Yield each guess with its commonest clue, and the candidates that give it."""
        rows, kinds = np.array(_rows(part)), self._solved + 1
        self._budget.spend(30 + len(guesses) * (3 + len(rows) // 40))
        clues = self._counter.block(rows, guesses)
        if kinds <= _MOST_TALLIED:
            tallies = np.bincount((clues + np.arange(len(guesses)) * kinds).ravel(), minlength=len(guesses) * kinds)
            commonest = tallies.reshape(-1, kinds)[:, : self._solved].argmax(axis=1)
        else:  # any part will do, and the middle row's is likelier than another to be large
            commonest = np.sort(clues, axis=0)[(len(rows) - 1) // 2]
        members = np.zeros((len(guesses), len(self._candidates)), bool)
        members[:, rows] = (clues == commonest).T
        groups = (int.from_bytes(bits, "little") for bits in np.packbits(members, axis=1, bitorder="little"))
        return zip(guesses.tolist(), commonest.tolist(), groups, strict=True)

    def _total(self, part: Part, guess: int, legal: int, tries: int, limit: int) -> int:
        """Return the best total that begins with this guess if it is below the limit, and else at least the limit."""
        self._budget.spend(25)
        floors, split, tries = self._floors, self._split_of_the_whole(guess), _one_less(tries)
        groups = list(map(part.__and__, split.values()))
        total = part.bit_count() + sum(map(floors.__getitem__, groups))
        if total >= limit:
            return total

        unsettled, scanned = self._unsettled(tries), []
        large = [
            (group.bit_count(), clue, group) for clue, group in zip(split, groups, strict=True) if group in unsettled
        ]
        for _, clue, group in sorted(large, reverse=True):
            allowed = self._legal.after(legal, guess, clue)
            known = self._plans.get((group, allowed, tries))
            raised = known[0] if known else max(floors[group], self._scan(group, allowed)[0])
            total += raised - floors[group]
            if total >= limit:
                return total
            scanned.append((group, allowed, raised))

        for group, allowed, bound in reversed(scanned):
            total += self._cheapest(group, allowed, tries, limit - total + bound)[0] - bound
            if total >= limit:
                break
        return total


def _rows(part: Part) -> list[int]:
    digits = bin(part)[:1:-1].encode().replace(b"0", b"\0")
    return list(compress(count(), digits))


def _one_less(tries: int) -> int:
    return tries if tries == UNLIMITED else tries - 1


def _in_order(merits: Array, columns: Array | None) -> Iterator[Batch]:
    """Yield the guesses that tell anything, best first."""
    for merit in range(int(merits.max()), 1, -1):
        found = (merits == merit).nonzero()[0]
        for start in range(0, len(found), _BATCH):
            yield merit, found[start : start + _BATCH] if columns is None else columns[found[start : start + _BATCH]]
