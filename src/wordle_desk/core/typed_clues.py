"""Clues from a game played elsewhere: read as people write them, and checked against each other."""

from collections import Counter
from collections.abc import Sequence

from .clues import ABSENT, ELSEWHERE, RIGHT, Turn, revealed
from .language import upper
from .text import Phrase, Refusal, ordinal, quoted

LONGEST = 400
_MARKS = dict.fromkeys("g🟩🟧🟥", RIGHT) | dict.fromkeys("y🟨🟦🟡🟪", ELSEWHERE) | dict.fromkeys("-.bx_⬛⬜", ABSENT)


def read_clue(text: str) -> str:
    """Return a clue written as letters, dots or emoji as our marks."""
    signs = [sign for sign in text[:LONGEST].lower() if sign not in " \ufe0f\ufe0e"]
    marks = _MARKS | ({"🟦": ABSENT} if {"🟥", "🟡"} & set(signs) else {})  # Sutom's blue is absent
    for sign in signs:
        if sign not in marks:
            raise Refusal(
                "bad_clue", "{sign} is not a mark: use G (right), Y (elsewhere) and - (absent)", sign=quoted(sign)
            )
    return "".join(marks[sign] for sign in signs)


def check_turns(turns: Sequence[Turn]) -> None:
    """Refuse clues that no row of letters could earn, saying where they disagree."""
    if reason := _contradiction(turns):
        raise Refusal("contradiction", "Those clues contradict each other: {reason}", reason=reason)


def _contradiction(turns: Sequence[Turn]) -> Phrase | None:
    fixed: dict[int, str] = {}
    barred: set[tuple[int, str]] = set()
    least: Counter[str] = Counter()
    most: dict[str, int] = {}
    for guess, clue in turns:
        shown, greyed = Counter(revealed(guess, clue)), set()
        least |= shown
        for at, (letter, mark) in enumerate(zip(guess, clue, strict=True)):
            if mark != RIGHT:
                barred.add((at, letter))
            elif fixed.setdefault(at, letter) != letter:
                return Phrase(
                    "the {nth} letter can't be both {other} and {letter}", other=upper(fixed[at]), **_tile(at, letter)
                )
            if mark == ELSEWHERE and letter in greyed:
                return Phrase(
                    "in {word}, a yellow {letter} can't come after a grey one", word=upper(guess), letter=upper(letter)
                )
            if mark == ABSENT:
                greyed.add(letter)
                most[letter] = min(shown[letter], most.get(letter, len(guess)))
    least |= Counter(fixed.values())
    length = len(turns[0][0]) if turns else 0
    for at, letter in barred & fixed.items():
        return Phrase("the {nth} letter both is and isn't {letter}", **_tile(at, letter))
    for letter, copies in least.items():
        if copies > most.get(letter, copies):
            allowed = most[letter] or Phrase("none")
            return Phrase(
                "one shows {n} of {letter} and another allows {allowed}",
                n=copies,
                letter=upper(letter),
                allowed=allowed,
            )
        if copies > sum(fixed.get(at, letter) == letter and (at, letter) not in barred for at in range(length)):
            return Phrase("no place is left for {letter}", letter=upper(letter))
    if least.total() > length:
        return Phrase("they need {n} letters in a word of {length}", n=least.total(), length=length)
    return None


def _tile(at: int, letter: str) -> dict[str, object]:
    return {"n": at + 1, "nth": ordinal(at + 1), "letter": upper(letter)}
