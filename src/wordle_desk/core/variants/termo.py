"""Termo, and its games of two and four boards."""

from ..text import Phrase
from .variant import GUESS_THE_WORD, Variant

_SEVERAL = (
    Phrase("Find {boards} words in {tries} tries. Each guess plays on every board that is still open."),
    Phrase("Each key is split as the boards are, and shows its mark on each."),
)

TERMO = Variant(
    "termo",
    "Termo",
    lang="pt",
    nicknames="term.ooo",
    rules=(GUESS_THE_WORD, Phrase("Accents fill themselves in.")),
)
DUETO = Variant(
    "dueto",
    "Dueto",
    lang="pt",
    boards=2,
    tries=7,
    rules=_SEVERAL,
    summary=Phrase("two words at once"),
    nicknames="dordle duet double 2 boards",
)
QUARTETO = Variant(
    "quarteto",
    "Quarteto",
    lang="pt",
    boards=4,
    tries=9,
    rules=_SEVERAL,
    summary=Phrase("four words at once"),
    nicknames="quordle quartet 4 boards",
)
