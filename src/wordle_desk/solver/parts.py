"""How many parts each guess splits some candidates into. The exact search spends most of its time here."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from .cores import Crew
from .matrix import Array, WordArray

_FEW = 10  # up to this many rows, comparing each pair is quicker than the bitsets
_NARROW = 1000  # up to this many columns, copying the rows costs less than a call for each
_BITS = 64
_CHUNK = 256  # columns that are numbered at a time
_SAMPLE = 100  # guesses, from which the size of a table is judged


def count_by_pairs(clues: Array) -> Array:
    """Return how many different clues each column holds, for a few rows."""
    parts = np.ones(clues.shape[1], np.uint8)
    for at in range(1, len(clues)):
        parts += np.logical_and.reduce(clues[:at] != clues[at]).view(np.uint8)
    return parts


def numbered(clues: Array) -> Array:
    """Return the matrix with a small number for each clue: the same within a column just where the clues are."""
    if len(clues) <= _BITS:
        return _numbered_by_rows(clues)
    number = _numbered_by_table if clues.dtype == np.uint8 else _numbered_by_sorting
    return np.hstack([number(clues[:, start : start + _CHUNK]) for start in range(0, clues.shape[1], _CHUNK)])


def _numbered_by_rows(clues: Array) -> Array:
    """A clue's number is the last row that has it."""
    numbers = np.zeros(clues.shape, np.uint8)
    for at in range(1, len(clues)):
        is_same = (clues[: at + 1] == clues[at]).view(np.uint8)
        is_same *= np.uint8(at)
        np.maximum(numbers[: at + 1], is_same, out=numbers[: at + 1])
    return numbers


def _numbered_by_table(clues: Array) -> Array:
    """A clue's number is how many lower ones its column has."""
    places = clues * np.intp(_CHUNK) + np.arange(clues.shape[1])
    seen = np.zeros((256, _CHUNK), np.uint8)
    seen.ravel()[places] = 1
    # Eight columns are summed as one number. No sum passes 243, so none carries into the next.
    numbers: Array = np.cumsum(seen.view(np.uint64), axis=0).view(np.uint8).take(places) - np.uint8(1)
    return numbers


def _numbered_by_sorting(clues: Array) -> Array:
    """The same, for words too long for a table of all clues."""
    order = np.argsort(clues, axis=0, kind="stable")
    ordered, ranks = np.take_along_axis(clues, order, axis=0), np.zeros(clues.shape, np.uint16)
    np.cumsum(ordered[1:] != ordered[:-1], axis=0, out=ranks[1:])
    numbers = np.empty_like(ranks)
    np.put_along_axis(numbers, order, ranks, axis=0)
    return numbers


def bytes_needed(words: WordArray, candidates: Array, guesses: Array) -> int:
    """Return about how much memory a counter would take at its peak, without making it."""
    sample = words.clues(candidates, guesses[:: max(1, len(guesses) // _SAMPLE)])
    bitsets = (numbered(sample).max(axis=0) // _BITS + 1).mean()
    return int(len(candidates) * len(guesses) * (8 * bitsets + (2 + bitsets) * sample.itemsize))


class PartCounter:
    """Holds a matrix of clues: a row for each candidate, a column for each guess."""

    def __init__(self, clues: Array) -> None:
        self.clues = clues

    def share_with(self, crew: Crew) -> None:
        """Make the bitsets now, and put them and the clues where the crew's workers can read them."""
        self._bitsets = self._made_in(crew.array)
        clues, self.clues = self.clues, crew.array(self.clues.shape, self.clues.dtype)
        self.clues[:] = clues

    @cached_property
    def _bitsets(self) -> tuple[Array, list[Array]]:
        return self._made_in(np.empty)

    def _made_in(self, new_array: Callable[..., Array]) -> tuple[Array, list[Array]]:
        """Return each clue as a bit of its own in its column, so that the parts of some rows are the bits of their OR.

        A guess with more than 64 clues has further columns at the right: the second value says whose they are.
        """
        numbers = numbered(self.clues)
        most = numbers.max(axis=0)
        owners = [np.flatnonzero(most >= first) for first in range(_BITS, int(most.max()) + 1, _BITS)]
        further = (numbers[:, columns] - numbers.dtype.type(_BITS * at) for at, columns in enumerate(owners, 1))
        # A shift by 64 or more, as of a number that belongs to another column, gives 0.
        shifts = np.hstack([numbers, *further])
        return np.left_shift(np.uint64(1), shifts, dtype=np.uint64, out=new_array(shifts.shape, np.uint64)), owners

    def column(self, guess: int) -> Array:
        return np.ascontiguousarray(self.clues[:, guess])

    def block(self, rows: Array, columns: Array) -> Array:
        return np.asarray(self.clues[np.ix_(rows, columns)])

    def restricted(self, rows: Array, columns: Array) -> "PartCounter":
        """Return a counter for these rows and columns, which shares this one's bitsets."""
        return _Restricted(self, rows, columns)

    def count(self, rows: Sequence[int], columns: Array | None = None) -> Array:
        """Return the number of parts for each guess, or for only these."""
        width = self.clues.shape[1]
        if columns is not None and len(rows) * len(columns) < 3 * width and len(rows) < 40:
            return count_by_pairs(self.clues.take(rows, axis=0).take(columns, axis=1))
        parts = count_by_pairs(self.clues.take(rows, axis=0)) if len(rows) <= _FEW else self._count_by_bits(rows)
        return parts if columns is None else parts.take(columns)

    def _count_by_bits(self, rows: Sequence[int]) -> Array:
        bits, owners = self._bitsets
        if bits.shape[1] <= _NARROW:
            seen = np.bitwise_or.reduce(bits.take(rows, axis=0))
        else:
            seen = bits[rows[0]] | bits[rows[1]]
            for row in rows[2:]:
                seen |= bits[row]
        counts, start = np.bitwise_count(seen), self.clues.shape[1]
        parts: Array = counts[:start] if len(rows) < 255 else counts[:start].astype(np.uint16)
        for columns in owners:
            parts[columns] += counts[start : start + len(columns)]
            start += len(columns)
        return parts


class _Restricted(PartCounter):
    def __init__(self, whole: PartCounter, rows: Array, columns: Array) -> None:
        self._whole, self._rows, self._columns = whole, rows, columns

    def column(self, guess: int) -> Array:
        return self._whole.clues[:, self._columns[guess]][self._rows]

    def block(self, rows: Array, columns: Array) -> Array:
        return self._whole.block(self._rows[rows], self._columns[columns])

    def count(self, rows: Sequence[int], columns: Array | None = None) -> Array:
        counts = self._whole.count(self._rows.take(rows).tolist())
        return counts.take(self._columns if columns is None else self._columns[columns])
