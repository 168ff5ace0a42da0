"""Language folders, built in or the user's own. A list is read only when it is played."""

import tomllib
from functools import lru_cache
from pathlib import Path

from ..core.decoding import MEGABYTE, decode, read_limited
from ..core.language import LENGTHS, Language, Words, is_language_code
from ..core.text import Refusal, Translator, quoted
from ..core.variants import Variant
from . import files, paths

LARGEST = 50 * MEGABYTE


def is_built_in(code: str) -> bool:
    return is_language_code(code) and (paths.built_in_lists() / code / "language.toml").exists()


def folder(code: str) -> Path:
    return (paths.built_in_lists() if is_built_in(code) else paths.own_lists()) / code


def _read(path: Path) -> str:
    with files.opened(path) as file:
        return decode(read_limited(file, LARGEST))


def _codes_in(root: Path) -> list[str]:
    return sorted(filter(is_language_code, (path.parent.name for path in root.glob("*/language.toml"))))


def own_codes() -> list[str]:
    return [code for code in _codes_in(paths.own_lists()) if not is_built_in(code)]


def codes() -> list[str]:
    """Return every language's code: English, the other built-in ones, then the user's."""
    return sorted(_codes_in(paths.built_in_lists()), key=lambda code: code != "en") + own_codes()


def language(code: str) -> Language:
    path = folder(code) / "language.toml"
    if not is_language_code(code) or not path.exists():
        raise Refusal("unknown_lang", f"There is no language or list {quoted(code)} here. Try: {', '.join(codes())}")
    try:
        found = Language(code, **tomllib.loads(_read(path)))
        if (
            found.length not in found.lengths
            or not set(found.lengths) <= set(LENGTHS)
            or not found.alphabet
            or not isinstance(found.start or 0, int)
        ):
            raise ValueError("a value is out of range")
    except (ValueError, TypeError) as error:
        raise Refusal("bad_file", f"{path} is damaged ({error}): add the list again") from None
    return found


def languages(script: str | None = None) -> list[Language]:
    """Return the languages that open, of one script or of all. A damaged one says why when it is played."""
    found = []
    for code in codes():
        try:
            found.append(language(code))
        except Refusal:
            continue
    return [one for one in found if script in (None, one.script)]


def _path(language: Language, name: str, length: int) -> Path:
    return folder(language.code) / (f"{name}.txt" if length == language.length else f"{name}-{length}.txt")


def listed(language: Language, name: str, length: int) -> list[str]:
    """Return the words of one file as they are spelled; none, if the language has no such file."""
    path = _path(language, name, length)
    text = _read(path) if path.exists() else ""
    if is_built_in(language.code):
        return text.split()
    # The user may have edited it.
    return list(dict.fromkeys(word for word in language.spell(text).split() if len(word) == length and word.isalpha()))


def daily_lengths(variant: Variant, language: Language) -> list[int]:
    return [length for length in variant.lengths if length in language.lengths] or [language.length]


def answers(language: Language, length: int) -> tuple[str, ...]:
    found = Words(language, listed(language, "answers", length), ()).answers
    if not found:
        has = ", ".join(map(str, language.lengths))
        raise Refusal("bad_length", f"{language.name} has no words of {length} letters. Its lengths: {has}")
    return found


def words(language: Language, length: int) -> Words:
    return Words(language, listed(language, "answers", length), listed(language, "guesses", length))


def tiers(language: Language, length: int) -> dict[str, int]:
    """Return how common each word is. One that is missing is of the rarest tier."""
    path = _path(language, "tiers", length)
    fields = language.fold(_read(path)).split() if is_built_in(language.code) and path.exists() else []
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


def definition(language: Language, word: str) -> str:
    path = _path(language, "definitions", len(word))
    text = "\n" + _read(path) if path.exists() else ""
    return text.partition(f"\n{word}\t")[2].partition("\n")[0]


def translated() -> list[str]:
    """Return the languages that the game's own messages exist in."""
    return ["en", *sorted(path.parent.name for path in paths.built_in_lists().glob("*/messages.toml"))]


@lru_cache
def translator(code: str) -> Translator:
    path = paths.built_in_lists() / code / "messages.toml"
    return Translator(tomllib.loads(_read(path)) if path.exists() else {})
