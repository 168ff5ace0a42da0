"""A player's settings, and the language that the game speaks to them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property

from ..core.text import Refusal, Translator
from ..words import catalogues, folders
from ..words.folders import Languages
from . import settings
from .home import Home
from .settings import Value
from .system_language import preferred_languages


class Preferences:
    def __init__(self, home: Home, languages: Languages, tell: Callable[[str], None]) -> None:
        self._home, self._languages, self._tell = home, languages, tell
        self.settings = settings.load(tell, home, languages)

    def chosen(self) -> dict[str, Value]:
        """Return the settings that the file has, and so the player has chosen."""
        return settings.chosen(lambda _: None, self._home, self._languages)

    def checked(self, key: str, value: object) -> Value:
        return settings.read_value(settings.known_key(key), value, self._languages)

    def change(self, key: str, value: object) -> None:
        change = {settings.known_key(key): self.checked(key, value)}
        self.settings = self.settings._replace(**change)  # type: ignore[arg-type]
        settings.save(change, self._tell, self._home, self._languages)

    def setting(self, key: str) -> tuple[str, Value]:
        """Return a setting's proper name, and its value."""
        name = settings.known_key(key)
        return name, getattr(self.settings, name)

    def shown(self, key: str) -> str:
        """Return a setting's value as it is typed."""
        return settings.shown(self.setting(key)[1])

    def choices(self, key: str) -> Sequence[Value]:
        """Return what a setting can be."""
        return settings.CHOICES[key](self._languages) if key in settings.CHOICES else (False, True)

    @cached_property
    def _system_language(self) -> str:
        return next(filter(folders.is_built_in, preferred_languages()), "en")

    def interface_language(self, lang: str) -> str:
        """Return the language of messages, while a game in this one is open."""
        chosen = self.settings.ui_lang
        return self._system_language if chosen == "system" else lang if chosen == "auto" else chosen

    def translator(self, lang: str) -> Translator:
        say = catalogues.translator(self.interface_language(lang))
        with suppress(Refusal):  # a list that is gone or damaged says so when it is played
            if not folders.is_built_in(lang):
                say = say.with_capitals(self._languages.get(lang).capitals)
        return say
