"""Bring a streak from the web game: the streak itself, and if the player likes, the rest of its statistics screen."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from ...core.schedule import day_of, number_on
from ...core.text import Refusal, quoted, whole_number
from ...core.text.dates import day_name
from ...web import figures as web_figures
from ...web.figures import Typed
from ..dialogs import Ask, Pick
from ..overlay import Overlay
from ..stage import HistoryChanged
from ..widgets.buttons import Buttons
from ..widgets.lines import Shortcut

_FIGURES = 4  # fields before the bars


class WebFiguresScreen(Overlay):
    last_played: int | None = None  # of the figures that are being corrected

    def heading(self) -> str:
        return self.say("Import a streak")

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("Enter", self.say("Save"), "screen.save"), Shortcut("Tab", self.say("Next"), "app.focus_next")]

    def body(self) -> ComposeResult:
        say = self.say
        self.labels = [say("Current streak"), say("Max streak"), say("Played"), say("Win %")]
        self.labels += [say("Wins on guess {n}", n=n) for n in range(1, 7)]
        saved = [""] * len(self.labels)
        with suppress(Refusal):
            if old := self.desk.record.figures():
                *figures, wins = Typed.of(old)
                saved = ["" if figure is None else str(figure) for figure in figures]
                saved += [str(count) if any(wins) else "" for count in wins]
                self.last_played = old.last_day
        self.inputs = [Input(value, max_length=9) for value in saved]
        self.problem = Static(markup=False, classes="strong")
        streak, *fields = (
            Horizontal(Static(label), field, classes="field")
            for label, field in zip(self.labels, self.inputs, strict=True)
        )
        yield Horizontal(Vertical(streak, classes="column strong"), Vertical(classes="column"), classes="columns")
        yield Static(say("That is enough. The other figures are optional."), classes="muted spaced")
        yield Horizontal(
            Vertical(*fields[: _FIGURES - 1], classes="column"),
            Vertical(*fields[_FIGURES - 1 :], classes="column"),
            classes="columns spaced",
        )
        yield from (self.problem, Buttons({say("Save"): self.action_save}, "-flat"))

    def take_key(self, event: events.Key) -> bool:
        """Move between fields at once, so that the next digits of a burst land in the next one."""
        if event.key not in ("enter", "tab", "down", "up") or not self.focused:
            return super().take_key(event)
        if event.key == "enter":
            self.focused.call_later(self.call_later, self.action_save)  # after the digits that it still holds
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

    def action_save(self) -> None:
        try:
            current, longest, played, percent, *wins = map(self._figure, self.labels, self.inputs)
            typed = Typed(current, longest, played, percent, tuple(count or 0 for count in wins))
            typed.as_figures(self.desk.now())
        except Refusal as refusal:
            self.problem.update(self.say.refusal(refusal))
            self.problem.scroll_visible(animate=False)
        else:
            self._ask_for_the_day(typed) if self.is_active else None

    def _ask_for_the_day(self, typed: Typed) -> None:
        say, today, save = self.say, self.desk.today, partial(self._save, typed)
        choices: dict[str, Callable[[], object]] = {}
        if self.last_played is not None:
            day = day_name(day_of(self.last_played), day_of(today), say)
            choices[say("As before: last played on {date}", date=day)] = partial(save, None)
        choices[say("No, I last played yesterday")] = partial(save, today - 1)
        choices[say("Yes, I have played today")] = partial(save, today)
        question = say("The day that you last played there, such as {date}:", date=day_of(today - 2))
        choices[say("No, I last played earlier…")] = lambda: self.ask(
            Ask(self.stage, question, lambda text: save(_puzzle_on(text)))
        )
        self.ask(Pick(self.stage, say("Is today’s game among them?"), choices))

    def _save(self, typed: Typed, as_of: int | None) -> None:
        self.toast(*web_figures.import_typed(self.desk.record, typed, as_of), seconds=10)
        self.request(HistoryChanged())
        self.action_close()


def _puzzle_on(text: str) -> int:
    try:
        return number_on(date.fromisoformat(text))
    except ValueError:
        raise Refusal("bad_figure", "{text} is not a date such as 2024-03-15", text=quoted(text)) from None
