"""The words in a language's folder, how common they are, and what they mean."""

import zlib

from ..core.language import Language, Words
from ..core.schedule import Replacement
from ..core.text import Refusal
from ..core.variants import Variant
from .folders import folder


def _text(language: Language, name: str, length: int) -> str:
    """Return a file of a built-in language, which is empty if it has none."""
    path = folder(language.code) / (f"{name}.txt" if length == language.length else f"{name}-{length}.txt")
    return path.read_text("utf-8") if not language.own and path.exists() else ""


def edition(language: Language) -> tuple[str, str]:
    """Return what tells these words from any others, and from the same list after a change."""
    return language.code, language.own.edition if language.own else ""


def _lines(language: Language, name: str, length: int) -> str:
    """Return the "answers" or the "guesses" of one length, as they are spelled, each on a line."""
    if language.own:
        return "\n".join(language.own.listed(name)) if length == language.length else ""
    return _text(language, name, length)


def listed(language: Language, name: str, length: int) -> list[str]:
    return _lines(language, name, length).split()


def daily_lengths(variant: Variant, language: Language) -> list[int]:
    return [length for length in variant.lengths if length in language.lengths] or [language.length]


def answers(language: Language, length: int) -> tuple[str, ...]:
    found = Words(language, _lines(language, "answers", length)).answers
    if not found:
        raise Refusal(
            "bad_length",
            "{language} has no words of {n} letters. Its lengths: {lengths}",
            language=language.name,
            n=length,
            lengths=", ".join(map(str, language.lengths)),
        )
    return found


def scheduled(language: Language, length: int) -> tuple[str, ...]:
    """Return the frozen list that the dailies are drawn from. Without one, the answers are it."""
    frozen = language.fold(_text(language, "schedule", length)).split()
    return tuple(frozen) or answers(language, length)


def replacements(language: Language) -> list[Replacement]:
    text = language.fold(_text(language, "replaced", language.length))
    lines = (line.split() for line in text.split("\n") if line and not line.startswith("#"))
    return [Replacement(int(first), old, new) for first, old, new in lines]


def words(language: Language, length: int) -> Words:
    return Words(language, _lines(language, "answers", length), _lines(language, "guesses", length))


def tiers(language: Language, length: int) -> dict[str, int]:
    """Return how common each word is. One that is missing is of the rarest tier."""
    fields = language.fold(_text(language, "tiers", length)).split()
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


def familiar(language: Language, length: int) -> list[str]:
    """Return the words besides the answers that most players know. A user's own list has none."""
    return language.fold(_text(language, "familiar", length)).split()


def fingerprint(language: Language, length: int) -> int:
    """Return a number that changes with anything that the solver reads of a list."""
    texts = (_text(language, name, length) for name in ("answers", "guesses", "tiers", "familiar"))
    return zlib.crc32("\0".join([*texts, *edition(language)[1:]]).encode())


def definitions(language: Language, length: int) -> dict[str, str]:
    return dict(line.partition("\t")[::2] for line in _text(language, "definitions", length).splitlines())


def definition(language: Language, word: str) -> str:
    text = "\n" + _text(language, "definitions", len(word))
    return text.partition(f"\n{word}\t")[2].partition("\n")[0]
