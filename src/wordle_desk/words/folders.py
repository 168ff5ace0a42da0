"""Which languages there are: the built-in ones, each a folder, and the player's own."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from ..core.language import Language, is_language_code
from ..core.text import Refusal, quoted
from ..decoding import MEGABYTE

LARGEST = 50 * MEGABYTE


def built_in_lists() -> Path:
    return Path(__import__("wordle_desk_words").__path__[0])


def folder(code: str) -> Path:
    return built_in_lists() / code


def is_built_in(code: str) -> bool:
    return is_language_code(code) and (folder(code) / "language.toml").exists()


def built_in(code: str) -> Language:
    return Language(code, **tomllib.loads((folder(code) / "language.toml").read_text("utf-8")))


class OwnLanguages(Protocol):
    def codes(self) -> list[str]: ...

    def language(self, code: str) -> Language: ...


class Languages:
    """All that one player can play in. Their own lists are looked for only when one may be meant."""

    def __init__(self, own: Callable[[], OwnLanguages]) -> None:
        self._own = own

    def codes(self) -> list[str]:
        """Return English, the other built-in languages, and then the player's own."""
        found = (path.parent.name for path in built_in_lists().glob("*/language.toml"))
        return sorted(found, key=lambda code: (code != "en", code)) + self._own().codes()

    def get(self, code: str) -> Language:
        if is_built_in(code):
            return built_in(code)
        if code not in self._own().codes():
            known = ", ".join(self.codes())
            raise Refusal(
                "unknown_lang", "There is no language or list {name} here. Try: {known}", name=quoted(code), known=known
            )
        return self._own().language(code)

    def all(self, script: str | None = None) -> list[Language]:
        return [one for one in map(self.get, self.codes()) if script in (None, one.script)]
