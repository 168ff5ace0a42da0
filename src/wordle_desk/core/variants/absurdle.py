"""Absurdle: the host has no answer, and concedes as little as it can."""

from collections import defaultdict
from collections.abc import Sequence

from ..clues import ELSEWHERE, RIGHT, Turn, score
from ..text import Phrase
from .variant import Variant

_RANKS = str.maketrans("-YG", "012")


def dodge(guess: str, turns: Sequence[Turn], answers: Sequence[str]) -> str:
    """Return a candidate from the largest group that the guess leaves.

    Any of them would have earned every clue so far, so the game can treat it as its answer.
    """
    candidates, groups = answers, defaultdict(list)
    for earlier, earned in dict.fromkeys(turns):  # a repeated word sifts nothing more
        candidates = [word for word in candidates if score(earlier, word) == earned]
    for word in candidates:
        groups[score(guess, word)].append(word)
    clue = min(
        groups,
        key=lambda clue: (
            -len(groups[clue]),
            clue.count(RIGHT),
            clue.count(ELSEWHERE),
            clue.translate(_RANKS),
        ),
    )
    return groups[clue][0]


ABSURDLE = Variant(
    "absurdle",
    "Absurdle",
    tries=None,
    daily=False,
    dodge=dodge,
    summary=Phrase("the word dodges you"),
    nicknames="evil adversarial endless",
    rules=(
        Phrase("There is no answer yet: each guess earns the clue that leaves the most words. Corner the last one."),
    ),
)
