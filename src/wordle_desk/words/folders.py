"""Which languages there are, and where."""

import tomllib
from pathlib import Path

from .. import files
from ..core.language import LENGTHS, Language, is_language_code
from ..core.text import Phrase, Refusal, quoted
from ..decoding import MEGABYTE
from ..store.home import Home
from ..store.paths import built_in_lists

LARGEST = 50 * MEGABYTE


def is_built_in(code: str) -> bool:
    return is_language_code(code) and (built_in_lists() / code / "language.toml").exists()


def folder(code: str, home: Home | None = None) -> Path:
    root = built_in_lists() if is_built_in(code) else home.own_lists if home else None
    if root is None:
        raise _unknown(code, home)
    return root / code


def _codes_in(root: Path) -> list[str]:
    return sorted(filter(is_language_code, (path.parent.name for path in root.glob("*/language.toml"))))


def own_codes(home: Home) -> list[str]:
    return [code for code in _codes_in(home.own_lists) if not is_built_in(code)] if home.own_lists else []


def codes(home: Home | None = None) -> list[str]:
    """Return every language's code: English, the other built-in ones, then the user's."""
    return sorted(_codes_in(built_in_lists()), key=lambda code: code != "en") + (own_codes(home) if home else [])


def _unknown(code: str, home: Home | None) -> Refusal:
    known = ", ".join(codes(home))
    return Refusal(
        "unknown_lang", "There is no language or list {name} here. Try: {known}", name=quoted(code), known=known
    )


def language(code: str, home: Home | None = None) -> Language:
    path = folder(code, home) / "language.toml"
    if not is_language_code(code) or not path.exists():
        raise _unknown(code, home)
    try:
        own_folder = None if is_built_in(code) else str(path.parent)
        found = Language(code, folder=own_folder, **tomllib.loads(files.read_text(path, LARGEST)))
        if (
            found.length not in found.lengths
            or not set(found.lengths) <= set(LENGTHS)
            or not found.alphabet
            or not isinstance(found.start or 0, int)
        ):
            raise ValueError(Phrase("a value is out of range"))
    except (ValueError, TypeError) as error:
        raise Refusal(
            "bad_file", "{path} is damaged ({cause}): add the list again", path=path, cause=error.args[0]
        ) from None
    return found


def languages(script: str | None = None, home: Home | None = None) -> list[Language]:
    """Return the languages that open, of one script or of all. A damaged one says why when it is played."""
    found = []
    for code in codes(home):
        try:
            found.append(language(code, home))
        except Refusal:
            continue
    return [one for one in found if script in (None, one.script)]
