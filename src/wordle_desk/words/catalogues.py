"""The game's own messages, in the built-in languages."""

import tomllib
from functools import lru_cache

from ..core.text import Translator
from .folders import built_in_lists, is_built_in


def translated() -> list[str]:
    """Return the languages that the game's own messages exist in."""
    return ["en", *sorted(path.parent.name for path in built_in_lists().glob("*/messages.toml"))]


@lru_cache
def translator(code: str) -> Translator:
    path = built_in_lists() / code / "messages.toml"
    return Translator(tomllib.loads(path.read_text("utf-8")) if is_built_in(code) and path.exists() else {})
