"""The boards, drawn as one widget: a widget for each tile would slow the first frame."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ..layout import SMALL, Cell, board_gap
from ..tiles import Painter, Tile, style


class Row(NamedTuple):
    boards: Sequence[Sequence[Tile]]
    shift: int = 0  # columns off centre, in a shake
    aside: str = ""  # an arrow, where more rows are out of sight


def row_segments(row: Row, painter: Painter, cell: Cell, line: int) -> list[Segment]:
    segments: list[Segment] = []
    for tiles in row.boards:
        for at, tile in enumerate(tiles):
            segments += [painter.space(cell.gap if at else board_gap(cell)), *painter.tile(tile, cell, line)]
    return segments[1:]


def tiles_text(tiles: list[Tile], painter: Painter, cell: Cell) -> Text:
    """Return one row of tiles, to show among other text."""
    lines = (row_segments(Row([tiles]), painter, cell, line) for line in range(cell.height))
    return Text("\n", no_wrap=True).join(
        Text.assemble(*((segment.text, segment.style or "") for segment in line)) for line in lines
    )


class Board(Widget):
    ALLOW_SELECT = False

    class Clicked(Message):
        def __init__(self, row: int, column: int) -> None:
            super().__init__()
            self.row, self.column = row, column

    def __init__(self, painter: Painter) -> None:
        super().__init__()
        self.painter, self.cell = painter, SMALL
        self.rows: Sequence[Row] = ()

    def show(self, rows: Sequence[Row], painter: Painter, cell: Cell) -> None:
        """Draw these rows, touching only those that changed."""
        before, self.rows = self.rows, rows
        if (painter, cell, len(rows)) != (self.painter, self.cell, len(before)):
            self.painter, self.cell = painter, cell
            self.styles.height = cell.down(len(rows))
            self.refresh()
        for at, (old, new) in enumerate(zip_longest(before, rows)):
            if old != new:
                self.refresh(Region(0, at * cell.height, self.size.width, cell.height))

    def _margin(self, row: Row) -> int:
        gap = board_gap(self.cell)
        width = sum(self.cell.across(len(tiles)) + gap for tiles in row.boards) - gap
        return max(0, (self.size.width - width) // 2 + row.shift)

    @property
    def margin(self) -> int:
        """The free columns on each side."""
        return self._margin(self.rows[0]) if self.rows else 0

    def render_line(self, y: int) -> Strip:
        at, line = divmod(y, self.cell.height)
        painter, segments = self.painter, []
        if at < len(self.rows):
            row = self.rows[at]
            segments = [painter.space(self._margin(row)), *row_segments(row, painter, self.cell, line)]
            if line == (self.cell.height - 1) // 2:
                segments.append(Segment(f" {row.aside}", style(painter.look.muted, painter.look.page)))
        return Strip(segments).adjust_cell_length(self.size.width, painter.space(0).style)

    def on_click(self, event: events.Click) -> None:
        if (at := event.y // self.cell.height) < len(self.rows):
            column = (event.x - self._margin(self.rows[at])) // (self.cell.width + self.cell.gap)
            if 0 <= column < len(self.rows[at].boards[0]):
                self.post_message(self.Clicked(at, column))
