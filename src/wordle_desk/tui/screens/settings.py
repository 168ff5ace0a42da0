"""Settings, which take effect and are saved as they are turned."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Center
from textual.widgets import Static

from ...core.text import Phrase
from ...core.variants import VARIANTS
from ..layout import MEDIUM
from ..tiles import Tile
from ..widgets.board import tiles_text
from ..widgets.dials import Dial, Dials
from ..widgets.lines import Shortcut
from .overlay import Overlay

LABELS = {
    "theme": Phrase("Theme"),
    "high_contrast": Phrase("High contrast"),
    "marks": Phrase("Marks as well as colours"),
    "motion": Phrase("Animation"),
    "mode": Phrase("Difficulty"),
    "jarvis": Phrase("Jarvis’s remarks"),
    "speak": Phrase("Clues and results in words"),
    "game": Phrase("Usual game"),
    "lang": Phrase("Wordle’s language"),
    "ui_lang": Phrase("Language of messages"),
}


class SettingsScreen(Overlay):
    def heading(self) -> str:
        return self.say("Settings")

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("← →", self.say("Change"), "focused.turn(1)")]

    def body(self) -> ComposeResult:
        self.preview, self.dials, self.remark = Static(id="shared"), Dials(), Static(classes="muted")
        yield Center(self.preview, id="preview")
        yield self.dials
        yield self.remark

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        say, game, values = self.say, self.session.game, self.desk.settings._asdict()
        names = {language.code: language.name for language in self.desk.languages()}
        names |= {variant.name: variant.title for variant in VARIANTS.values()}

        def choices(key: str) -> dict[object, str]:
            if isinstance(values[key], bool):
                return {False: say("off"), True: say("on")}
            return {value: names.get(value) or say(value) for value in map(str, [*self.desk.choices(key), values[key]])}

        self.dials.show([Dial(key, say(label), choices(key), values[key]) for key, label in LABELS.items()])
        self.preview.update(tiles_text(list(map(Tile, "words", "GY--G")), self.wordle.painter, MEDIUM))
        locked = game.guesses and not game.over and game.mode != values["mode"]
        self.remark.update(" " + say("Hard and ultra mode are chosen before the first guess") if locked else "")
        self.relabel()

    def on_dials_turned(self, event: Dials.Turned) -> None:
        self.wordle.configure(event.key, event.value)
        self._show()
