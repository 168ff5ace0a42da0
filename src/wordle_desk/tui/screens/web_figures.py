"""Type in the figures from the web game's statistics screen."""

from collections.abc import Sequence
from contextlib import suppress

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Static

from ...core.text import Refusal, quoted, whole_number
from ...play import web_figures
from ..widgets.lines import Shortcut
from .overlay import Overlay

FIELDS = {"gamesPlayed": "Played", "currentStreak": "Current streak", "maxStreak": "Max streak"}


class WebFiguresScreen(Overlay):
    def heading(self) -> str:
        return self.say("Import a streak")

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("Enter", self.say("Next, then save"), "screen.save")]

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
            raise Refusal(
                "bad_figure",
                "{name}: {text} is not a whole number",
                name=self.labels[name],
                text=quoted(self.inputs[name].value),
            )
        return figure

    def action_save(self) -> None:
        try:
            played, current, longest, *wins = map(self._figure, self.labels)
            if not played:  # an empty form must not replace real figures
                raise Refusal("bad_figure", "{name} is empty", name=self.labels["gamesPlayed"])
            report = web_figures.import_typed(self.desk, played, current, longest, wins)
        except Refusal as refusal:
            self.problem.update(self.say.refusal(refusal))
            self.problem.scroll_visible(animate=False)
        else:
            app = self.wordle
            app.action_stats()
            app.show_notice(*report)
