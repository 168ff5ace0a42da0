"""Sutom: longer words, whose first letter is given."""

from .variant import Variant

SUTOM = Variant(
    "sutom",
    "Sutom",
    lang="fr",
    lengths=(6, 7, 8, 9),
    gives_first_letter=True,
    emoji={"G": "🟥", "Y": "🟡", "-": "🟦"},
    colours={"G": "red", "Y": "gold", "-": "blue"},
    round_marks="Y",
    rules=(
        "Guess the word in {tries} tries. Each guess must be a real word.",
        "The first letter is given, and every guess begins with it. Letters you have found show on the next row.",
    ),
)
