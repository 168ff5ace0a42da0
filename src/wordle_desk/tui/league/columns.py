"""A spreadsheet's columns with their jobs, which the player can change, and what would be stored."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList, Static

from ...core.schedule import day_of
from ...core.text import Phrase, Refusal, printable, quoted, whole_number
from ...core.text.dates import day_name
from ...daily.share_text.result import Result
from ...league.additions import tally
from ...league.chats import Chat, spreadsheets
from ...league.chats.spreadsheets import Doubt, Hints, Reading
from ...league.chats.spreadsheets.hints import DAY, JOBS, NAME, NOTHING, SCORE
from ...league.chats.stamps import DAY_FIRST, MONTH_FIRST
from ...league.organiser import Organiser
from ..dialogs import Ask
from ..overlay import Overlay
from ..stage import Stage
from ..widgets.lines import Shortcut

_LABELS = (Phrase("scores"), Phrase("names"), Phrase("days"), Phrase("losses"), Phrase("games"), Phrase("left out"))
_ASKED = {"--column": SCORE, "--name-column": NAME, "--day-column": DAY}
_FIRST_ROWS, _WIDEST = 8, 16


class Outcome(NamedTuple):
    readings: list[Reading]
    lines: Sequence[str]
    chat: Chat | None = None  # if it can be stored


class ColumnsScreen(Overlay):
    BINDINGS = [
        Binding("right,space", "change(1)"),
        Binding("left", "change(-1)"),
        Binding("tab", "next_sheet"),
        Binding("d", "dates"),
        Binding("y", "figure('year')"),
        Binding("n", "figure('number')"),
        Binding("o", "only_this"),
    ]

    def __init__(self, stage: Stage, leagues: Organiser, chat: Chat, agreed: Callable[[Chat], None]) -> None:
        super().__init__(stage)
        self.leagues, self.chat, self.agreed = leagues, chat, agreed
        self.hints, self.outcome, self.at = Hints(), Outcome([], []), -1

    @property
    def reading(self) -> Reading | None:
        return self.outcome.readings[self.at] if self.outcome.readings else None

    @property
    def doubt(self) -> Doubt | None:
        return self.reading.refusal if self.reading and isinstance(self.reading.refusal, Doubt) else None

    def heading(self) -> str:
        name = self.reading.block.sheet if self.reading else ""
        return " · ".join(filter(None, [self.say("What each column holds"), printable(name)]))

    def body(self) -> ComposeResult:
        self.columns, self.said = OptionList(), Static(markup=False, classes="spaced")
        yield self.columns

    def foot(self) -> ComposeResult:
        yield self.said

    def shortcuts(self) -> Sequence[Shortcut]:
        say, option = self.say, self.doubt.option if self.doubt else ""
        offered = {
            Shortcut("Enter", say("Add"), "focused.select"): self.outcome.chat,
            Shortcut("← →", say("Change"), "screen.change(1)"): True,
            Shortcut("D", say("Day or month first"), "screen.dates"): option == "--dates" or self.hints.dates,
            Shortcut("Y", say("Year…"), "screen.figure('year')"): option == "--year" or self.hints.year,
            Shortcut("N", say("First puzzle…"), "screen.figure('number')"): option == "--number" or self.hints.number,
            Shortcut("Tab", say("Next sheet"), "screen.next_sheet"): self.outcome.readings[1:],
            Shortcut("O", say("Only this sheet"), "screen.only_this", True): self.chat.tables[1:],
        }
        return [shortcut for shortcut, is_offered in offered.items() if is_offered]

    def on_mount(self) -> None:
        self._read()

    def _read(self, **changes: Any) -> None:
        chat, hints = self.chat, replace(self.hints, **changes)
        self.hints, self.outcome = hints, self.outcome._replace(chat=None)

        def work() -> Outcome:
            readings = self.leagues.sheet_readings(chat, hints)
            try:
                understood = spreadsheets.understood(chat, readings, hints)
                found = self.leagues.read(understood)
            except Refusal as refusal:
                doubts = (one.refusal for one in readings if spreadsheets.is_in_doubt(one, readings))
                cause = next(doubts, None) or refusal
                return Outcome(readings, [f"{cause.cause}." if isinstance(cause, Doubt) else self.say.refusal(cause)])
            numbers = [one.number for one in found if isinstance(one, Result)]
            players = Counter(one.player or "?" for one in found if isinstance(one, Result))
            first, last = (day_name(day_of(n), self.desk.now().date(), self.say) for n in (min(numbers), max(numbers)))
            lines = [
                Phrase("{first} to {last}", first=first, last=f"{last}."),
                Phrase("By player: {players}.", players=tally(players)),
            ]
            lines += [Phrase("Cells that don’t count: {n:,}.", n=n)] if (n := len(found) - len(numbers)) else []
            return Outcome(readings, lines, understood)

        self.in_background(work, self._show)

    def _show(self, outcome: Outcome) -> None:
        self.outcome, every = outcome, outcome.readings
        if self.at < 0 or not outcome.chat:
            worth = [
                (not spreadsheets.is_in_doubt(one, every), at != self.at, bool(one.refusal))
                for at, one in enumerate(every)
            ]
            self.at = worth.index(min(worth)) if every else -1
        self._draw()
        if self.reading and self.doubt and self.doubt.columns and not self.hints.jobs:
            self.columns.highlighted = self.reading.block.columns.index(self.doubt.columns[0])

    def _draw(self) -> None:
        say, reading, at = self.say, self.reading, self.columns.highlighted or 0
        self.said.update(printable(" ".join(map(say, self.outcome.lines))))
        self.relabel()
        if not reading:
            return
        labels, shown = dict(zip(JOBS, map(say, _LABELS), strict=True)), reading.block.columns
        width = min(_WIDEST, max(cell_len(one.heading or str(one.at + 1)) for one in shown))
        rows = []
        for column in shown:
            job = reading.jobs.get(column, NOTHING)
            label = set_cell_size(
                "?" if self.doubt and column in self.doubt.columns else labels[job], max(map(cell_len, labels.values()))
            )
            first = (set_cell_size(printable(" ".join(cell.split())), 10) for cell in column.cells[:_FIRST_ROWS])
            heading = set_cell_size(printable(column.heading or str(column.at + 1)), width)
            rows.append(
                Text.assemble(
                    (heading, "bold"), (f"  ‹ {label} ›  ", "dim" if job == NOTHING else "bold"), " ".join(first)
                )
            )
        self.columns.set_options(rows)
        self.columns.highlighted = min(at, len(rows) - 1)

    def action_change(self, step: int) -> None:
        if self.reading:
            column = self.reading.block.columns[self.columns.highlighted or 0]
            called = (
                column.heading if sum(one.heading == column.heading for one in self.reading.block.columns) == 1 else ""
            )
            called = called or str(column.at + 1)
            job = self.hints.jobs.get(called) or self.reading.jobs.get(column, NOTHING)
            job = JOBS[(JOBS.index(job) + step) % len(JOBS)]
            if self.doubt and column in self.doubt.columns and called not in self.hints.jobs:  # it is that, or nothing
                job = _ASKED[self.doubt.option] if step > 0 else NOTHING
            self._read(jobs={**self.hints.jobs, called: job})

    def action_next_sheet(self) -> None:
        self.at = (self.at + 1) % max(1, len(self.outcome.readings))
        self._draw()

    def action_only_this(self) -> None:
        if reading := self.reading:
            self.chat = self.chat._replace(tables=[one for one in self.chat.tables if one[0] == reading.block.sheet])
            self.at, self.outcome = -1, Outcome([], [])
            self._read(jobs={})

    def action_dates(self) -> None:
        self._read(dates=MONTH_FIRST if self.hints.dates == DAY_FIRST else DAY_FIRST)

    def action_figure(self, name: str) -> None:
        def given(text: str) -> None:
            if (figure := whole_number(text)) is None:
                raise Refusal("bad_number", "{text} is not a number", text=quoted(text))
            self._read(**{name: figure})

        self.ask(
            Ask(self.stage, self.say("The first row’s year:" if name == "year" else "The first row’s puzzle:"), given)
        )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if (chat := self.outcome.chat) and self.is_active:
            self.action_close()
            self.agreed(chat)
