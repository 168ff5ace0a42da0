"""How to play this game, and what else there is."""

from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from ...core.share import title
from ...core.variants import VARIANTS, WORDLE
from ..commands import COMMANDS
from ..overlay import Overlay
from ..paint.layout import TALL, WIDE
from ..screen import typed
from . import rules

IN_ENGLISH = "For English, press : and type menus."


class HelpScreen(Overlay):
    def heading(self) -> str:
        return f"{self.say('How to play')} · {title(self.session.puzzle.variant, self.session.puzzle.lang)}"

    def body(self) -> ComposeResult:
        say, (width, height), muted = self.say, self.app.size, self.painter.look.muted
        yield from rules.explained(self.stage, height >= TALL and width >= WIDE)
        if self.session.puzzle.variant.daily:
            more = [say("Played on a phone? Paste the result.")] * self.session.puzzle.is_the_webs_game
            yield Static(" ".join([say("A new puzzle comes at midnight."), *more]), classes="centred muted")
        variant = self.session.puzzle.variant
        left_out = (
            ["help", "undo"] + ["hint", "review"] * (not variant.has_advice) + ["helper"] * (not variant.standard)
        )
        entries = [
            Text.assemble((f"{one.key:<7}", "bold"), say(one.name))
            for one in COMMANDS
            if one.keys and one.action not in left_out
        ]
        entries.append(Text.assemble((f"{':':<7}", "bold"), say("Find anything by name")))
        across = 2 if width >= WIDE else 1
        table = Table.grid(padding=(0, 2))
        for _ in range(across):
            table.add_column(no_wrap=True)
        entries.sort(key=lambda entry: (not entry.plain.startswith("F"), entry.plain))
        down = -(-len(entries) // across)
        for at in range(down):
            table.add_row(*entries[at::down])
        yield Static(table, classes="spaced")
        others = ", ".join(one.title for one in VARIANTS.values() if one is not WORDLE)
        yield Static(Text(say("More games: {games}, and seven languages.", games=others), muted), classes="spaced")
        if say("Help") != "Help":
            yield Static(IN_ENGLISH, classes="muted")

    def take_key(self, event: events.Key) -> bool:
        """Let a player who knows the game just start typing."""
        if not typed(event).strip() and event.key not in ("enter", "space"):
            return super().take_key(event)
        self.action_close()
        return not typed(event).strip(" ?")

    def take_paste(self, text: str) -> bool:
        self.action_close()
        return False
