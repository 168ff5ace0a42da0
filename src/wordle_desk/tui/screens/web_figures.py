"""Type in the figures from the web game's statistics screen."""

from collections.abc import Sequence
from contextlib import suppress

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Static

from ...core.text import Refusal, quoted, whole_number
from ...play import transfer
from ...storage import web_statistics
from ..widgets.lines import Hint
from .overlay import Overlay

FIELDS = {"gamesPlayed": "Played", "currentStreak": "Current streak", "maxStreak": "Max streak"}


class WebFiguresScreen(Overlay):
    def heading(self) -> str:
        return self.say("Import a streak")

    def hints(self) -> Sequence[Hint]:
        return [Hint("Enter", self.say("Next, then save"), "screen.save")]

    def body(self) -> ComposeResult:
        say = self.say
        self.labels = {name: say(label) for name, label in FIELDS.items()}
        self.labels |= {str(n): say("Wins on guess {n}", n=n) for n in range(1, 7)}
        saved: dict[str, str] = {}
        with suppress(Refusal):
            if old := self.desk.history.baseline():
                figures = old.played, old.current_streak, old.max_streak, *old.distribution
                saved = dict(zip(self.labels, map(str, figures), strict=True))
        self.inputs = {name: Input(saved.get(name, ""), placeholder="0", max_length=9) for name in self.labels}
        self.problem = Static(markup=False, classes="strong")
        yield Static(say("Copy these from the web game’s statistics screen."), classes="muted")
        for at, (name, label) in enumerate(self.labels.items()):
            yield Horizontal(Static(label), self.inputs[name], classes="field" + " spaced" * (at in (0, len(FIELDS))))
        yield self.problem

    def take_key(self, event: events.Key) -> bool:
        """Move between fields at once, so that the next digits of a burst land in the next one."""
        if event.key not in ("enter", "tab", "down", "up") or not self.focused:
            return super().take_key(event)
        if event.key == "enter" and self.focused is self.inputs["6"]:
            self.focused.call_later(self.call_later, self.action_save)  # after the digits that it still holds
        elif event.key == "up":
            self.focus_previous()
        else:
            self.focus_next()
        return True

    def _figure(self, name: str) -> int:
        if (figure := whole_number(self.inputs[name].value.strip() or "0")) is None:
            raise Refusal("bad_figure", f"{self.labels[name]}: {quoted(self.inputs[name].value)} is not a whole number")
        return figure

    def action_save(self) -> None:
        try:
            figures = {name: self._figure(name) for name in FIELDS}
            guesses = {str(n): self._figure(str(n)) for n in range(1, 7)}
            if not figures["gamesPlayed"]:  # an empty form must not replace real figures
                raise Refusal("bad_figure", f"{self.labels['gamesPlayed']} is empty")
            baseline = web_statistics.baseline({**figures, "guesses": guesses}, self.desk.now())
            report = transfer.import_baseline(self.desk, baseline)
        except Refusal as refusal:
            self.problem.update(str(refusal))
            self.problem.scroll_visible(animate=False)
        else:
            app = self.wordle
            app.action_stats()
            app.show_notice(*report)
