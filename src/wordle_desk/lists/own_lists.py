"""A list of the player's own words, and what makes one sound."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..core import orthography
from ..core.language import LENGTHS, is_language_code, lower
from ..core.text import Refusal, quoted
from ..words import folders

MOST_LETTERS = 120
# Windows can't make a folder of the first names, and the others mean something else in a share text or setting.
_RESERVED = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}
_RESERVED |= {"archive", "practice", "challenge", "auto"}
_LATER_BUILT_IN = re.compile(r"[a-z]{2}-[a-z]{2}")  # such as nl-nl, so that a new language takes nobody's name


class OwnList(NamedTuple):
    name: str
    answers: list[str]
    guesses: list[str]  # accepted as well
    start: int | None = None  # if set, the answers are played in order from this puzzle number
    spelling: Sequence[str] = ()  # of `orthography.RULES`

    def __repr__(self) -> str:
        return f"<OwnList {self.name}: {len(self.answers)} answers>"

    def check(self) -> None:
        check_name(self.name)
        words = self.answers + self.guesses
        lengths = set(map(len, words))
        if not self.answers or len(lengths) != 1 or lengths.pop() not in LENGTHS:
            raise Refusal("bad_file", "The list {name} needs answers, all of one length from 4 to 11", name=self.name)
        if not all(word.isalpha() and word == lower(word) for word in words):
            raise Refusal("bad_file", "The list {name} holds something that is not a lower-case word", name=self.name)
        if not set(self.spelling) <= set(orthography.RULES):
            raise Refusal("bad_file", "The list {name} has a rule of spelling that we don't know", name=self.name)
        if len(set(orthography.plain(self.spelling).fold("".join(words)))) > MOST_LETTERS:
            raise Refusal(
                "bad_file", "The list {name} needs a keyboard of more than {n} letters", name=self.name, n=MOST_LETTERS
            )


def check_name(name: str) -> None:
    if not is_language_code(name):
        raise Refusal(
            "bad_name",
            "{name} can't name a list: use up to 32 of a to z, digits, - and _, beginning with a letter",
            name=quoted(name),
        )
    if folders.is_built_in(name) or name in _RESERVED or _LATER_BUILT_IN.fullmatch(name):
        raise Refusal("bad_name", "{name} is a built-in language or a reserved name: choose another", name=quoted(name))
