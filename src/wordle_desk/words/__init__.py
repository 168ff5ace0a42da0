"""Language folders, built in or the user's own. A list is read only when it is played."""

from .catalogues import translated, translator
from .contents import (
    answers,
    daily_lengths,
    definition,
    edition,
    familiar,
    fingerprint,
    listed,
    replacements,
    scheduled,
    tiers,
    words,
)
from .folders import LARGEST, codes, folder, is_built_in, language, languages, own_codes

__all__ = [
    "LARGEST", "answers", "codes", "daily_lengths", "definition", "edition", "familiar", "fingerprint", "folder",
    "is_built_in", "language", "languages", "listed", "own_codes", "replacements", "scheduled", "tiers", "translated",
    "translator", "words",
]  # fmt: skip
