"""Other people's text, made safe to show."""

import re
import unicodedata

# Control characters, lone surrogates, and the marks that reorder or hide what follows them.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"


def printable(text: str) -> str:
    """Return the text on one line, with nothing in it that a terminal would act on."""
    if text.isprintable():
        return unicodedata.normalize("NFC", text)
    return unicodedata.normalize("NFC", re.sub(_UNPRINTABLE, "", re.sub(r"\s", " ", text)))


def quoted(value: object, limit: int = 40) -> str:
    """Return a user's value as a message may quote it."""
    text = printable(str(value)[: limit + 1])
    return f"'{text[:limit]}…'" if len(text) > limit else f"'{text}'"


def isolated(name: str) -> str:
    """Return a name that can't reorder the figures beside it, if it is written from right to left."""
    return f"\u2068{name}\u2069" if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name) else name
