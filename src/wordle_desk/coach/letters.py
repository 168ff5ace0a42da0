"""Counting the letters of words."""

from collections import Counter
from collections.abc import Iterable

_VOWELS = "aeiouäöü"


def vowels(word: str) -> tuple[int, int]:
    """Return how many vowels the word has, and how many different ones."""
    found = [letter for letter in word if letter in _VOWELS]
    return len(found), len(set(found))


def commonest(words: Iterable[str]) -> list[str]:
    """Return the commonest letter at each position."""
    return [Counter(column).most_common(1)[0][0] for column in zip(*words, strict=True)]
