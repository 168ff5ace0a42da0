"""The first run: how to play, whose word, and a streak to bring."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from ...core.game import OWN, WEB
from ...core.text import Phrase
from ..overlay import Overlay
from ..paint.layout import TALL, WIDE
from ..screen import typed
from ..stage import Stage
from ..widgets.buttons import Buttons
from . import rules

_WORDS = {
    OWN: (Phrase("Our own word"), Phrase("Offline. Not the word that the web game has.")),
    WEB: (
        Phrase("The web game’s word"),
        Phrase("The same as your friends’. Fetched once a day from the New York Times, unofficially."),
    ),
}
_APART = Phrase("Playing here does not keep up your streak in the web game.")


class WelcomeScreen(Overlay):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.word = stage.desk.settings.word
        self.has_choice = stage.session.puzzle.is_the_webs_game
        self.buttons: Buttons | None = None

    def heading(self) -> str:
        return self.say("Welcome to Wordle")

    def body(self) -> ComposeResult:
        say, (width, height) = self.say, self.app.size
        self.is_roomy = height >= TALL and width >= WIDE
        yield from rules.explained(self.stage, self.is_roomy)
        self.options = Static(classes="spaced")
        self.options.auto_links = False
        choices = {say("Play"): self._play}
        if self.has_choice:
            choices[say("Bring my streak")] = self._bring_a_streak
            self._show_options()
            yield self.options
        self.buttons = Buttons(choices, "spaced" if self.is_roomy else "-flat")
        yield self.buttons

    def relabel(self) -> None:
        super().relabel()
        self.shortcut_bar.display = False

    def _show_options(self) -> None:
        say, muted = self.say, self.painter.look.muted
        lines = [Text.assemble((say("Which word do you want each day?"), "bold"), ("  ↑ ↓", muted))]
        for word, (name, _) in _WORDS.items():
            line = Text(f" {'◉' if word == self.word else '○'} {say(name)}", "bold" if word == self.word else muted)
            lines.append(line.on(click=f"screen.choose('{word}')"))
        self.options.update(Text("\n").join([*lines, Text(" ".join(map(say, (_WORDS[self.word][1], _APART))), muted)]))

    def action_choose(self, word: str) -> None:
        self.word = word
        if self.is_composed:
            self._show_options()

    def _play(self) -> None:
        """Close, with the chosen word in force before the next key is taken."""
        if self.word != self.desk.settings.word:
            with self.refusals():
                self.desk.configure("word", self.word)
                self.session.choose_word(None)
        self.action_close()

    def _bring_a_streak(self) -> None:
        self._play()
        self.app.call_later(self.app.run_action, "web_figures")

    def take_key(self, event: events.Key) -> bool:
        if event.key in ("up", "down") and self.has_choice:
            self.action_choose(OWN if event.key == "up" else WEB)
        elif event.key == "enter" and self.focused and self.buttons:
            self.buttons.press_focused()
        elif event.key == "enter" or typed(event).strip():
            self._play()
            return event.key == "enter"  # a player who knows the game just starts typing
        else:
            return super().take_key(event)
        return True

    def take_paste(self, text: str) -> bool:
        self._play()
        return False
