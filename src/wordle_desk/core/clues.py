"""A guess earns a clue: one mark a letter."""

from collections.abc import Iterable

from .text import Phrase

RIGHT, NEAR, ELSEWHERE, CONSONANT, VOWEL, ABSENT = "GNYCV-"
MARK_NAMES = {
    RIGHT: Phrase("correct"),
    NEAR: Phrase("near"),
    ELSEWHERE: Phrase("elsewhere"),
    CONSONANT: Phrase("same consonant"),
    VOWEL: Phrase("same vowel"),
    ABSENT: Phrase("absent"),
}
_BEST_FIRST = "".join(MARK_NAMES)

Turn = tuple[str, str]  # a guess and its clue


def score(guess: str, answer: str) -> str:
    """Return the standard clue: greens first, then yellows from the left while unmatched copies last."""
    unmatched = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    clue = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            clue += RIGHT
        elif letter in unmatched:
            unmatched.remove(letter)
            clue += ELSEWHERE
        else:
            clue += ABSENT
    return clue


def is_solved(clue: str) -> bool:
    return not clue.strip(RIGHT)


def key_marks(turns: Iterable[Turn]) -> dict[str, str]:
    """Return the best mark that each letter has had."""
    best: dict[str, str] = {}
    for guess, clue in turns:
        for letter, mark in zip(guess, clue, strict=True):
            best[letter] = min(mark, best.get(letter, ABSENT), key=_BEST_FIRST.index)
    return best


def placed(turns: Iterable[Turn]) -> dict[int, str]:
    """Return the letters that have been marked right, by position."""
    return {at: guess[at] for guess, clue in turns for at, mark in enumerate(clue) if mark == RIGHT}


def revealed(guess: str, clue: str) -> list[str]:
    """Return the letters that the clue shows to be in the answer, once for each copy."""
    return [letter for letter, mark in zip(guess, clue, strict=True) if mark in (RIGHT, ELSEWHERE)]
