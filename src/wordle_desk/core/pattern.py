"""What a player knows about a word: a pattern for `find`, or guesses and clues typed for `hint`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .clues import ABSENT, ELSEWHERE, RIGHT, Turn, revealed
from .language import LENGTHS, Language, upper
from .text import Refusal, counted, ordinal, quoted

LONGEST = 400
_VOWELS = "aeiouäöü"
_MARKS = dict.fromkeys("g🟩🟧🟥", RIGHT) | dict.fromkeys("y🟨🟦🟡🟪", ELSEWHERE) | dict.fromkeys("-.bx_⬛⬜", ABSENT)


class Pattern(NamedTuple):
    fixed: Sequence[str]  # a letter or "" for each position
    not_here: Sequence[str]  # for each position, letters that are in the word but not there
    absent: str  # letters that have no copies beyond those the pattern shows

    def matches(self, word: str) -> bool:
        for letter, fixed, not_here in zip(word, self.fixed, self.not_here, strict=True):
            if letter in not_here or fixed not in ("", letter):
                return False
        present = "".join(self.not_here)
        return all(letter in word for letter in present) and all(
            # A letter that is fixed and also elsewhere may be one copy or two: the pattern can't say.
            word.count(letter) <= self.fixed.count(letter) + (letter in present)
            for letter in self.absent
        )


def read_pattern(text: str, absent: str, language: Language) -> Pattern:
    """Return the pattern written like `.[^ri].er`."""
    if len(text) + len(absent) > LONGEST:
        raise Refusal("bad_pattern", f"A pattern can't be longer than {LONGEST} characters")

    def letters(written: str) -> str:
        for letter in written:
            if letter not in language.alphabet:
                advice = "write a letter, . or [^letters] for each place"
                raise Refusal("bad_pattern", f"{quoted(letter)} is no letter of {language.name}: {advice}")
        return written

    fixed, not_here, rest = [], [], language.fold(text.strip())
    while rest:
        if rest[0] == "[":
            inside, closed, rest = rest[1:].partition("]")
            if not closed or not inside.startswith("^") or inside == "^":
                raise Refusal("bad_pattern", "Brackets hold ^ and the letters that are elsewhere, as in [^ri]")
            fixed.append("")
            not_here.append(letters(inside[1:]))
        else:
            fixed.append("" if rest[0] in "._?" else letters(rest[0]))
            not_here.append("")
            rest = rest[1:]
    if len(fixed) not in LENGTHS:
        raise Refusal("bad_pattern", f"The pattern has {counted(len(fixed), 'place')}, and a word has 4 to 11")
    return Pattern(fixed, not_here, letters("".join(language.fold(absent).replace(",", " ").split())))


def vowels(word: str) -> tuple[int, int]:
    """Return how many vowels the word has, and how many different ones."""
    found = [letter for letter in word if letter in _VOWELS]
    return len(found), len(set(found))


def commonest(words: Iterable[str]) -> list[str]:
    """Return the commonest letter at each position."""
    return [Counter(column).most_common(1)[0][0] for column in zip(*words, strict=True)]


def read_clue(text: str) -> str:
    """Return a clue written as letters, dots or emoji as our marks."""
    signs = [sign for sign in text[:LONGEST].lower() if sign not in " \ufe0f\ufe0e"]
    marks = _MARKS | ({"🟦": ABSENT} if {"🟥", "🟡"} & set(signs) else {})  # Sutom's blue is absent
    for sign in signs:
        if sign not in marks:
            raise Refusal("bad_clue", f"{quoted(sign)} is no mark: use G (right), Y (elsewhere) and - (absent)")
    return "".join(marks[sign] for sign in signs)


def check_turns(turns: Sequence[Turn]) -> None:
    """Refuse clues that no row of letters could earn, saying where they disagree."""

    def clash(reason: str) -> Refusal:
        return Refusal("contradiction", f"Those clues contradict each other: {reason}")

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
                raise clash(f"the {ordinal(at + 1)} letter can't be both {upper(fixed[at])} and {upper(letter)}")
            if mark == ELSEWHERE and letter in greyed:
                raise clash(f"in {upper(guess)}, a yellow {upper(letter)} can't come after a grey one")
            if mark == ABSENT:
                greyed.add(letter)
                most[letter] = min(shown[letter], most.get(letter, len(guess)))
    least |= Counter(fixed.values())
    length = len(turns[0][0]) if turns else 0
    for at, letter in barred & fixed.items():
        raise clash(f"the {ordinal(at + 1)} letter both is and isn't {upper(letter)}")
    for letter, copies in least.items():
        if copies > most.get(letter, copies):
            raise clash(f"one shows {copies} of {upper(letter)} and another allows {most[letter] or 'none'}")
        if copies > sum(fixed.get(at, letter) == letter and (at, letter) not in barred for at in range(length)):
            raise clash(f"no place is left for {upper(letter)}")
    if least.total() > length:
        raise clash(f"they need {least.total()} letters in a word of {length}")
