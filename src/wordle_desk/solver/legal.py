"""The guesses that hard or ultra mode still allows, as the bits of an integer: cheap to narrow, and to use as a key."""

import numpy as np

from ..core.hard_mode import HARD, NORMAL
from .matrix import Array, Demand, WordArray, clue_of, demands

ANY = -1  # every bit


class Legal:
    """Bit i stands for `guesses[i]`, and a guess is named by its bit."""

    def __init__(self, words: WordArray, guesses: Array, mode: str) -> None:
        self._words, self._guesses, self._mode = words, guesses, mode
        self._by_turn: dict[tuple[int, int], int] = {}
        self._by_demand: dict[Demand, int] = {}

    def after(self, legal: int, guess: int, clue: int) -> int:
        if self._mode == NORMAL:
            return ANY
        if (guess, clue) not in self._by_turn:
            self._by_turn[guess, clue] = self._allowed_by(self._words.words[self._guesses[guess]], clue)
        return legal & self._by_turn[guess, clue]

    def _allowed_by(self, word: str, clue: int) -> int:
        if self._mode != HARD:
            return _as_bits(self._words.against(word, self._guesses) == clue)
        allowed = (1 << len(self._guesses)) - 1
        for demand in demands((word, clue_of(clue, self._words.length))):
            if demand not in self._by_demand:
                self._by_demand[demand] = _as_bits(self._words.meeting(self._guesses, demand))
            allowed &= self._by_demand[demand]
        return allowed

    def listed(self, legal: int) -> Array | None:
        """Return the bits that are set, or None for all."""
        if legal == ANY:
            return None
        packed = np.frombuffer(legal.to_bytes(-(-len(self._guesses) // 8), "little"), np.uint8)
        return np.unpackbits(packed, bitorder="little").view(bool).nonzero()[0]


def _as_bits(truths: Array) -> int:
    return int.from_bytes(np.packbits(truths, bitorder="little").tobytes(), "little")
