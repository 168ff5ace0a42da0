"""Settings, which take effect and are saved as they are turned."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Center
from textual.widgets import OptionList, Static

from ...core.text import Phrase
from ...core.tuples import as_dict
from ...core.variants import VARIANTS
from ...play import wording
from ..paint.cells import MEDIUM, SMALL
from ..paint.tiles import Tile
from ..stage import Configure
from ..widgets.board import tiles_text
from ..widgets.dials import Dial, Dials
from ..widgets.lines import Panel, Shortcut
from .dialogs import Ask
from .overlay import Overlay

# Each setting's name, and what it does.
SETTINGS = {
    "theme": (Phrase("Theme"), Phrase("Dark or light. Your share text then has ⬛ or ⬜ squares.")),
    "high_contrast": (Phrase("High contrast"), Phrase("Orange and blue for green and yellow, and stronger text.")),
    "marks": (
        Phrase("Marks as well as colours"),
        Phrase("Square brackets for the right place, curly ones for elsewhere."),
    ),
    "motion": (Phrase("Animation"), Phrase("Tiles flip, shake and bounce.")),
    "mode": (Phrase("Difficulty"), wording.DIFFICULTY),
    "word": (
        Phrase("Today’s word"),
        Phrase("Ours needs no network. The web game’s is your friends’ word, fetched once a day."),
    ),
    "jarvis": (Phrase("Jarvis’s remarks"), Phrase("Jarvis, a butler, brings each hint with a kind word.")),
    "speak": (
        Phrase("Clues and results in words"),
        Phrase("For screen readers: in line mode, and in your share text."),
    ),
    "game": (Phrase("Usual game"), Phrase("The game that opens when you start.")),
    "lang": (Phrase("Wordle’s language"), Phrase("The language of the words that you guess.")),
    "ui_lang": (
        Phrase("Language of messages"),
        Phrase("The language of these menus. “auto” follows the game that is open."),
    ),
    "tiles": (Phrase("Tiles"), Phrase("Choose simple ones if the board shows gaps or question marks.")),
}
# Those that are typed.
TEXTS = {
    "name": (Phrase("Your name"), Phrase("Who your invitations and replies are from.")),
    "page": (Phrase("Phone page"), Phrase("The address where it is published. Invitations then carry a link.")),
}


class SettingsScreen(Overlay):
    def heading(self) -> str:
        return self.say("Settings")

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("← →", self.say("Change"), "focused.turn(1)")]

    def body(self) -> ComposeResult:
        self.preview, self.dials, self.explanation = Static(classes="snug"), Dials(), Panel(id="explanation")
        yield Center(self.preview, id="preview")
        yield from (self.dials, self.explanation)

    def on_mount(self) -> None:
        self.restyle()

    def restyle(self) -> None:
        say, values = self.say, as_dict(self.desk.settings)
        names = {language.code: language.name for language in self.desk.languages()}
        names |= {variant.name: variant.title for variant in VARIANTS.values()}

        def choices(key: str) -> dict[object, str]:
            if isinstance(values[key], bool):
                return {False: say("off"), True: say("on")}
            return {
                value: names.get(value) or say(value)
                for value in map(str, [*self.desk.preferences.choices(key), values[key]])
            }

        self.dials.show(
            [Dial(key, say(name), choices(key), values[key]) for key, (name, _) in SETTINGS.items()]
            + [Dial(key, f"{say(name)}: {values[key] or '–'}") for key, (name, _) in TEXTS.items()]
        )
        self.preview.update(
            tiles_text(list(map(Tile, "words", "GY--G")), self.painter, MEDIUM if self.app.size.height >= 27 else SMALL)
        )
        self._explain()
        self.relabel()

    def _explain(self) -> None:
        key, game = [*SETTINGS, *TEXTS][self.dials.highlighted or 0], self.session.game
        in_force = {"mode": game.mode, "word": game.puzzle.word if game.puzzle.is_the_webs_game else None}.get(key)
        is_too_late = game.begun and in_force not in (None, self.desk.preferences.setting(key)[1])
        self.explanation.show(
            self.say("This game is begun, so the change is for the next one.")
            if is_too_late
            else self.say((SETTINGS | TEXTS)[key][1])
        )

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._explain()

    def on_dials_turned(self, event: Dials.Turned) -> None:
        self.request(Configure(event.key, event.value))

    def on_dials_chosen(self, event: Dials.Chosen) -> None:
        def change(text: str) -> None:
            self.desk.configure(event.key, text)
            self.restyle()

        label, value = self.say(TEXTS[event.key][0]), self.desk.preferences.shown(event.key)
        self.ask(Ask(self.stage, f"{label}:", change, value, may_be_empty=True))
