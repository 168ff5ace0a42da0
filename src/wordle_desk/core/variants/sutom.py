"""Sutom: longer words, whose first letter is given."""

from ..text import Phrase
from .variant import GUESS_THE_WORD, Variant

SUTOM = Variant(
    "sutom",
    "Sutom",
    lang="fr",
    lengths=(6, 7, 8, 9),
    gives_first_letter=True,
    emoji={"G": "🟥", "Y": "🟡", "-": "🟦"},
    colours={"G": "red", "Y": "gold", "-": "blue"},
    round_marks="Y",
    summary=Phrase("longer words, first letter given"),
    nicknames="motus tusmo lingo",
    rules=(
        GUESS_THE_WORD,
        Phrase(
            "The first letter is given, and every guess begins with it. Letters you have found show on the next row."
        ),
    ),
)
