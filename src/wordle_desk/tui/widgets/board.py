"""The boards, drawn as one widget: a widget for each tile would slow the first frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ..paint.cells import SMALL, Cell
from ..paint.layout import Grid
from ..paint.tiles import Painter, Row, Tile, style


def row_segments(row: Row, painter: Painter, cell: Cell, line: int) -> list[Segment]:
    segments: list[Segment] = []
    for tiles in row.boards:
        for at, tile in enumerate(tiles):
            segments += [painter.space(cell.gap if at else cell.board_gap), *painter.tile(tile, cell, line)]
    return segments[1:]


def tiles_text(tiles: list[Tile], painter: Painter, cell: Cell) -> Text:
    """Return one row of tiles, to show among other text."""
    return boards_text([tiles], painter, cell)


def boards_text(boards: Sequence[Sequence[Tile]], painter: Painter, cell: Cell) -> Text:
    lines = (row_segments(Row(boards), painter, cell, line) for line in range(cell.height))
    return Text("\n", no_wrap=True).join(
        Text.assemble(*((segment.text, segment.style or "") for segment in line)) for line in lines
    )


class Board(Widget):
    ALLOW_SELECT = False

    @dataclass
    class Clicked(Message):
        row: int
        column: int

    def __init__(self, painter: Painter) -> None:
        super().__init__()
        self.painter, self.grid = painter, Grid(SMALL, 0, 1)
        self.rows: Sequence[Row] = ()

    def show(self, rows: Sequence[Row], painter: Painter, grid: Grid) -> None:
        """Draw these rows, touching only those that changed."""
        before, self.rows, height = self.rows, rows, grid.tile.height
        if (painter, grid) != (self.painter, self.grid):
            self.painter, self.grid = painter, grid
            self.styles.height = grid.size(0).height
            self.refresh()
        for at, (old, new) in enumerate(zip_longest(before, rows)):
            if old != new:
                self.refresh(*(Region(0, top + at * height, self.size.width, height) for top in self._tops()))

    def _tops(self) -> range:
        return range(0, self.grid.down * self.grid.pitch, self.grid.pitch)

    def _margin(self, row: Row) -> int:
        return max(0, (self.size.width - self.grid.size(len(row.boards[0])).width) // 2 + row.shift)

    def render_line(self, y: int) -> Strip:
        painter, grid, segments = self.painter, self.grid, []
        level, y = divmod(y, grid.pitch)
        at, line = divmod(y, grid.tile.height)
        if at < len(self.rows) and level < grid.down:
            row = self.rows[at]
            shown = row._replace(boards=row.boards[level * grid.across :][: grid.across])
            segments = [painter.space(self._margin(row)), *row_segments(shown, painter, grid.tile, line)]
            if line == (grid.tile.height - 1) // 2:
                segments.append(Segment(f" {row.aside}", style(painter.look.muted, painter.look.page)))
        return Strip(segments).adjust_cell_length(self.size.width, painter.space(0).style)

    def on_click(self, event: events.Click) -> None:
        tile = self.grid.tile
        if (at := event.y // tile.height) < len(self.rows):
            column = (event.x - self._margin(self.rows[at])) // (tile.width + tile.gap)
            if 0 <= column < len(self.rows[at].boards[0]):
                self.post_message(self.Clicked(at, column))
