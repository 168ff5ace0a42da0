"""Termo, and its games of two and four boards."""

from .variant import Variant

_SEVERAL = (
    "Find {boards} words in {tries} tries. Each guess plays on every board that is still open.",
    "Each key shows its mark on every board, from left to right.",
)

TERMO = Variant(
    "termo",
    "Termo",
    lang="pt",
    rules=("Guess the word in {tries} tries. Each guess must be a real word.", "Accents fill themselves in."),
)
DUETO = Variant("dueto", "Dueto", lang="pt", boards=2, tries=7, rules=_SEVERAL)
QUARTETO = Variant("quarteto", "Quarteto", lang="pt", boards=4, tries=9, rules=_SEVERAL)
