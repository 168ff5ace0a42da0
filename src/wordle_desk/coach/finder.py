"""`find`: the words that match a pattern."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.language import OFFENSIVE, RAREST, Language
from ..words import wordlists
from .letters import commonest, vowels
from .pattern import read_pattern

SORTS = ("vowels", "common", "alphabet")


class Found(NamedTuple):
    words: list[str]
    commonest: list[str]  # a letter for each position


def find(language: Language, pattern_text: str, absent: str = "", sort: str = "vowels") -> Found:
    pattern = read_pattern(pattern_text, absent, language)
    length = len(pattern.fixed)
    answers = set(wordlists.answers(language, length))
    words, tiers = wordlists.words(language, length), wordlists.tiers(language, length)

    def rarity(word: str) -> tuple[int, bool, str]:
        return (
            min(tiers.get(word, RAREST), RAREST if word in answers else OFFENSIVE),
            word not in answers,
            word,
        )

    keys: dict[str, Callable[[str], Any]] = {
        "vowels": lambda word: ([-count for count in vowels(word)], rarity(word)),
        "common": rarity,
        "alphabet": str,
    }
    found = sorted(filter(pattern.matches, words.guesses), key=keys[sort])
    return Found(list(map(words.spelled, found)), commonest(found))
