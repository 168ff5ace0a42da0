"""Find any command or game by name, or by what people call it."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import OptionList

from ..core.language import Language
from ..core.variants import VARIANTS
from ..daily import today
from ..daily.puzzles import Choice
from .commands import COMMANDS
from .dialogs import Choices, Search
from .settings import ROWS
from .stage import OpenGame, Stage
from .widgets.lines import Panel, spread

_IN_ENGLISH = {
    "es": "spanish", "fr": "french", "pt": "portuguese", "de": "german", "it": "italian", "sl": "slovene slovenian",
}  # fmt: skip


class Entry(NamedTuple):
    name: str
    note: str
    aside: str  # its key, or its language
    also: str  # other words that find it
    run: Callable[[], object]
    is_prominent: bool = True  # listed before anything is typed


def _words(text: str) -> list[str]:
    """Return the words in lower case and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(
        letter if letter.isalnum() else " " for letter in letters if not unicodedata.combining(letter)
    ).split()


def _fit(entry: Entry, query: Sequence[str]) -> int | None:
    """Return how well an entry fits, lowest best: each word typed must begin a word of its name, or of the rest."""
    for rank, text in enumerate((entry.name, " ".join(entry[:4]))):
        words = _words(text)
        if all(any(word.startswith(part) or (not part.isascii() and part in word) for word in words) for part in query):
            return rank
    return None


class PaletteScreen(Search):
    LONGEST = 60

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.entries = [*self._commands(), *self._games(), *self._settings()]
        super().__init__(stage, "", "", self._choices)

    def _commands(self) -> Iterator[Entry]:
        app = self.app
        for one in COMMANDS:
            yield Entry(
                self.say(one.name),
                "",
                one.key,
                f"{one.name} {one.also}",
                partial(app.call_later, app.run_action, one.action),
            )

    def _settings(self) -> Iterator[Entry]:
        app, say = self.app, self.say
        for key, row in ROWS.items():
            also = f"{key} {row.name} {row.meaning} {say(row.meaning)} {row.also}"
            opening = partial(app.call_later, app.run_action, f"settings({key!r})")
            yield Entry(say(row.name), say("Settings"), "F4", also, opening, is_prominent=False)

    def _games(self) -> Iterator[Entry]:
        own, languages = today.own_languages(self.desk.player), self.desk.languages.all()

        def nearness(language: Language) -> int:
            return own.index(language.code) if language.code in own else len(own)

        for variant in VARIANTS.values():
            suited = sorted(
                (one for one in languages if today.suits(variant, one)),
                key=lambda one: (nearness(one), one.code != variant.lang),
            )
            for language in suited:
                in_english = _IN_ENGLISH.get(language.code, "")
                also = f"play game {variant.summary} {variant.nicknames} {language.code} {in_english}"
                name = "" if language.script == "equations" else language.name
                opening = partial(self._play, Choice(variant.name, language.code))
                yield Entry(variant.title, self.say(variant.summary), name, also, opening, language is suited[0])

    def _play(self, choice: Choice) -> None:
        self.request(OpenGame(choice))

    def _fitting(self, text: str) -> list[Entry]:
        if not (query := _words(text)):
            return [entry for entry in self.entries if entry.is_prominent]
        fits = [
            (fit, not entry.is_prominent, entry) for entry in self.entries if (fit := _fit(entry, query)) is not None
        ]
        return [entry for *_, entry in sorted(fits, key=lambda one: one[:2])]

    def _choices(self, text: str) -> Choices:
        self.found = self._fitting(text)
        return {f"{at} {entry.name}": entry.run for at, entry in enumerate(self.found)}

    def body(self) -> ComposeResult:
        self.prompt, self.options = Panel(id="prompt"), OptionList()
        self.options.can_focus = False
        yield from (self.prompt, self.options)

    def prompt_text(self) -> Text:
        advice = "" if self.typing else self.say("Type a command or a game")
        if not self.found:
            advice = self.say("Nothing has that name")
        return Text.assemble((f" : {self.typing}", "bold"), (" ", "reverse"), (f" {advice}", self.painter.look.muted))

    def rows(self) -> Iterator[Text]:
        width = min(self.app.size.width - 6, 57)
        for entry in self.found:
            yield spread(Text.assemble(entry.name, (f"  {entry.note}", "italic")), Text(entry.aside), width)
