"""The on-screen keyboard, which takes its colours from the clues."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ..paint.cells import SMALL, Cell
from ..paint.keycaps import ENTER, ERASE, key_line
from ..paint.tiles import Painter


def key_rows(keyboard: Sequence[str]) -> list[str]:
    """Return the language's rows with Enter and Backspace. A table of keys keeps its columns."""
    *rows, last = keyboard
    if len(set(map(len, keyboard))) == 1:
        return [*keyboard, f"{ENTER} {ERASE}"]
    return [*rows, ENTER + last + ERASE]


class Keyboard(Widget):
    ALLOW_SELECT = False

    @dataclass
    class Pressed(Message):
        key: str

    def __init__(self, painter: Painter) -> None:
        super().__init__()
        self.painter, self.cell = painter, SMALL
        self.rows: Sequence[str] = ()
        self.marks: Sequence[Mapping[str, str]] = ()  # for each board
        self.in_a_square = False
        self.enter = ENTER  # the key's name, for where it has room

    def show(
        self, rows: Sequence[str], marks: Sequence[Mapping[str, str]], painter: Painter, cell: Cell, in_a_square: bool
    ) -> None:
        if (rows, marks, painter, cell, in_a_square) != (
            self.rows,
            self.marks,
            self.painter,
            self.cell,
            self.in_a_square,
        ):
            self.rows, self.marks, self.painter, self.cell, self.in_a_square = rows, marks, painter, cell, in_a_square
            self.refresh()

    def _keys(self, y: int) -> Iterator[tuple[str, int, Cell]]:
        """Yield each key on a line of the widget, with its column and size."""
        row = "".join(self.rows[y // self.cell.height :][:1])
        # Where the row is short, Enter and Backspace widen to fill it.
        extra = (self.cell.across(max(map(len, self.rows), default=0)) - self.cell.across(len(row))) // 2
        extra = min(extra, 4) if ENTER in row else 0
        x = (self.size.width - self.cell.across(len(row))) // 2 - extra
        for key in row:
            cell = self.cell.widened(extra if key in (ENTER, ERASE) else 0)
            yield key, x, cell
            x += cell.width + cell.gap

    def render_line(self, y: int) -> Strip:
        segments: list[Segment] = []
        end = 0
        for key, x, cell in self._keys(y):
            marks = [board.get(key, "") for board in self.marks]
            segments.append(self.painter.space(x - end))
            label = self.enter if key == ENTER and cell_len(self.enter) + 2 <= cell.width else key
            segments += key_line(self.painter, label, marks, cell, y % cell.height, self.in_a_square)
            end = x + cell.width
        return Strip(segments).adjust_cell_length(self.size.width, self.painter.space(0).style)

    def on_click(self, event: events.Click) -> None:
        for key, x, cell in self._keys(event.y):
            if x <= event.x < x + cell.width and key != " ":
                self.post_message(self.Pressed(key))
