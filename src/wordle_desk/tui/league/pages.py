"""What each of the league's views shows, for a period and a window. It is slow, so it touches no widget."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from rich.text import Text
from textual.geometry import Size

from ...columns import Column, Sheet
from ...core.clues import RIGHT
from ...core.schedule import day_of
from ...core.share import title
from ...core.text import Phrase, Translator
from ...core.text.dates import day_name
from ...league import recaps, sheets, wording
from ...league.almanac import Almanac
from ...league.honours import Title, honours
from ...league.periods import ALL_TIME, MONTH, Period
from ...league.report import Table
from ..paint.cells import MEDIUM, NARROW
from ..stage import Stage
from ..widgets.lines import spread
from . import drawing
from .drawing import Block, section

WEEK, TABLE, FORM, CHAMPIONS, TODAY = VIEWS = (
    Phrase("Week"), Phrase("Table"), Phrase("Form"), Phrase("Champions"), Phrase("Today"),
)  # fmt: skip
EMPTY = Phrase("No results here yet. Press A to add your group’s chat or spreadsheet, or paste a friend’s result.")
_BESIDE, _LEAST_ASIDE = 130, 50  # columns: the least room for an aside beside the sheet, and for the aside itself
_LATEST_TITLES, _CARDS_ASIDE = 26, 8
_AROUND_ROWS = 7  # lines for the news, the headings and the notes


@dataclass(frozen=True)
class Page:
    table: Table
    lead: Block = field(default_factory=list)  # over the rows
    rows: Sequence[Text] = ()
    opens: Sequence[str | Period] = ()  # for each row: a player or a period
    aside: Sequence[Block] = ()  # the most important first
    notes: Sequence[str] = ()
    below: Sequence[Block] = ()  # more, for a large window
    news: Sequence[str] = ()  # how far the league is read

    @property
    def height(self) -> int:
        """The lines that the rows take."""
        return sum(row.plain.count("\n") + 1 for row in self.rows)


def aside_width(room: Size) -> int:
    """Return the columns for an aside beside the sheet. With none, it stands under it."""
    return max(_LEAST_ASIDE, room.width * 2 // 5) if room.width >= _BESIDE else 0


@dataclass(frozen=True)
class Pages:
    stage: Stage
    almanac: Almanac
    room: Size

    @property
    def say(self) -> Translator:
        return self.stage.say

    @property
    def today(self) -> date:
        return self.stage.desk.now().date()

    @property
    def is_wide(self) -> bool:
        return aside_width(self.room) > 0

    @property
    def width(self) -> int:
        """The columns for the sheet, less its padding and scroll bar."""
        return self.room.width - aside_width(self.room) - 3

    def page(self, view: str, period: Period) -> Page:
        whole, say = self.almanac.whole, self.say
        if not whole.results:
            return Page(
                whole,
                [
                    Text(say(EMPTY)),
                    Text(),
                    *section(say("To export a chat"), [say(step) for step in wording.HOW_TO_EXPORT]),
                ],
            )
        if view in (CHAMPIONS, TODAY):
            return self._champions(period.unit) if view == CHAMPIONS else self._day(period.first)
        if not (table := self.almanac.table(period)).rows:
            return Page(table, [Text(say("No results in this period. P shows another."))], news=self._news(table))
        page = self._week(table) if view == WEEK else self._form(table) if view == FORM else self._standings(table)
        return replace(page, news=self._news(table))

    def _news(self, table: Table) -> Sequence[str]:
        return [self.say(one) for one in wording.how_far(table)]

    def _of_players(
        self, table: Table, sheet: Sheet, aside: Sequence[Block], notes: Sequence[str], may_be_tall: bool = True
    ) -> Page:
        names = [row.name for row in table.rows]
        mine = [at for at, name in enumerate(names) if name == table.me]
        is_tall = may_be_tall and self.width >= 84 and 3 * len(names) + _AROUND_ROWS <= self.room.height
        headings, rows = drawing.ruled(sheet, self.stage.painter, self.width, mine, is_tall)
        return Page(table, [Text.assemble(" ", headings)], rows, names, aside, [self.say(note) for note in notes])

    def _room_under(self, page: Page) -> int:
        return self.room.height - page.height - _AROUND_ROWS

    def _week(self, table: Table) -> Page:
        say, span = self.say, table.span
        sheet = sheets.grid(table, range(span.first, span.last + 1), say)
        aside = [[Text(feat) for feat in recaps.feats(table, self.today, say)]]
        if self.is_wide:
            day = max(number for row in table.rows for number in row.results)
            cards = self._cards(day, aside_width(self.room) - 2, _CARDS_ASIDE)
            aside += [section(self._puzzle(day), cards), self._latest_titles(span.first)]
        notes = [*table.notes_with_totals, *sheets.legend(sheet, table, say)]
        page = self._of_players(table, sheet, aside, notes)
        if not self.is_wide:
            return page
        ever = self.almanac.all_time
        standings = self._of_players(ever, sheets.figures(ever, say), (), (), may_be_tall=False)
        below = section(say("All time"), [*(line[1:] for line in standings.lead), *standings.rows])
        return replace(page, below=[below, self._form_below(ever, self._room_under(page) - len(below) - 1)])

    def _standings(self, table: Table) -> Page:
        say, feats = self.say, recaps.feats(table, self.today, self.say)
        aside = [list(map(Text, feats))]
        if self.is_wide:
            is_all_time = table.span == ALL_TIME
            found = self.almanac.honours if is_all_time else honours(table)
            aside = [section(say("Records"), list(recaps.records(table, found, self.today, say)))]
            aside += [section(say(CHAMPIONS), list(recaps.titles(found, say))), self._latest_titles(table.span.last)]
        page = self._of_players(table, sheets.figures(table, say), aside, table.notes)
        return replace(page, below=[self._form_below(table, self._room_under(page))]) if self.is_wide else page

    def _form(self, table: Table) -> Page:
        (dates, *rows), notes = self._charts(table, self.room.width - 3, self.room.height - 6)
        return Page(table, [Text.assemble(" ", dates)], rows, [row.name for row in table.rows], notes=notes)

    def _charts(self, table: Table, width: int, height: int) -> tuple[list[Text], list[str]]:
        """Return the dates and then each player's form, and what explains them."""
        say, look, each = self.say, self.stage.painter.look, max(1, min(6, height // len(table.rows)))
        names = Column("", [row.name for row in table.rows], True)
        indent = min(names.width, max(6, width // 5))
        bars = max(4, width - indent - 3)
        charts, scale = wording.scaled_form(table, bars, max(1, each - 1))
        first, last = map(Text, wording.form_span(table, bars, self.today, say))
        length = max(len(chart.partition("\n")[0]) for chart in charts.values())
        dates = spread(first, last, min(width - indent - 3, max(length, first.cell_len + last.cell_len + 2)))
        rows = [Text.assemble(" " * (indent + 3), dates, style=look.muted)]
        for name, chart in charts.items():
            mark, style = (drawing.MINE, "bold") if name == table.me else (" ", "")
            label = Text.assemble((f"{names.padded(name, indent)} {mark}", style))
            lines = [Text.assemble((line, look.marks[RIGHT].fill)) for line in chart.split("\n")]
            rows.append(Text("\n").join([*drawing.in_a_row([[label], lines], 1), *[Text()] * (each > 1)]))
        return rows, [say(wording.FORM), say(scale)]

    def _form_below(self, table: Table, height: int) -> Block:
        if height < 2 * len(table.rows) + 4:
            return []
        rows, _ = self._charts(table, self.width, height - 4)
        return section(self.say(FORM), [line for row in rows for line in row.split("\n", allow_blank=True)])

    def _champions(self, unit: str) -> Page:
        say, table, found = self.say, self.almanac.all_time, self.almanac.honours
        titles, others = (found.months, found.weeks) if unit == MONTH else (found.weeks, found.months)
        aside = [list(map(Text, [*recaps.titles(found, say), *recaps.records(table, found, self.today, say)]))]
        if self.is_wide:
            aside.append(section(say("Weeks") if unit == MONTH else say("Months"), self._titles(others[::-1][:24])))
        news = [say(one) for one in wording.undecided_titles(table)]
        if not titles:
            return Page(table, [Text(say("None is decided yet."))], aside=aside, news=news)
        latest_first = titles[::-1]
        mine = [at for at, one in enumerate(latest_first) if any(row.name == table.me for row in one.winners)]
        sheet = sheets.champions(latest_first, table, self.today, say)
        rows = drawing.ruled(sheet, self.stage.painter, self.width, mine)[1]
        return Page(table, [], rows, [one.period for one in latest_first], aside, [say(table.notes[0])], news=news)

    def _latest_titles(self, until: int) -> Block:
        earlier = [one for one in self.almanac.honours.weeks if one.period.first < until]
        return section(self.say("Earlier weeks"), self._titles(earlier[::-1][:_LATEST_TITLES]))

    def _titles(self, titles: Sequence[Title]) -> list[Text]:
        sheet = sheets.champions(titles, self.almanac.whole, self.today, self.say)
        return drawing.ruled(sheet, self.stage.painter, aside_width(self.room) - 2)[1]

    def _day(self, number: int) -> Page:
        say, desk, whole = self.say, self.stage.desk, self.almanac.whole
        lead = [Text(self._puzzle(number), "bold"), Text(wording.waiting_for(whole, number, say))]
        if number == self.almanac.latest < desk.today:
            lead.insert(0, Text(wording.latest_day(whole, desk.today, self.today, say)[1]))
        cards = self._cards(number, self.room.width - 2, height=self.room.height - len(lead) - 1)
        return Page(self.almanac.table(self.almanac.week_of(number)), [*lead, Text(), *cards])

    def _puzzle(self, number: int) -> str:
        whole, day = self.almanac.whole, day_name(day_of(number), self.today, self.say)
        return f"{title(whole.variant, whole.lang)} {self.say('{n:,}', n=number)} · {day}"

    def _cards(self, number: int, width: int, most: int | None = None, height: int = 0) -> Block:
        """Return the day's grids, in the largest tiles that fit this height."""
        whole, painter, settings = self.almanac.whole, self.stage.painter, self.stage.desk.settings
        results = whole.day(number)[:most]
        for cell in (MEDIUM, NARROW, None) if len(results) * whole.tries * 30 < width * height else (None,):
            cards = [drawing.card(one, one.player == whole.me, painter, settings, cell) for one in results]
            if len(lines := drawing.in_bands(cards, width)) <= height:
                break
        return lines
