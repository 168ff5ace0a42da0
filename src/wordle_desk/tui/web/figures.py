"""Type in the figures from the web game's statistics screen, in its order."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from ...core.schedule import day_of, number_on
from ...core.text import Refusal, quoted, whole_number
from ...core.variants import WORDLE
from ...web import figures as web_figures
from ..overlay import Overlay
from ..stage import HistoryChanged
from ..widgets.buttons import Buttons
from ..widgets.lines import Shortcut

_FIGURES = 4  # fields before the bars


class WebFiguresScreen(Overlay):
    def heading(self) -> str:
        return self.say("Import a streak")

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("Enter", self.say("Next"), "app.focus_next")]

    def body(self) -> ComposeResult:
        say = self.say
        self.labels = [say("Played"), say("Win %"), say("Current streak"), say("Max streak")]
        self.labels += [say("Wins on guess {n}", n=n) for n in range(1, 7)]
        saved, self.stands_at = [""] * len(self.labels), self.desk.today
        with suppress(Refusal):
            if old := self.desk.record.baseline(WORDLE, WORDLE.lang):
                *figures, wins = web_figures.Typed.of(old)
                saved, self.stands_at = list(map(str, (*figures, *wins))), old.last_day
        self.inputs = [Input(value, max_length=9) for value in saved]
        self.date = Input(str(day_of(self.stands_at)), max_length=12, id="date")
        self.problem = Static(markup=False, classes="strong")
        self.buttons = Buttons({say("Save"): self._save}, "" if self.app.size.height >= 22 else "-flat")
        fields = [
            Horizontal(Static(label), field, classes="field")
            for label, field in zip(self.labels, self.inputs, strict=True)
        ]
        yield Static(say("Copy these from the web game’s statistics screen."), classes="muted")
        yield Horizontal(
            Vertical(*fields[:_FIGURES], classes="column"),
            Vertical(*fields[_FIGURES:], classes="column"),
            classes="columns spaced",
        )
        yield Horizontal(Static(say("The day that they stand at")), self.date, classes="field")
        yield from (self.problem, self.buttons)

    def take_key(self, event: events.Key) -> bool:
        """Move between fields at once, so that the next digits of a burst land in the next one."""
        if event.key not in ("enter", "tab", "down", "up") or not self.focused:
            return super().take_key(event)
        if event.key == "enter" and self.focused not in self.inputs[:-1]:
            self.focused.call_later(self.call_later, self._save)  # after the digits that it still holds
        elif event.key == "up":
            self.focus_previous()
        else:
            self.focus_next()
        return True

    def _figure(self, label: str, field: Input) -> int | None:
        text = field.value.strip().removesuffix("%")
        if text and whole_number(text) is None:
            raise Refusal("bad_figure", "{name}: {text} is not a whole number", name=label, text=quoted(field.value))
        return whole_number(text)

    def _as_of(self) -> int | None:
        """Return the puzzle of the date that was typed, if it was changed."""
        try:
            number = number_on(date.fromisoformat(self.date.value.strip() or str(day_of(self.stands_at))))
        except ValueError:
            raise Refusal(
                "bad_figure", "{text} is not a date such as 2024-03-15", text=quoted(self.date.value)
            ) from None
        return None if number == self.stands_at else number

    def _save(self) -> None:
        try:
            played, percent, current, longest, *wins = map(self._figure, self.labels, self.inputs)
            typed = web_figures.Typed(played or 0, percent, current or 0, longest or 0, [count or 0 for count in wins])
            report = web_figures.import_typed(self.desk.record, typed, self._as_of())
        except Refusal as refusal:
            self.problem.update(self.say.refusal(refusal))
            self.problem.scroll_visible(animate=False)
        else:
            self.toast(*report, seconds=10)
            self.request(HistoryChanged())
            self.action_close()
