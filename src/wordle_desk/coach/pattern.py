"""A pattern for `find`: what a player knows about a word."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.language import LENGTHS, Language
from ..core.text import Refusal, quoted
from ..core.typed_clues import LONGEST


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
        raise Refusal("bad_pattern", "A pattern can't be longer than {n} characters", n=LONGEST)

    def letters(written: str) -> str:
        for letter in written:
            if letter not in language.alphabet:
                raise Refusal(
                    "bad_pattern",
                    "{letter} is no letter of {name}: write a letter, . or [^letters] for each place",
                    letter=quoted(letter),
                    name=language.name,
                )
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
        raise Refusal("bad_pattern", "The pattern has {n} {n:place|places}, and a word has 4 to 11", n=len(fixed))
    return Pattern(fixed, not_here, letters("".join(language.fold(absent).replace(",", " ").split())))
