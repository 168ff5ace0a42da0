"""The on-screen keyboard, which takes its colours from the clues."""

from collections.abc import Iterator, Mapping, Sequence

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ...core.clues import ABSENT
from ...core.language import upper
from ...look import ABSENT_KEY, BRACKETS, FULL, NONE, Paint, cells
from ..layout import SMALL, Cell
from ..tiles import Painter, style

ENTER, ERASE = "⏎", "⌫"


def key_rows(keyboard: Sequence[str]) -> list[str]:
    """Return the language's rows with Enter and Backspace. A table of keys keeps its columns."""
    *rows, last = keyboard
    if len(set(map(len, keyboard))) == 1:
        return [f" {row} " for row in rows] + [ENTER + last + ERASE]
    return [*rows, ENTER + last + ERASE]


class Keyboard(Widget):
    ALLOW_SELECT = False

    class Pressed(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self, painter: Painter) -> None:
        super().__init__()
        self.painter, self.cell = painter, SMALL
        self.rows: Sequence[str] = ()
        self.marks: Sequence[Mapping[str, str]] = ()  # for each board

    def show(
        self, rows: Sequence[str], marks: Sequence[Mapping[str, str]], painter: Painter, cell: Cell | None
    ) -> None:
        self.display = cell is not None
        if cell and (rows, marks, painter, cell) != (self.rows, self.marks, self.painter, self.cell):
            self.rows, self.marks, self.painter, self.cell = rows, marks, painter, cell
            self.styles.height = cell.down(len(rows))
            self.refresh()

    def _keys(self, y: int) -> Iterator[tuple[str, int, Cell]]:
        """Yield each key on a line of the widget, with its column and size."""
        row = "".join(self.rows[y // self.cell.height :][:1])
        # Where the row is short, Enter and Backspace widen to fill it.
        extra = (self.cell.across(max(map(len, self.rows), default=0)) - self.cell.across(len(row))) // 2
        extra = min(extra, 2 * (self.cell.width // 2)) if ENTER in row else 0
        x = (self.size.width - self.cell.across(len(row))) // 2 - extra
        for key in row:
            cell = self.cell.widened(extra if key in (ENTER, ERASE) else 0)
            yield key, x, cell
            x += cell.width + cell.gap

    def render_line(self, y: int) -> Strip:
        segments: list[Segment] = []
        end = 0
        for key, x, cell in self._keys(y):
            segments += [self.painter.space(x - end), *self._key(key, cell, y % cell.height)]
            end = x + cell.width
        return Strip(segments).adjust_cell_length(self.size.width, self.painter.space(0).style)

    def _paint(self, mark: str) -> Paint:
        look = self.painter.look
        return look.absent_key if mark == ABSENT else look.marks.get(mark, look.key)

    def _key(self, key: str, cell: Cell, line: int) -> list[Segment]:
        painter, look = self.painter, self.painter.look
        is_label = line == (cell.height - 1) // 2
        if key == " " or not (is_label or (cell.height == 3 and look.colour == FULL)):
            return [painter.space(cell.width)]
        marks = [board.get(key, "") for board in self.marks]
        if len(set(marks)) > 1:
            return self._divided(key, marks, cell, line)
        mark, paint = marks[0], self._paint(marks[0])
        if not is_label:
            return [painter.edge(paint.fill, cell, line == 0)]
        if not mark and cell.height == 1:  # with no gap between rows, bright keys would run together
            paint = Paint(look.ink, look.empty if len(self.marks) == 1 else look.page)
        if mark == ABSENT and (painter.marks or look.colour == NONE):
            key = ABSENT_KEY
        elif key == ENTER and cell.width >= 5:
            key = "enter"
        if mark == ABSENT and cell.height == 1:
            struck = key != ABSENT_KEY and look.name.endswith("high-contrast")  # where faint is hardly fainter
            return [Segment(painter.label(key, "", cell.width), painter.faint() + Style(strike=struck))]
        return [Segment(painter.label(key, mark.strip(ABSENT), cell.width), painter.face(paint, mark))]

    def _divided(self, key: str, marks: Sequence[str], cell: Cell, line: int) -> list[Segment]:
        """Return a key that is split from left to right among the boards."""
        painter = self.painter
        if (painter.marks or painter.look.colour == NONE) and cell.width >= len(marks) + cells(key):
            signs = "".join(ABSENT_KEY if mark == ABSENT else BRACKETS.get(mark, "·")[0] for mark in marks)
            text = upper(key) + signs if line == (cell.height - 1) // 2 else ""
            return [
                Segment(painter.label(text, "", cell.width), painter.face(Paint(painter.look.ink, painter.look.page)))
            ]
        if cell.height == 1 and cell.width >= cells(key) + 2:
            # Rows that touch would blur into one another, so the letter stands clear with its colours after it.
            fills = [
                painter.look.marks.get(mark, painter.look.key).fill
                for mark in (marks[at * len(marks) // 4] for at in range(4))
            ]
            label = Segment(
                " " * (cell.width - 2 - cells(key)) + upper(key),
                painter.face(Paint(painter.look.ink, painter.look.page)),
            )
            return [label, Segment("▌", style(*fills[:2])), Segment("▌", style(*fills[2:]))]
        segments, x = [], 0
        for letter in painter.label(key, "", cell.width):
            mark = marks[x * len(marks) // cell.width]
            if line == (cell.height - 1) // 2:
                segments.append(Segment(letter, painter.face(self._paint(mark), mark)))
            else:
                edge = painter.edge(self._paint(mark).fill, cell, line == 0)
                segments.append(Segment(edge.text[: cells(letter)], edge.style))
            x += cells(letter)
        return segments

    def on_click(self, event: events.Click) -> None:
        for key, x, cell in self._keys(event.y):
            if x <= event.x < x + cell.width and key != " ":
                self.post_message(self.Pressed(key))
