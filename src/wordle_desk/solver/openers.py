"""The best of all first guesses in normal mode, and a proof of it.

Once a good total is known, nearly every other opener is dismissed by lower bounds on its parts. A part of k words needs
at least 3k - m guesses, where its merit m is the most parts that any guess splits it into, plus one if that guess may
win. A merit never grows as words are taken away. So each opener meets these, cheapest first:

1. The merit of the whole list.
2. The merits of the larger parts that its three commonest letters make, which many openers share.
3. Its own parts' merits.
4. The exact search, which raises its parts' bounds by turns and in small steps.
"""

import heapq
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from math import log

import numpy as np

from ..core.hard_mode import NORMAL
from ..core.text import Refusal
from .cores import ALONE, Crew
from .exact import IMPOSSIBLE, Budget, OutOfWork, Paths, Proof
from .matrix import Array, WordArray
from .parts import PartCounter, bytes_needed
from .strategy import DEEPEST, likely_openers, total

MEMORY = 1000  # MB, for all processes together
_PARENT, _WORKER = 100, 80  # MB that each needs beside the table, which they share
_SHARED_LETTERS, _WORTH_SHARING = 3, 20  # a smaller part is as quickly scanned for itself
_REMEMBERED = 50_000  # merits, in each process


@dataclass(frozen=True)
class Standing:
    """What has been shown so far."""

    checked: int  # openers, of which none beats these paths
    openers: int
    paths: Paths | None  # None while no strategy is known to stay within six

    @property
    def is_proven(self) -> bool:
        return self.checked == self.openers


