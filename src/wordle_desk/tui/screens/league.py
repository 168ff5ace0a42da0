"""A league's table, and everything that can be done to it."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable, ProgressBar, Static

from ...core.decoding import decode
from ...core.share import title
from ...core.text import Refusal
from ...core.variants import Variant
from ...league import chats, report
from ...league.model import DESK, WEB, League
from ...league.report import Table
from ...league.standings import PERIODS
from ...play.leagues import LeagueDesk, read_chat, require_readable
from ..layout import WIDE
from ..stage import HistoryChanged, Stage
from ..widgets.lines import Shortcut
from .dialogs import Ask, Pick, Question
from .overlay import Overlay

EMPTY = "No results here yet. Press A to read a chat export, or paste a friend's share text."


def _cell(text: str, column: str) -> Text:
    return Text(text, justify="left" if column in report.WORDY else "right", overflow="ellipsis")


class LeagueScreen(Overlay):
    BINDINGS = [
        Binding("a", "add"),
        Binding("p", "period"),
        Binding("t", "grids"),
        Binding("c", "app.share"),
        Binding("l", "leagues"),
    ]

    def __init__(self, stage: Stage, pasted: str = "") -> None:
        super().__init__(stage)
        self.pasted, self.period = pasted, "all"
        self.league_name: str | None = None
        self.game: tuple[Variant, str] | None = None
        self.table: Table | None = None

    def heading(self) -> str:
        return self.table.heading if self.table else "League"

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("A", "Add", "screen.add"),
            Shortcut("C", "Copy", "app.share"),
            Shortcut("P", "Period", "screen.period"),
            Shortcut("T", "Today", "screen.grids"),
            Shortcut("Enter", "Player", "focused.select_cursor"),
            Shortcut("L", "Leagues", "screen.leagues"),
        ]

    def body(self) -> ComposeResult:
        self.rows: DataTable[Text] = DataTable(cursor_type="row", cell_padding=1)
        self.notes, self.progress = Static(markup=False, classes="muted spaced"), ProgressBar(show_eta=False)
        yield from (self.rows, self.notes, self.progress)

    def on_mount(self) -> None:
        self.reload()
        if self.pasted:
            self.call_after_refresh(self._take_paste, self.pasted)

    def reload(self) -> None:
        desk, name, game, period = self.desk, self.league_name, self.game, self.period
        self.in_background(lambda: LeagueDesk(desk, name).table(game, period), self._show)

    def _show(self, table: Table) -> None:
        self.table, self.league_name = table, table.league.name
        self.rows.clear(columns=True)
        columns = report.COLUMNS if self.app.size.width >= WIDE else ("#", "Player", "Edge", "Mean")
        for name in columns:
            self.rows.add_column(name, width=13 if name == "Player" else None)
        for row in table.rows:
            cells = dict(zip(report.COLUMNS, report.cells(row), strict=True))
            self.rows.add_row(*(_cell(cells[name], name) for name in columns))
        self.notes.update("\n".join(table.notes) if table.results else EMPTY)
        self.relabel()

    def _change(self, move: Callable[[League], League]) -> None:
        LeagueDesk(self.desk, self.league_name).change(move)
        self.reload()

    def text_to_share(self) -> str:
        if not self.table or not self.table.rows:
            raise Refusal("empty", EMPTY)
        return report.for_chat(self.table)

    # Reading results

    def on_paste(self, event: events.Paste) -> None:
        self._take_paste(event.text)

    def _take_paste(self, text: str) -> None:
        with self.refusals():
            chat = chats.parse(decode(text.encode(errors="replace")))
            if chat.source == chats.PASTE:
                self._ask_whose(partial(self._add, lambda: chat))
            else:
                self._add(lambda: chat)

    def _ask_whose(self, then: Callable[[str], None]) -> None:
        leagues, question = LeagueDesk(self.desk, self.league_name), "Whose result is this?"

        def ask() -> None:
            self.app.push_screen(Ask(self.stage, question, then))

        if players := leagues.store.league(leagues.name).players():
            self.app.push_screen(
                Pick(self.stage, question, {name: partial(then, name) for name in players} | {"Someone new…": ask})
            )
        else:
            ask()

    def action_add(self) -> None:
        def chosen(typed: str) -> None:
            # A file dropped on a terminal arrives quoted, or with its spaces escaped.
            path = Path(os.path.expanduser(typed.strip("'\"").replace("\\ ", " ")))  # noqa: PTH111
            require_readable(path)  # a wrong path is asked for again
            self._add(partial(read_chat, path))

        self.app.push_screen(
            Ask(self.stage, "The chat export (.txt, .zip or .json). Type its path, or drop it here:", chosen)
        )

    def _add(self, read: Callable[[], chats.Chat], player: str = "") -> None:
        desk, name = self.desk, self.league_name

        def whose() -> str:
            if not player:
                raise Refusal("no_player", "That file is share text with no name: paste it here instead")
            return player

        def progress(done: int, total: int) -> None:
            self.call_later(self.progress.update, total=total, progress=done)

        def finish(*lines: str) -> None:
            self.remove_class("-reading")
            self.reload()
            self.request(HistoryChanged())
            self.toast(*lines, seconds=4 + 2 * len(lines))

        self.add_class("-reading")
        self.in_background(
            lambda: LeagueDesk(desk, name).add(read(), whose, progress),
            lambda added: finish(*added.report()),
            lambda refusal: finish(str(refusal)),
            group="reading",
            must_finish=True,
        )

    # Views

    def action_period(self) -> None:
        periods = list(PERIODS)
        self.period = periods[(periods.index(self.period) + 1) % len(periods)]
        self.reload()

    def action_grids(self) -> None:
        if not self.table or not self.table.results:
            return
        settings, numbers = self.desk.settings, {result.number for result in self.table.results}
        number = self.desk.today if self.desk.today in numbers else max(numbers)
        cards = (report.card(result, settings.light, settings.high_contrast) for result in self.table.day(number))
        columns = Columns([Text("\n".join(card)) for card in cards], padding=(1, 3))
        self._present(columns, f"{title(self.table.variant, self.table.lang)} {number:,}")

    def _present(self, content: RenderableType, title: str = "") -> None:
        self.app.push_screen(Question(self.stage, content, {"OK": lambda: None}, title))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        if not (table := self.table) or event.cursor_row >= len(table.rows):
            return
        name, push = table.rows[event.cursor_row].name, self.app.push_screen

        def with_another(caption: str, then: Callable[[str], object]) -> Callable[[], object]:
            others = {row.name: partial(then, row.name) for row in table.rows if row.name != name}
            return lambda: push(Pick(self.stage, caption, others))

        def change(move: Callable[..., League], *others: str) -> None:
            self._change(lambda league: move(league, name, *others))

        removal = f"Remove {name} and their results from this league?"
        choices: dict[str, Callable[[], object]] = {
            "Head to head with…": with_another(
                name, lambda other: self._present(report.versus_text(table.versus(name, other)))
            ),
            "This is me": partial(change, League.with_me),
            "Rename…": lambda: push(Ask(self.stage, "New name:", partial(change, League.renamed), name)),
            "Merge into…": with_another(f"Merge {name} into", partial(change, League.merged)),
            "Remove…": lambda: push(
                Question(self.stage, removal, {"Remove": partial(change, League.without), "Keep": lambda: None})
            ),
        }
        push(Pick(self.stage, name, choices))

    def action_leagues(self) -> None:
        if not (table := self.table):
            return

        def switch(name: str | None, game: tuple[Variant, str] | None = None) -> None:
            self.league_name, self.game = name, game
            self.reload()

        def amend(**facts: object) -> Callable[[], None]:
            return lambda: self._change(lambda league: league._replace(**facts))  # type: ignore[arg-type]

        league = table.league
        choices: dict[str, Callable[[], object]] = {f"League: {name}": partial(switch, name) for name in table.leagues}
        choices |= {f"Table: {title(*game)}": partial(switch, league.name, game) for game in table.games}
        choices["New league…"] = lambda: self.app.push_screen(Ask(self.stage, "The league's name:", switch))
        if league.plays == DESK:
            choices["Make it a league of the web game"] = amend(plays=WEB)
        else:
            choices["Make it a league of wordle-desk"] = amend(plays=DESK)
            verb = "Leave out" if league.include_mine else "Count"
            choices[f"{verb} my dailies with our word"] = amend(include_mine=not league.include_mine)
        self.app.push_screen(Pick(self.stage, "Leagues", choices))
