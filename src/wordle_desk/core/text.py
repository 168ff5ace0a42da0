"""What we say to the user: refusals, translation, and making other people's text safe to show."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any


class Refusal(Exception):
    """Something that we won't or can't do: a stable code for programs and a reason for people."""

    def __init__(self, code: str, template: str, **fields: object) -> None:
        super().__init__(Translator({})(template, **fields))
        self.code, self.template, self.fields = code, template, fields


class Translator:
    """Looks an English message up in one language's catalogue, and fills in its fields."""

    def __init__(self, catalogue: Mapping[str, Any]) -> None:
        self._catalogue = catalogue

    def __call__(self, template: str, **fields: object) -> str:
        text: str = self._catalogue.get(template, template)
        return text.format(**fields) if fields else text

    def refusal(self, refusal: Refusal) -> str:
        return printable(self(refusal.template, **refusal.fields))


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


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return "1 word" or "2,000 words"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    return f"{number}{ ({1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th')) }"


def whole_number(text: str) -> int | None:
    """Return a number as people type it (1009, 1,009, 1.009, 1 009 or 1'009), or None."""
    if not re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}(?:[,.'’\s][0-9]{3}){1,2}", text.strip()):
        return None
    return int(re.sub("[^0-9]", "", text))
