"""The calendar of past days."""

from calendar import Calendar as Weeks
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import zip_longest

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.message import Message
from textual.widget import Widget

from ...core.clues import ELSEWHERE, RIGHT
from ...core.game import DAILY, LOST, WON, Game
from ...core.schedule import FIRST_DAY, number_on
from ...core.text import Phrase, Translator
from ...core.text.dates import MONTHS
from ..paint.tiles import Painter, style
from .lines import packed

WEEKDAYS = Phrase("Mo Tu We Th Fr Sa Su")
MONTH_WIDTH = 28
_WON, _IN_THE_ARCHIVE, _LOGGED = Phrase("won"), Phrase("archive"), Phrase("logged")
_LOST, _UNFINISHED, IMPORTED = Phrase("lost"), Phrase("unfinished"), Phrase("imported")
# Each kind of day's colour and sign. A day is not filled in, since the weeks would run together into stripes.
_KINDS = {
    _WON: (RIGHT, "■"),
    _LOGGED: (RIGHT, "+"),
    _IN_THE_ARCHIVE: (ELSEWHERE, "•"),
    _LOST: (None, "×"),
    _UNFINISHED: (None, "…"),
    IMPORTED: (RIGHT, "°"),
}


def _kind(game: Game) -> Phrase:
    if game.status != WON:
        return _LOST if game.status == LOST else _UNFINISHED
    return _LOGGED if game.logged else _WON if game.category == DAILY else _IN_THE_ARCHIVE


def _swatch(painter: Painter, kind: Phrase, text: str) -> Text:
    mark, sign = _KINDS[kind]
    colour = painter.look.marks[mark].fill if mark else painter.look.ink
    return Text.assemble((text, style(painter.look.ink, painter.look.page)), (sign, Style(color=colour, bold=True)))


def legend(painter: Painter, say: Translator, width: int, has_imported: bool = False) -> Text:
    kinds = [kind for kind in _KINDS if kind != IMPORTED or has_imported]
    entries = [Text.assemble(_swatch(painter, kind, ""), (f" {say(kind)}", painter.look.muted)) for kind in kinds]
    return Text("\n").join(packed(entries, "  ", width))


def _months_on(day: date, step: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + step, 12)
    return date(year, month + 1, min(day.day, 28))


class Calendar(Widget, can_focus=True):
    """Months of puzzles. Arrows move, Page Up and Down turn the month, and Enter or a click opens a day."""

    ALLOW_SELECT = False
    BINDINGS = [
        *(Binding(key, f"move({days})") for key, days in {"left": -1, "right": 1, "up": -7, "down": 7}.items()),
        Binding("pageup", "month(-1)"),
        Binding("pagedown", "month(1)"),
        Binding("home", "month(-12)"),
        Binding("end", "month(12)"),
        Binding("enter", "pick"),
    ]

    @dataclass
    class Picked(Message):
        number: int

    class Moved(Message):
        pass

    def __init__(self, day: date, today: date, painter: Painter, say: Translator, months: int = 1) -> None:
        super().__init__()
        self.day, self.today, self.painter, self.say, self.months = day, max(today, day), painter, say, months
        self.games: Mapping[int | None, Game] = {}
        self.imported, self.auto_links = range(0), False
        self.styles.width = months * (MONTH_WIDTH + 3) - 3

    def _go(self, day: date) -> None:
        self.day = max(FIRST_DAY, min(day, self.today))
        self.post_message(self.Moved())
        self.refresh()

    def action_move(self, days: int) -> None:
        self._go(self.day + timedelta(days))

    def action_month(self, step: int) -> None:
        self._go(_months_on(self.day, step))

    def action_pick(self, number: int | None = None) -> None:
        self.post_message(self.Picked(number_on(self.day) if number is None else number))

    def _cell(self, day: date, month: int) -> Text:
        look, game = self.painter.look, self.games.get(number_on(day))
        if day.month != month:
            return Text("    ")
        if not FIRST_DAY <= day <= self.today:
            return Text(f"{day.day:>3} ", self.painter.faint())
        shown = Text(f"{day.day:>2} ", look.muted)
        if game and game.taken:
            shown = _swatch(self.painter, _kind(game), f"{day.day:>2}")
        elif number_on(day) in self.imported:
            shown = _swatch(self.painter, IMPORTED, f"{day.day:>2}")
        shown.stylize(Style(meta={"@click": f"pick({number_on(day)})"}))
        return Text.assemble("▸" if day == self.day else " ", shown)

    def _month(self, day: date, is_first: bool, is_last: bool) -> list[Text]:
        name = self.say("{month} {year}", month=self.say(MONTHS).split()[day.month - 1], year=day.year)
        room = MONTH_WIDTH - 6 - cell_len(name)
        heading = Text.assemble(
            (" ‹ ", Style(meta={"@click": "month(-1)"})) if is_first else "   ",
            (" " * (room // 2) + name + " " * (room - room // 2), "bold"),
            (" › ", Style(meta={"@click": "month(1)"})) if is_last else "   ",
        )
        names = "".join(" " * (3 - cell_len(name)) + name + " " for name in self.say(WEEKDAYS).split())
        weeks = Weeks().monthdatescalendar(day.year, day.month)
        return [
            heading,
            Text(names, self.painter.look.muted),
            *(Text().join(self._cell(one, day.month) for one in week) for week in weeks),
        ]

    def render(self) -> Text:
        months = [
            self._month(_months_on(self.day, step), step == 1 - self.months, step == 0)
            for step in range(1 - self.months, 1)
        ]
        return Text("\n").join(
            Text("   ").join(line) for line in zip_longest(*months, fillvalue=Text(" " * MONTH_WIDTH))
        )
