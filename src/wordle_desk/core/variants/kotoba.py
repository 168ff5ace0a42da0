"""Kotoba: four kana, with clues for sounds that are close."""

from ..clues import ABSENT, CONSONANT, ELSEWHERE, NEAR, RIGHT, VOWEL
from ..text import Phrase
from .variant import GUESS_THE_WORD, Variant


def score(guess: str, answer: str) -> str:
    from ..kana import base, place  # its tables are built only when this game is played

    unmatched = [wanted for kana, wanted in zip(guess, answer, strict=True) if kana != wanted]

    def mark(kana: str, wanted: str) -> str:
        if kana == wanted:
            return RIGHT
        if base(kana) == base(wanted):
            return NEAR
        if kana in unmatched:
            unmatched.remove(kana)
            return ELSEWHERE
        ours, theirs = place(kana), place(wanted)
        if not ours or not theirs:
            return ABSENT
        return CONSONANT if ours[0] == theirs[0] else VOWEL if ours[1] == theirs[1] else ABSENT

    return "".join(map(mark, guess, answer))


def compose(text: str) -> tuple[str, str]:
    from .. import kana

    return kana.compose(text)


KOTOBA = Variant(
    "kotoba",
    "Kotoba",
    lang="ja",
    script="kana",
    tries=12,
    compose=compose,
    score=score,
    emoji={"G": "🟩", "N": "🟢", "Y": "🟨", "C": "↕️", "V": "↔️", "-": "⬛"},
    round_marks="N",
    summary=Phrase("four kana"),
    nicknames="japanese hiragana kotobade asobou",
    rules=(
        GUESS_THE_WORD,
        Phrase("Type romaji or kana. Small kana and ー fill a tile each."),
    ),
)
