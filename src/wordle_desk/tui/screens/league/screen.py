"""A league's table, its players' form, and the day's grids."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable, Static

from ....core.clues import RIGHT
from ....core.share import title
from ....core.text import Phrase, Refusal
from ....core.variants import Variant
from ....league import report
from ....league.report import Table
from ....league.standings import PERIODS
from ....play.league import wording as league_wording
from ....play.league.desk import Season
from ...paint.layout import WIDE
from ...stage import HistoryChanged, Stage
from ...widgets.lines import Shortcut, spread
from ..dialogs import Question
from .intake import IntakeScreen
from .menus import Decision, LeaguesMenu, PlayerMenu, who_is_the_user

EMPTY = Phrase("No results here yet. Press A to add your group’s chat, or paste a friend’s result.")
_NARROW = ("#", "Player", "Rating", "Mean")
_NAME, _LARGE = 13, (120, 36)  # columns for a name; the least window for a larger box


class LeagueScreen(IntakeScreen):
    BINDINGS = [
        Binding("a", "add"),
        Binding("p", "period"),
        Binding("t", "grids"),
        Binding("f", "form"),
        Binding("c", "app.share"),
        Binding("l", "leagues"),
        Binding("u", "undo"),
    ]

    def __init__(self, stage: Stage, pasted: str = "") -> None:
        super().__init__(stage)
        self.pasted, self.period, self.shows_form = pasted, "all", False
        self.game: tuple[Variant, str] | None = None
        self.season: Season | None = None
        self.tables: dict[str, Table] = {}  # by period

    @property
    def table(self) -> Table | None:
        return self.tables.get(self.period)

    def heading(self) -> str:
        return self.say(self.table.heading) if self.table else self.say("League")

    def shortcuts(self) -> Sequence[Shortcut]:
        say = self.say
        return [
            Shortcut("A", say("Add"), "screen.add"),
            *([Shortcut("U", say("Undo"), "screen.undo")] if self.stage.last_addition else []),
            Shortcut("C", say("Copy a recap"), "app.share"),
            Shortcut("P", say("Period"), "screen.period"),
            Shortcut("T", say("Today"), "screen.grids"),
            Shortcut("F", say("Table") if self.shows_form else say("Form"), "screen.form"),
            Shortcut("L", say("Leagues"), "screen.leagues"),
        ]

    def body(self) -> ComposeResult:
        self.is_large = self.app.size.width >= _LARGE[0] and self.app.size.height >= _LARGE[1]
        self.set_class(self.is_large, "-large")
        self.rows: DataTable[Text] = DataTable(cursor_type="row", cell_padding=1)
        self.notes = Static(markup=False, classes="muted spaced")
        yield from (self.rows, self.notes, self.progress)

    def on_mount(self) -> None:
        self._load()
        if self.pasted:
            self.call_after_refresh(self.take_paste, self.pasted)

    # The table

    def _load(self, may_ask_who: bool = False) -> None:
        """The league is read once, and each period's table drawn up once."""
        known, period, game, name = self.season, self.period, self.game, self.league_name

        def work() -> tuple[Season, Table]:
            season = known or self.leagues(name).season(game)
            return season, season.table(period)

        def done(found: tuple[Season, Table]) -> None:
            self.season, self.tables[period] = found
            self.league_name, table = found[1].league.name, found[1]
            self._show()
            if may_ask_who and table.mine and not table.league.me and self.is_active:
                self.ask(who_is_the_user(self.stage, table, self.decide))

        self.in_background(work, done)

    def switch(self, name: str | None, game: tuple[Variant, str] | None = None, may_ask_who: bool = False) -> None:
        self.league_name, self.game, self.season, self.tables = name, game, None, {}
        self._load(may_ask_who)

    def changed(self, may_ask_who: bool = False) -> None:
        self.switch(self.league_name, self.game, may_ask_who)
        self.request(HistoryChanged())

    def decide(self, decision: Decision) -> None:
        if lines := decision(self.leagues()):
            self.toast(*lines)
        self.stage.last_addition = None  # "Undo" would now be taken to mean this change
        self.changed()

    def _show(self) -> None:
        if not (table := self.table):
            return
        say, at = self.say, self.rows.cursor_row
        self.rows.clear(columns=True)
        self.rows.display = bool(table.rows)
        if table.rows:
            (self._fill_with_form if self.shows_form else self._fill_with_figures)(table)
            self.rows.move_cursor(row=at)
            self.rows.focus()
            notes = [league_wording.FORM] if self.shows_form else [*table.notes, Phrase("Enter opens a player.")]
        else:
            notes = [Phrase("No results in this period. P shows another.") if table.results else EMPTY]
        self.notes.update(" ".join(map(say, notes)))
        self.relabel()

    @property
    def _room(self) -> int:
        """The columns that the box leaves for the table."""
        return 112 if self.is_large else min(self.app.size.width, 80) - 3

    def _fill_with_figures(self, table: Table) -> None:
        columns = list(report.SHOWN if self.app.size.width >= WIDE else _NARROW)
        rows = [report.shown_cells(row, self.say) for row in table.rows]
        name_width = 2 * _NAME if self.is_large else _NAME

        def needed(column: str) -> int:
            longest = max(cell_len(self.say(column)), *(cell_len(row[column]) for row in rows))
            return min(longest, name_width) if column == "Player" else longest

        for spare in ("Days won", "Win %"):  # longer headings leave no room for everything
            if spare in columns and sum(needed(column) + 2 for column in columns) > self._room:
                columns.remove(spare)
        for column in columns:
            self.rows.add_column(self.say(column), width=needed(column))
        for row in rows:
            self.rows.add_row(*(_cell(row[column], column in report.WORDY) for column in columns))

    def _fill_with_form(self, table: Table) -> None:
        width = self._room - _NAME - 4
        charts = league_wording.form_charts(table, max(4, width))
        first, last = map(Text, league_wording.form_span(table, self.desk.now().date(), self.say))
        self.rows.add_column(self.say("Player"), width=_NAME)
        self.rows.add_column(spread(first, last, min(width, max(26, *map(len, charts.values())))))
        for name, chart in charts.items():
            bars = Text(chart, self.painter.look.marks[RIGHT].fill)
            self.rows.add_row(Text(set_cell_size(name, _NAME)), bars, height=2 if len(charts) <= 7 else 1)

    def text_to_share(self) -> str:
        if not self.table or not self.table.results:
            raise Refusal("empty", EMPTY)
        return league_wording.recap_text(self.table, self.desk.now().date(), self.say)

    def present(self, content: RenderableType, title: str = "") -> None:
        self.ask(Question(self.stage, content, {self.say("OK"): lambda: None}, title))

    # Keys

    def action_period(self) -> None:
        periods = list(PERIODS)
        self.period = periods[(periods.index(self.period) + 1) % len(periods)]
        if self.table:
            self._show()
        else:
            self._load()

    def action_form(self) -> None:
        self.shows_form = not self.shows_form
        self._show()

    def action_grids(self) -> None:
        if not (table := self.table) or not table.results:
            return
        desk, settings = self.desk, self.desk.settings
        number, is_old = league_wording.latest_day(table, desk.today, desk.now().date(), self.say)
        cards = (report.card(result, settings.light, settings.high_contrast) for result in table.day(number))
        columns = Columns([Text("\n".join(card)) for card in cards], padding=(1, 3))
        self.present(
            Group(Text(f"{is_old}\n"), columns) if is_old else columns, f"{title(table.variant, table.lang)} {number:,}"
        )

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        if self.table and event.cursor_row < len(self.table.rows):
            self.ask(PlayerMenu(self.stage, self.table, self.table.rows[event.cursor_row].name, self.decide))

    def action_leagues(self) -> None:
        if self.table:
            self.ask(LeaguesMenu(self.stage, self.table, self.decide, self.switch))


def _cell(text: str, is_wordy: bool) -> Text:
    return Text(text, justify="left" if is_wordy else "right", overflow="ellipsis")
