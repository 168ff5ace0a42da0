"""Termo, and its games of two and four boards."""

from ..text import Phrase
from .variant import GUESS_THE_WORD, Variant

_SEVERAL = (
    Phrase("Find {boards} words in {tries} tries. Each guess plays on every board that is still open."),
    Phrase("Each key shows its mark on every board, from left to right."),
)

TERMO = Variant(
    "termo",
    "Termo",
    lang="pt",
    rules=(GUESS_THE_WORD, Phrase("Accents fill themselves in.")),
)
DUETO = Variant("dueto", "Dueto", lang="pt", boards=2, tries=7, rules=_SEVERAL)
QUARTETO = Variant("quarteto", "Quarteto", lang="pt", boards=4, tries=9, rules=_SEVERAL)
