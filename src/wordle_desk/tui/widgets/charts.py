"""Bars, and the calendar of past days."""

from calendar import Calendar as Weeks
from collections.abc import Mapping
from datetime import date, timedelta

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.message import Message
from textual.widget import Widget

from ...core.clues import ABSENT, ELSEWHERE, RIGHT
from ...core.game import DAILY, LOST, WON, Game
from ...core.schedule import FIRST_DAY, number_on
from ...core.text import Phrase, Translator
from ...look import NONE, Paint
from ..tiles import Painter, style

MONTHS = Phrase("January February March April May June July August September October November December")
WEEKDAYS = Phrase("Mo Tu We Th Fr Sa Su")


def bar(painter: Painter, share: float, width: int, mark: str | None = None, track: bool = False) -> Text:
    """Return a bar in a mark's colour, or a quiet one. It is not full height, so that bars keep apart."""
    look, filled = painter.look, max(round(share * width), share > 0)
    colour = look.marks[mark].fill if mark else look.line
    block = "▒" if look.colour == NONE and not mark else "▆"
    rest = ("▆" if look.empty != look.page else "·") * (width - filled) * track
    return Text.assemble(
        (block * filled, Style(color=colour)), (rest, Style(color=look.empty if look.empty != look.page else look.line))
    )


def histogram(painter: Painter, wins: Mapping[int, int], lit: int | None, width: int) -> Text:
    most = max(wins.values(), default=0) or 1
    return Text("\n").join(
        Text.assemble(
            f"{guesses:>2} ",
            bar(painter, count / most, width - 4 - len(str(most)), RIGHT if guesses == lit else None),
            (f"{' ' * bool(count)}{count}", "bold" if guesses == lit else painter.look.muted),
        )
        for guesses, count in wins.items()
    )


class Calendar(Widget, can_focus=True):
    """A month of puzzles. Arrows move, Page Up and Down turn the month, and Enter or a click opens a day."""

    ALLOW_SELECT = False
    BINDINGS = [
        *(Binding(key, f"move({days})") for key, days in {"left": -1, "right": 1, "up": -7, "down": 7}.items()),
        Binding("pageup", "month(-1)"),
        Binding("pagedown", "month(1)"),
        Binding("home", "month(-12)"),
        Binding("end", "month(12)"),
        Binding("enter", "pick"),
    ]

    class Picked(Message):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    def __init__(
        self, games: Mapping[int | None, Game], day: date, today: date, painter: Painter, say: Translator
    ) -> None:
        super().__init__()
        self.games, self.day, self.today, self.painter, self.say = games, day, max(today, day), painter, say
        self.auto_links = False

    def _go(self, day: date) -> None:
        self.day = max(FIRST_DAY, min(day, self.today))
        self.refresh()

    def action_move(self, days: int) -> None:
        self._go(self.day + timedelta(days))

    def action_month(self, step: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + step, 12)
        self._go(date(year, month + 1, min(self.day.day, 28)))

    def action_pick(self, number: int | None = None) -> None:
        self.post_message(self.Picked(number_on(self.day) if number is None else number))

    def _cell(self, day: date) -> Text:
        look, game = self.painter.look, self.games.get(number_on(day))
        if day.month != self.day.month:
            return Text("    ")
        if not FIRST_DAY <= day <= self.today:
            return Text(f"{day.day:>3} ", self.painter.faint())
        face, sign = style(look.ink, look.page), " "
        if game and game.guesses:
            on_the_day = game.status == WON and game.category == DAILY
            mark = RIGHT if on_the_day else ELSEWHERE if game.status == WON else ABSENT
            sign = "×" if game.status == LOST else "…" if not game.over else " "
            if game.status == WON and (self.painter.marks or look.colour == NONE):
                sign = "✓" if on_the_day else "•"
            face = self.painter.face(Paint(*look.marks[mark]), mark)
        face += Style(meta={"@click": f"pick({number_on(day)})"})
        pointer = "▸" if day == self.day else " "
        return Text.assemble(pointer, (f"{day.day:>2}{sign}", face))

    def render(self) -> Text:
        month = f"{self.say(MONTHS).split()[self.day.month - 1]} {self.day.year}"
        room = 21 - cell_len(month)
        heading = Text.assemble(
            (" ‹ ", Style(meta={"@click": "month(-1)"})),
            (" " * (room // 2) + month + " " * (room - room // 2), "bold"),
            (" › ", Style(meta={"@click": "month(1)"})),
        )
        names = "".join(" " * (3 - cell_len(name)) + name + " " for name in self.say(WEEKDAYS).split())
        weeks = Weeks().monthdatescalendar(self.day.year, self.day.month)
        rows = (Text().join(map(self._cell, week)) for week in weeks)
        return Text("\n").join([heading, Text(names, self.painter.look.muted), *rows])
