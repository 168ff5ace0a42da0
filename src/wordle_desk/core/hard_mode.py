"""Hard and ultra mode: which guesses the earlier clues still allow."""

from collections.abc import Callable, Sequence

from .clues import ABSENT, ELSEWHERE, RIGHT, Turn, placed, revealed, score
from .language import upper
from .text import Refusal, ordinal, quoted

NORMAL, HARD, ULTRA = MODES = ("normal", "hard", "ultra")


def require_known(mode: str) -> None:
    if mode not in MODES:
        raise Refusal("bad_mode", "There is no mode {name}. Try: {known}", name=quoted(mode), known=", ".join(MODES))


def check(guess: str, turns: Sequence[Turn], mode: str, scorer: Callable[[str, str], str] = score) -> None:
    """Refuse a guess that the mode forbids, naming the first broken rule."""
    if mode == NORMAL:
        return
    for at, letter in sorted(placed(turns).items()):
        if guess[at] != letter:
            raise _broken("{nth} letter must be {letter}", letter, at + 1)
    for earlier, clue in turns:
        letters = revealed(earlier, clue)
        for letter in letters:
            if letter not in guess:
                raise _broken("Guess must contain {letter}", letter)
            if guess.count(letter) < letters.count(letter):
                raise _broken("Guess must contain {letter} {n} times", letter, letters.count(letter))
    if mode == ULTRA:
        for earlier, clue in turns:
            if scorer(earlier, guess) != clue:
                raise _misfit(guess, earlier, clue)


def _misfit(guess: str, earlier: str, clue: str) -> Refusal:
    """Return why a guess that hard mode allows is still no candidate."""
    letters = revealed(earlier, clue)
    for at, (letter, mark) in enumerate(zip(earlier, clue, strict=True)):
        if mark == ABSENT and guess.count(letter) > letters.count(letter):
            return _broken(
                "Too many copies of {letter}" if letter in letters else "Guess can't contain {letter}", letter
            )
        if mark != RIGHT and guess[at] == letter and (mark == ELSEWHERE or letter in letters):
            return _broken("{nth} letter can't be {letter}", letter, at + 1)
    return Refusal("hard_mode", "Guess doesn't fit the clue for {word}", word=upper(earlier))


def _broken(template: str, letter: str, n: int = 0) -> Refusal:
    return Refusal("hard_mode", template, letter=upper(letter), n=n, nth=ordinal(n))
