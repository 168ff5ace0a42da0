"""Words as arrays, and the clues of many guesses against many answers at once.

A letter's share of a clue depends only on where it stands in the guess and in the answer: two bit masks.
So a clue, as a number in base 3, is a sum of table look-ups, one for each distinct letter of the answer.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.clues import ABSENT, ELSEWHERE, RIGHT, Turn, revealed
from ..core.hard_mode import HARD, ULTRA

Array = NDArray[Any]
Demand = tuple[str, int, int]  # a letter, the mask of the places that it must have, and its least number of copies
_WORTH_THINNING = 30  # candidates
_DIGITS = ABSENT + ELSEWHERE + RIGHT


def code_of(clue: str) -> int:
    return sum(_DIGITS.index(mark) * int(3**at) for at, mark in enumerate(clue))


@cache
def clue_of(code: int, length: int) -> str:
    return "".join(_DIGITS[code // int(3**at) % 3] for at in range(length))


def demands(turn: Turn) -> list[Demand]:
    """Return what hard mode asks of later guesses, for each letter that the turn revealed."""
    (guess, clue), letters = turn, revealed(*turn)
    return [
        (
            letter,
            sum(1 << at for at, other in enumerate(guess) if other == letter and clue[at] == RIGHT),
            letters.count(letter),
        )
        for letter in dict.fromkeys(letters)
    ]


@cache
def _shares(in_answer: int, length: int) -> Array:
    """Return a letter's share of the clue, for each mask that it could have in a guess."""
    in_guess = np.arange(1 << length)
    spare = np.bitwise_count(in_answer & ~in_guess).astype(int)
    share = np.zeros(1 << length, int)
    for at in range(length):
        guessed = in_guess >> at & 1
        if in_answer >> at & 1:
            share += 2 * 3**at * guessed
        else:
            share += 3**at * (guessed & (spare > 0))
            spare -= guessed
    return share.astype(np.min_scalar_type(3**length - 1))


class WordArray:
    """Words of one length. Everything else names them by their index here."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words, self.length = words, len(words[0])
        self.all = np.arange(len(words))
        points = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        present = np.bincount(points) > 0
        self.alphabet = {chr(point): at for at, point in enumerate(np.flatnonzero(present).tolist())}
        self.letters = (np.cumsum(present) - 1)[points].reshape(-1, self.length)
        self.masks = np.zeros((len(self.alphabet), len(words)), np.uint16)  # by letter and word
        for at in range(self.length):
            self.masks[self.letters[:, at], self.all] |= 1 << at
        # Each letter's mask at its first place in the word, and 0 at its repeats.
        own = self.masks[self.letters, self.all[:, None]]
        self.first_masks = np.where(own & ((1 << np.arange(self.length)) - 1), 0, own)

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.words)}

    def clues(self, answers: Array, guesses: Array) -> Array:
        """Return the clue codes: a row for each answer, a column for each guess."""
        masks = self.first_masks[answers]
        keys = np.where(masks, self.letters[answers] << self.length | masks, 0)
        distinct = np.flatnonzero(np.bincount(keys.ravel()))
        rows = np.empty((len(distinct), len(guesses)), _shares(0, self.length).dtype)
        letter, in_guesses = -1, guesses
        for row, key in zip(rows, distinct.tolist(), strict=True):
            if key >> self.length != letter:
                letter = key >> self.length
                in_guesses = self.masks[letter].take(guesses).astype(np.intp)
            _shares(key & (1 << self.length) - 1, self.length).take(in_guesses, out=row, mode="wrap")
        which = np.searchsorted(distinct, keys)
        clues: Array = rows[which[:, 0]]
        for at in range(1, self.length):
            clues += rows[which[:, at]]
        return clues

    def _masks_of(self, letter: str, among: Array) -> Array:
        return self.masks[self.alphabet[letter]].take(among) if letter in self.alphabet else np.zeros_like(among)

    def fitting(self, among: Array, turn: Turn) -> Array:
        """Return those words that, as the answer, would give the turn's clue. Its guess may be any letters."""
        return among.compress(self.against(turn[0], among) == code_of(turn[1]))

    def against(self, guess: str, answers: Array) -> Array:
        """Return one guess's clue code for each answer."""
        codes = np.zeros(len(answers), int)
        for letter in set(guess):
            in_guess = sum(1 << at for at, other in enumerate(guess) if other == letter)
            masks = self._masks_of(letter, answers)
            shares = np.zeros(1 << self.length, int)
            for mask in np.flatnonzero(np.bincount(masks)).tolist():
                shares[mask] = _shares(mask, self.length)[in_guess]
            codes += shares[masks]
        return codes

    def groups(self, guess: str, candidates: Array) -> dict[str, Array]:
        """Return the candidates by the clue that a guess would earn, the largest group first."""
        codes = self.against(guess, candidates)
        order = np.argsort(codes, kind="stable")
        found, starts = np.unique(codes[order], return_index=True)
        groups = zip(found.tolist(), np.split(candidates[order], starts[1:]), strict=True)
        return {clue_of(code, self.length): group for code, group in sorted(groups, key=lambda one: -len(one[1]))}

    def meeting(self, among: Array, demand: Demand) -> Array:
        """Return whether each of these words meets one of hard mode's demands."""
        letter, greens, copies = demand
        masks = self._masks_of(letter, among)
        met: Array = (masks & greens == greens) & (np.bitwise_count(masks) >= copies)
        return met

    def allowed(self, among: Array, turn: Turn, mode: str) -> Array:
        """Return those words that the mode lets a player guess after the turn."""
        if mode == ULTRA:
            return self.fitting(among, turn)
        if mode == HARD:
            for demand in demands(turn):
                among = among[self.meeting(among, demand)]
        return among

    def distinct(self, guesses: Array, candidates: Array, mode: str) -> Array:
        """Return the first of any guesses that differ only in letters that no candidate has, and so tell the same."""
        if mode == ULTRA or len(candidates) < _WORTH_THINNING:  # where those letters decide what may follow
            return guesses
        is_used = np.bincount(self.letters[candidates].ravel(), minlength=len(self.alphabet)) > 0
        digits, base = np.cumsum(is_used) * is_used, int(is_used.sum()) + 1
        if base**self.length >= 2**63:
            return guesses
        keys = digits[self.letters[guesses]] @ base ** np.arange(self.length, dtype=np.int64)
        return guesses[np.sort(np.unique(keys, return_index=True)[1])]

    def promising(self, guesses: Array, candidates: Array, weights: Array, count: int) -> Array:
        """Return the `count` guesses whose letters best split the candidates, a cheap stand-in for scoring them."""
        if len(guesses) <= count:
            return guesses
        chances = weights / weights.sum()
        letters, size = self.letters[candidates], len(self.alphabet)
        here = np.array([np.bincount(column, chances, size) for column in letters.T])
        anywhere = np.bincount(letters.ravel(), ((self.first_masks[candidates] > 0) * chances[:, None]).ravel(), size)
        first = entropy_terms(here) + entropy_terms(anywhere - here) + entropy_terms(1 - anywhere)
        repeat = entropy_terms(here) + entropy_terms(1 - here)
        places, chosen = np.arange(self.length), self.letters[guesses]
        bits = np.where(self.first_masks[guesses], first[places, chosen], repeat[places, chosen]).sum(axis=1)
        return guesses[np.sort(np.argsort(-bits, kind="stable")[:count])]


def entropy_terms(chances: Array) -> Array:
    terms: Array = -chances * np.log2(np.maximum(chances, 1e-300))
    return terms
