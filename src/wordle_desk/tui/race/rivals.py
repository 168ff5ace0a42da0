"""The running score against each friend, and the latest races."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import set_cell_size
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ...core.text import Phrase
from ...daily.puzzles import Choice
from ...race import rivals, wording
from ...race.rivals import Meeting
from ..dialogs import Ask, Choices, Question
from ..overlay import Overlay
from ..stage import HistoryChanged, OpenGame
from ..widgets.lines import Panel, Shortcut, spread

_LATEST = 5  # races with each friend


class RivalsScreen(Overlay):
    BINDINGS = [Binding("r", "rename"), Binding("delete,backspace", "remove")]
    rows: Sequence[Meeting] = ()  # each line's race; a friend's own line stands for their latest

    def heading(self) -> str:
        return self.say("Rivals")

    def shortcuts(self) -> Sequence[Shortcut]:
        say = self.say
        keys = [
            Shortcut("Enter", say("Open"), "focused.select"),
            Shortcut("R", say("Rename…"), "screen.rename"),
            Shortcut("Del", say("Remove…"), "screen.remove"),
        ]
        return keys if self.rows else []

    def body(self) -> ComposeResult:
        self.options, self.note = OptionList(), Panel(classes="fitted muted")
        yield from (self.options, self.note)

    def on_mount(self) -> None:
        self._load()

    def _load(self) -> None:
        desk = self.desk
        self.in_background(lambda: rivals.scores(rivals.meetings(desk.player)), self._show)

    def _show(self, scores: list[rivals.Score]) -> None:
        say, width, options, rows = self.say, min(self.app.size.width - 6, 59), list[Option | None](), list[Meeting]()
        for score in scores:
            options += [Option(spread(Text(score.name, "bold"), Text(wording.running_score(score, say)), width))]
            for meeting in score.meetings[:_LATEST]:
                puzzle, result, outcome = wording.meeting(meeting, say)
                details = f"  {set_cell_size(puzzle, 22)}{result}" if width > 50 else f"  {puzzle}"
                options.append(Option(spread(Text(details), Text(outcome), width)))
            options.append(None)
            rows += [score.meetings[0], *score.meetings[:_LATEST]]
        self.rows, at = rows, self.options.highlighted or 0
        self.options.set_options(options[:-1])
        self.options.display, self.options.highlighted = bool(rows), min(at, len(rows) - 1) if rows else None
        self.note.show("" if rows else say(wording.NO_RIVALS))
        self.note.display = not rows
        self.relabel()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.request(OpenGame(Choice(challenge=self.rows[event.option_index].code)))

    def _change(self, change: Callable[..., Phrase], *names: str) -> None:
        self.toast(change(self.desk.player, *names))
        self.request(HistoryChanged())
        self._load()

    def action_rename(self) -> None:
        if self.rows:
            name = self.rows[self.options.highlighted or 0].name
            self.ask(Ask(self.stage, self.say("New name:"), partial(self._change, rivals.rename, name), name))

    def action_remove(self) -> None:
        if self.rows:
            say, name = self.say, self.rows[self.options.highlighted or 0].name
            choices: Choices = {say("Remove"): partial(self._change, rivals.remove, name), say("Go back"): lambda: None}
            self.ask(Question(self.stage, say("Remove {name} and your races with them?", name=name), choices))
