"""Settings, which take effect and are saved as they are turned."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Center
from textual.widgets import OptionList, Static

from ..core.text import Phrase
from ..core.variants import VARIANTS
from ..daily import wording
from .dialogs import Ask
from .overlay import Overlay
from .paint.cells import MEDIUM, SMALL
from .paint.tiles import Tile
from .stage import Configure, Stage
from .widgets.board import tiles_text
from .widgets.dials import Dial, Dials
from .widgets.lines import Panel, Shortcut


@dataclass(frozen=True)
class Row:
    key: str
    name: Phrase
    meaning: Phrase
    also: str = ""  # other words that find it
    is_typed: bool = False


GROUPS = {
    Phrase("Look"): [
        Row("theme", Phrase("Theme"), Phrase("Dark or light. Your share text then has ⬛ or ⬜ squares.")),
        Row(
            "high_contrast",
            Phrase("High contrast"),
            Phrase("Orange and blue for green and yellow, and stronger text."),
            "colour color colourblind colorblind",
        ),
        Row(
            "marks",
            Phrase("Marks as well as colours"),
            Phrase("Square brackets for the right place, curly ones for elsewhere."),
            "colourblind colorblind",
        ),
        Row("motion", Phrase("Animation"), Phrase("Tiles flip, shake and bounce."), "reduced"),
        Row("tiles", Phrase("Tiles"), Phrase("Choose simple ones if the board shows gaps or question marks."), "font"),
    ],
    Phrase("Game"): [
        Row("mode", Phrase("Difficulty"), wording.DIFFICULTY, "easy"),
        Row(
            "word",
            Phrase("Today’s word"),
            Phrase("Ours needs no network. The web game’s is your friends’ word, fetched once a day."),
            "nyt",
        ),
        Row("jarvis", Phrase("Jarvis’s remarks"), Phrase("Jarvis, a butler, brings each hint with a kind word.")),
        Row("game", Phrase("Usual game"), Phrase("The game that opens when you start.")),
        Row("lang", Phrase("Wordle’s language"), Phrase("The language of the words that you guess.")),
    ],
    Phrase("You"): [
        Row(
            "ui_lang",
            Phrase("Language of messages"),
            Phrase("The language of these menus. “auto” follows the game that is open."),
        ),
        Row(
            "speak",
            Phrase("Clues and results in words"),
            Phrase("For screen readers: in line mode, and in your share text."),
            "accessible blind",
        ),
        Row("name", Phrase("Your name"), Phrase("Who your invitations and replies are from."), is_typed=True),
        Row(
            "page",
            Phrase("Phone page"),
            Phrase("The address where it is published. Invitations then carry a link."),
            is_typed=True,
        ),
    ],
}
ROWS = {row.key: row for rows in GROUPS.values() for row in rows}


class SettingsScreen(Overlay):
    def __init__(self, stage: Stage, key: str = "") -> None:
        super().__init__(stage)
        self.opens_at = list(ROWS).index(key) if key else 0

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
        self.dials.highlighted = self.opens_at

    def restyle(self) -> None:
        say, values = self.say, self.desk.settings._asdict()
        names = {language.code: language.name for language in self.desk.languages.all()}
        names |= {variant.name: variant.title for variant in VARIANTS.values()}

        def choices(key: str) -> dict[object, str]:
            if isinstance(values[key], bool):
                return {False: say("off"), True: say("on")}
            return {
                value: names.get(value) or say(value)
                for value in map(str, [*self.desk.preferences.choices(key), values[key]])
            }

        def dial(row: Row, group: str) -> Dial:
            if row.is_typed:
                return Dial(row.key, f"{say(row.name)}: {values[row.key] or '–'}", group=group)
            return Dial(row.key, say(row.name), choices(row.key), values[row.key], group)

        self.dials.show([dial(row, say(group)) for group, rows in GROUPS.items() for row in rows])
        sample = list(map(Tile, say("words"), "GY--G"))
        self.preview.update(tiles_text(sample, self.painter, MEDIUM if self.app.size.height >= 28 else SMALL))
        self._explain()
        self.relabel()

    def _explain(self) -> None:
        key, game = list(ROWS)[self.dials.highlighted or 0], self.session.game
        in_force = {"mode": game.mode, "word": game.puzzle.word if game.puzzle.is_the_webs_game else None}.get(key)
        is_too_late = game.begun and in_force not in (None, self.desk.preferences.setting(key)[1])
        self.explanation.show(
            self.say("This game is begun, so the change is for the next one.")
            if is_too_late
            else self.say(ROWS[key].meaning)
        )

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._explain()

    def on_dials_turned(self, event: Dials.Turned) -> None:
        self.request(Configure(event.key, event.value))

    def on_dials_chosen(self, event: Dials.Chosen) -> None:
        def change(text: str) -> None:
            self.desk.configure(event.key, text)
            self.restyle()

        label, value = self.say(ROWS[event.key].name), self.desk.preferences.shown(event.key)
        self.ask(Ask(self.stage, f"{label}:", change, value, may_be_empty=True))
