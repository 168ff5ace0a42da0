"""A desk's settings, and the language that it speaks."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from .. import words as wordlists
from ..core.text import Refusal, Translator
from . import settings
from .system_language import preferred_languages

if TYPE_CHECKING:
    from ..desk import Desk


class Preferences:
    def __init__(self, desk: "Desk") -> None:
        self._desk = desk

    def change(self, key: str, value: object) -> None:
        desk, key = self._desk, settings.known_key(key)
        change = {key: settings.read_value(key, value, desk.home)}
        desk.settings = desk.settings._replace(**change)  # type: ignore[arg-type]
        settings.save(change, desk.tell, desk.home)

    def setting(self, key: str) -> tuple[str, settings.Value]:
        """Return a setting's proper name, and its value."""
        name = settings.known_key(key)
        return name, getattr(self._desk.settings, name)

    def shown(self, key: str) -> str:
        """Return a setting's value as it is typed."""
        return settings.shown(self.setting(key)[1])

    def choices(self, key: str) -> Sequence[settings.Value]:
        """Return what a setting can be."""
        return settings.CHOICES[key](self._desk.home) if key in settings.CHOICES else (False, True)

    @cached_property
    def _system_language(self) -> str:
        return next(filter(wordlists.is_built_in, preferred_languages()), "en")

    def interface_language(self, lang: str) -> str:
        """Return the language of messages, while a game in this one is open."""
        chosen = self._desk.settings.ui_lang
        return self._system_language if chosen == "system" else lang if chosen == "auto" else chosen

    def translator(self, lang: str) -> Translator:
        say = wordlists.translator(self.interface_language(lang))
        with suppress(Refusal):  # a list that is gone or damaged says so when it is played
            if not wordlists.is_built_in(lang):
                say = say.with_capitals(wordlists.language(lang, self._desk.home).capitals)
        return say