class Contest:
    def __init__(self, words: WordArray, answers: Array, guesses: Array, crew: Crew = ALONE) -> None:
        """It refuses a list that is too large before it does any work."""
        self._words, self._answers = words, answers
        self._guesses = np.concatenate([answers, np.setdiff1d(guesses, answers)])  # so row i is also column i
        table = bytes_needed(words, answers, self._guesses) // 10**6
        if table + _PARENT + _WORKER > MEMORY:
            raise Refusal(
                "too_large",
                "{answers:,} answers by {guesses:,} guesses would need about {need:,} MB, and the limit is {most:,} MB",
                answers=len(answers),
                guesses=len(self._guesses),
                need=table + _PARENT + _WORKER,
                most=MEMORY,
            )
        if crew is not ALONE:
            crew.grow_to(1 + (MEMORY - table - _PARENT) // _WORKER)
        self._crew, self._counter = crew, PartCounter(words.clues(answers, self._guesses))
        self._counter.share_with(crew)
        # The best total and its column. The workers only read it, and an older value just costs them time.
        self._best = crew.array((1,), np.int64)
        self._merits: dict[bytes, int] = {}
        self._top = self._merit(np.arange(len(answers)))
        self._commonness: list[int] = np.count_nonzero(words.masks[:, answers], axis=1).tolist()  # by letter

    def __getstate__(self) -> dict[str, object]:
        """A worker is sent all but the crew."""
        return vars(self) | {"_crew": None}

    def standings(self, openers: Array) -> Generator[Standing, None, None]:
        """Yield the standing as it improves. Of equal openers, the first in the list wins, whichever is met first."""
        self._best[0], checked, paths = (DEEPEST * len(self._answers) + 1) * len(self._guesses), 0, None
        favourite, *batches = self._batches(openers)
        for crew, stage in ((ALONE, [favourite]), (self._crew, batches)):
            with closing(crew.results(self._best_of, stage)) as results:
                for count, mark, found in results:
                    if mark < self._best[0]:
                        self._best[0], paths = mark, found
                    yield Standing(checked := checked + count, len(openers), paths)

    def _best_of(self, columns: Sequence[int]) -> tuple[int, int, Paths | None]:
        """Return how many openers were tried, and the mark and the paths of any that beats the best so far."""
        width, mark, found = len(self._guesses), IMPOSSIBLE, None
        for column in columns:
            to_beat, holder = divmod(min(mark, int(self._best[0])), width)
            if better := self.strategy_below(column, to_beat + (column < holder)):
                mark, found = total(better) * width + column, better
        return len(columns), mark, found

    def _batches(self, openers: Array) -> Iterator[list[int]]:
        """Yield columns: the likeliest first, to set a low total, and then those together that share their parts."""
        likeliest = [self._words.index[word] for word in likely_openers(self._words, self._answers, openers)]
        column_of = dict(zip(self._guesses.tolist(), range(len(self._guesses)), strict=True))
        yield from ([column_of[word]] for word in likeliest)
        others = sorted(map(column_of.__getitem__, np.setdiff1d(openers, likeliest).tolist()), key=self._shared_letters)
        yield from (list(batch) for _, batch in groupby(others, self._shared_letters))

    def _shared_letters(self, column: int) -> list[int]:
        letters = set(self._words.letters[self._guesses[column]].tolist())
        return sorted(letters, key=lambda letter: (-self._commonness[letter], letter))[:_SHARED_LETTERS]

    def strategy_below(self, column: int, limit: int) -> Paths | None:
        """Return the best strategy from this opener, if its total is below the limit."""
        parts, bounds = self.bounds(column, limit)
        slack = limit - len(self._answers) - sum(bounds)
        try:
            rest = self._searched(parts, bounds, slack) if slack > 0 else None
        except OutOfWork:
            raise Refusal("too_large", "An opener leaves too many words together for the exact search") from None
        if rest is None:
            return None
        names = self._words.words
        return {names[at]: [names[self._guesses[column]], *rest.get(names[at], ())] for at in self._answers.tolist()}

    # Bounds

    def bounds(self, column: int, limit: int) -> tuple[list[Array], list[int]]:
        """Return an opener's parts, and a lower bound for each. They rise only until their total is at the limit."""
        clues = self._counter.column(column)
        parts = [part for part in _parts(clues) if part[0] != column]
        sizes = np.array(list(map(len, parts)), int)
        merits, enough = np.minimum(sizes + 1, self._top), len(self._answers) + 3 * sizes.sum() - limit
        coarse = self._by_shared_letters(column, clues)
        homes = coarse[[part[0] for part in parts]]
        shared = [(one, np.flatnonzero(homes == coarse[one[0]])) for one in _parts(coarse) if len(one) > _WORTH_SHARING]
        own = [(part, np.array([at])) for at, part in enumerate(parts) if len(part) > 2]
        for stage in (shared, own):
            if merits.sum() <= enough:
                break
            promises = [self._promise(rows, merits[covered]) for rows, covered in stage]
            for at in sorted(range(len(stage)), key=lambda at: -promises[at]):
                if merits.sum() > enough and (promises[at] or stage is own):
                    rows, covered = stage[at]
                    merits[covered] = np.minimum(merits[covered], self._merit(rows))
        return parts, (3 * sizes - merits).tolist()

    def _by_shared_letters(self, column: int, clues: Array) -> Array:
        """Return the clues with only the marks of the opener's commonest letters."""
        kept, letters = self._shared_letters(column), self._words.letters[self._guesses[column]].tolist()
        coarse = np.zeros_like(clues)
        for place in (place for place, letter in enumerate(letters) if letter in kept):
            coarse += clues // 3**place % 3 * 3**place
        return coarse

    def _promise(self, rows: Array, merits: Array) -> float:
        """Return roughly how far a scan would lower these merits, for each row that it reads."""
        if rows.tobytes() in self._merits:
            return np.inf
        likely = 2 * self._top ** (log(len(rows)) / log(len(self._answers)))
        return sum(merit - likely for merit in merits.tolist() if merit > likely) / len(rows)

    def _merit(self, rows: Array) -> int:
        if (merit := self._merits.get(key := rows.tobytes())) is None:
            counts = self._counter.count(rows.tolist())
            counts[rows] += 1
            if len(self._merits) == _REMEMBERED:
                self._merits.clear()
            merit = self._merits[key] = int(counts.max())
        return merit

    # The exact search

    def _searched(self, parts: list[Array], bounds: list[int], slack: int) -> Paths | None:
        """Return the parts' best strategies, unless they lie `slack` or more above their bounds.

        Each step goes to the part whose last step took the least work for what it gained.
        """
        budget, proofs = Budget(IMPOSSIBLE), dict[int, Proof]()
        waiting = [(float(len(part)), at) for at, part in enumerate(parts)]
        heapq.heapify(waiting)
        while waiting:
            _, at = heapq.heappop(waiting)
            if at not in proofs:
                proofs[at] = self._proof(parts[at], budget)
            before = budget.left
            raised, is_exact = proofs[at].raised(bounds[at], DEEPEST - 1, slack)
            gained, bounds[at] = raised - bounds[at], raised
            if (slack := slack - gained) <= 0:
                return None
            if not is_exact:
                heapq.heappush(waiting, ((before - budget.left) / gained, at))
        return {answer: path for proof in proofs.values() for answer, path in proof.paths(DEEPEST - 1).items()}

    def _proof(self, rows: Array, budget: Budget) -> Proof:
        others = np.ones(len(self._guesses), bool)
        others[rows] = False
        counter = self._counter.restricted(rows, np.concatenate([rows, np.flatnonzero(others)]))
        return Proof(self._words, self._answers[rows], self._guesses, NORMAL, budget, counter)


def _parts(clues: Array) -> list[Array]:
    """Return the rows that share each clue."""
    order = np.argsort(clues, kind="stable").astype(np.uint16)
    ends = [*(np.flatnonzero(np.diff(clues[order])) + 1).tolist(), len(order)]
    return [order[start:end] for start, end in zip([0, *ends], ends, strict=False)]
