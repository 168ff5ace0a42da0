"""How to play this game, with an example of each mark."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from ...core.language import upper
from ...core.share import title
from ...look import cells
from ...play import wording
from ...play.board import EMPTY
from ..layout import MEDIUM, SMALL
from ..tiles import Tile
from ..widgets.board import tiles_text
from .base import typed
from .overlay import Overlay

IN_ENGLISH = "For English, press F4 and change the last row."


class HelpScreen(Overlay):
    def heading(self) -> str:
        return f"{self.say('How to play')} · {title(self.session.puzzle.variant, self.session.puzzle.lang)}"

    def body(self) -> ComposeResult:
        session, say = self.session, self.say
        marks = list(session.puzzle.variant.emoji)
        yield Static("\n".join(wording.rules(session)), markup=False)
        roomy = len(marks) <= 3 and self.app.size.height >= 24 and session.puzzle.length <= 6
        for at, (word, shown, mark) in enumerate(wording.examples(session)):
            tiles = [Tile(letter, mark if place == shown else EMPTY) for place, letter in enumerate(word)]
            cell = (MEDIUM if roomy else SMALL).widened(cells(word[0]) - 1)
            example = Static(tiles_text(tiles, self.wordle.painter, cell))
            example.styles.width = cell.across(len(word)) + 2
            meaning = Text.assemble("\n" * roomy, (upper(word[shown]), "bold"), f" {say(wording.MEANINGS[mark])}")
            spaced = " spaced" * (at == 0 or (not roomy and len(marks) <= 3))
            yield Horizontal(example, Static(meaning, classes="column"), classes=f"columns{spaced}")
        if session.puzzle.variant.daily:
            yield Static(say("Everyone gets the same puzzle, and a new one comes at midnight."), classes="spaced")
        yield Static(say("Type, then press Enter. Ctrl+P lists everything else."), classes="muted")
        if say("Help") != "Help" and self.desk.settings.ui_lang == "auto":
            yield Static(IN_ENGLISH, classes="muted")

    def take_key(self, event: events.Key) -> bool:
        """Let a player who knows the game just start typing."""
        if not typed(event).isalnum() and event.key not in ("enter", "space"):
            return super().take_key(event)
        self.action_close()
        return not typed(event).isalnum() or self.wordle.game_screen.take_key(event)

    def take_paste(self, text: str) -> bool:
        self.action_close()
        return self.wordle.game_screen.take_paste(text)
