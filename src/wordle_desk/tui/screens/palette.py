"""Find any command or game by name, or by what people call it."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.widgets import OptionList

from ...core.language import Language
from ...core.text import printable
from ...core.variants import VARIANTS
from ...play import Choice
from ...play.streak import today
from ..commands import COMMANDS
from ..stage import OpenGame, Stage
from ..widgets.lines import Panel, Shortcut, spread
from .base import typed
from .overlay import Overlay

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


class PaletteScreen(Overlay):
    AUTO_FOCUS = ""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.entries, self.query_text, self.chosen = [*self._commands(), *self._games()], "", 0

    @property
    def takes_any_text(self) -> bool:
        return True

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

    def _games(self) -> Iterator[Entry]:
        own, languages = today.own_languages(self.desk), self.desk.languages()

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

    @property
    def found(self) -> list[Entry]:
        if not (query := _words(self.query_text)):
            return [entry for entry in self.entries if entry.is_prominent]
        fits = [
            (fit, not entry.is_prominent, entry) for entry in self.entries if (fit := _fit(entry, query)) is not None
        ]
        return [entry for *_, entry in sorted(fits, key=lambda one: one[:2])]

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("Enter", self.say("Choose"), "screen.run")]

    def body(self) -> ComposeResult:
        self.prompt, self.options = Panel(id="prompt"), OptionList()
        self.options.can_focus = False
        yield from (self.prompt, self.options)

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        say, muted, width = self.say, self.painter.look.muted, min(self.app.size.width - 6, 57)
        advice = "" if self.query_text else say("Type a command or a game")
        if not self.found:
            advice = say("Nothing has that name")
        self.prompt.show(Text.assemble((f" : {self.query_text}", "bold"), (" ", "reverse"), (f" {advice}", muted)))
        self.options.set_options(
            spread(Text.assemble(entry.name, (f"  {entry.note}", "italic")), Text(entry.aside), width)
            for entry in self.found
        )
        self.options.highlighted = self.chosen

    def _type(self, text: str) -> None:
        self.query_text, self.chosen = text[:60], 0

    def take_key(self, event: events.Key) -> bool:
        """Take each key at once, so that a name typed straight after the colon is whole."""
        steps = {"up": -1, "down": 1, "tab": 1, "pageup": -8, "pagedown": 8}
        if event.key == "enter":
            self.action_run()
        elif event.key in steps:
            self.chosen = (self.chosen + steps[event.key]) % max(1, len(self.found))
        elif event.key == "backspace":
            self._type(self.query_text[:-1])
        elif typed(event):
            self._type(self.query_text + typed(event))
        else:
            return super().take_key(event)
        if self.is_composed and self.is_active:
            self._show()
        return True

    def take_paste(self, text: str) -> bool:
        self._type(self.query_text + printable(text[:60]))
        if self.is_composed:
            self._show()
        return True

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.chosen = event.option_index
        self.action_run()

    def action_run(self) -> None:
        if (found := self.found) and self.is_active:
            self.action_close()
            found[self.chosen].run()
