"""Where the boards, the keyboard and the result go: every arrangement that fits is tried, and the best wins."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from math import inf
from typing import NamedTuple

from textual.geometry import NULL_REGION, Region, Size

from .cells import LARGE, MEDIUM, NARROW, SMALL, SPACED, Cell

WIDE, TALL = 66, 22  # the least window in which overlays have two columns, and blank lines
# How good each size looks. The keys' caps count for more than a step in the tiles' size.
_TILES = {
    LARGE: 6.5, MEDIUM: 5, NARROW: 3.6, SPACED: 3, Cell(3, 2, 0): 2.8, SMALL: 1.6, Cell(3, 1, 0): 1.5,
    Cell(1, 1, 1): 0.4, Cell(1, 1, 0): 0.2,
}  # fmt: skip
_KEYS = {
    MEDIUM: 3.6, NARROW: 3.5, Cell(5, 2, 1): 2.1, SPACED: 2, Cell(3, 2, 0): 1.7, Cell(3, 1, 0): 0.2,
    Cell(1, 1, 1): -0.5, Cell(1, 1, 0): -1,
}  # fmt: skip
_WIDE_KEYS = {Cell(1, 2, 1): 2, Cell(2, 1, 0): 0}  # for letters that are two columns wide, and fill a cap alone
_ROW_OUT_OF_SIGHT, _NO_KEYBOARD = -2.5, -12
_ENOUGH_ROWS, _MOST_ROWS = 8, 12  # a game with more than nine tries may as well scroll
_NARROWEST_PAIR = 50  # columns, for a keyboard beside the board
_GAPS = (2, 6)  # the least and the most columns between the board and what stands beside it
_PANEL = Size(36, 15)  # the least that the result needs beside the board
_WIDEST_PANEL, _ROOMY_PANEL, _TALLEST_PANEL = 52, 20, 30


class Shape(NamedTuple):
    """What has to fit."""

    boards: int
    length: int
    tries: int | None
    keys: tuple[int, ...]  # in each row
    letter_width: int  # in columns


class Grid(NamedTuple):
    """The boards."""

    tile: Cell
    rows: int  # in sight at once
    across: int
    down: int = 1

    def size(self, length: int) -> Size:
        width = self.across * (self.tile.across(length) + self.tile.board_gap) - self.tile.board_gap
        return Size(width, self.down * self.pitch - 1)

    @property
    def pitch(self) -> int:
        """The lines from one board to the board under it."""
        return self.tile.down(self.rows) + 1


class Layout(NamedTuple):
    grid: Grid
    board: Region
    key: Cell | None = None
    keyboard: Region = NULL_REGION
    panel: Region = NULL_REGION  # for hints, and then the result
    margin: Region = NULL_REGION  # spare room, left of the board in a large window

    @property
    def extent(self) -> Region:
        """What the title spans: all but a large window's side panels."""
        return Region.from_union(
            [one for one in (self.board, self.keyboard, NULL_REGION if self.margin else self.panel) if one]
        )


@lru_cache(maxsize=8)
def for_playing(window: Size, shape: Shape) -> Layout:
    area = _between_title_and_shortcuts(window)
    smallest = Grid(Cell(shape.letter_width, 1, 0), max(1, min(area.height, 6)), shape.boards)
    best, best_merit = Layout(smallest, area), -inf
    for grid in sorted(_grids(shape, area), key=lambda grid: -_looks(grid, shape)):
        if _looks(grid, shape) + max(_KEYS.values()) < best_merit:  # nothing that is left can win
            break
        for key, arrange in product([*_key_sizes(shape), None], (_stacked, _side_by_side)):
            if (layout := arrange(grid, key, shape, area)) and (merit := _merit(layout, shape)) > best_merit:
                best, best_merit = layout, merit
    return best


@lru_cache(maxsize=8)
def for_the_result(window: Size, shape: Shape, guesses: int) -> Layout:
    """The board stays where it was if the result has room beside it, and else gives way."""
    area, playing = _between_title_and_shortcuts(window), for_playing(window, shape)
    if playing.panel.width >= _PANEL.width and playing.panel.height >= _PANEL.height:
        return _with_room(playing._replace(key=None), area)
    played = shape._replace(tries=max(1, guesses))
    narrow = (_beside(grid, shape, area, _PANEL.width + 4) for grid in _grids(played, area))
    beside = [_with_room(layout, area) for layout in narrow if layout]
    above = [_above_the_result(grid, shape, area) for grid in _grids(played, area)]
    found = [one for one in (*beside, *above) if one.panel.height > 0]
    return max(
        found, key=lambda one: _merit_with_the_result(one, played), default=playing._replace(key=None, panel=area)
    )


def _with_room(layout: Layout, area: Region) -> Layout:
    """The result begins level with the board, and may go on below it."""
    top = max(area.y, min(layout.board.y, area.bottom - _ROOMY_PANEL))
    return layout._replace(panel=layout.panel._replace(y=top, height=min(area.bottom - 1 - top, _TALLEST_PANEL)))


def _between_title_and_shortcuts(window: Size) -> Region:
    top = 2 if window.height >= 24 else 1
    return Region(0, top, window.width, max(1, window.height - top - 1))


def _grids(shape: Shape, area: Region) -> Iterator[Grid]:
    wanted = _wanted_rows(shape)
    splits = [(shape.boards, 1), (2, 2)] if shape.boards == 4 else [(shape.boards, 1)]
    for tile, (across, down) in product(_TILES, splits):
        grids = (Grid(tile.widened(shape.letter_width - 1), rows, across, down) for rows in range(wanted, 0, -1))
        fitting = (grid for grid in grids if _fits(grid.size(shape.length), area))
        yield from islice(fitting, 9)  # with fewer rows, to leave room for what goes under it


def _fits(size: Size, area: Region) -> bool:
    return size.width <= area.width and size.height <= area.height


def _wanted_rows(shape: Shape) -> int:
    return min(shape.tries or 6, _MOST_ROWS)


def _key_sizes(shape: Shape) -> list[Cell]:
    return [key.widened(shape.letter_width - 1) for key in _KEYS | (_WIDE_KEYS if shape.letter_width > 1 else {})]


def _keyboard_size(key: Cell, shape: Shape) -> Size:
    return Size(key.across(max(shape.keys)), key.down(len(shape.keys)))


def _centred(size: Size, area: Region) -> Region:
    return Region(area.x + (area.width - size.width) // 2, area.y + (area.height - size.height) // 2, *size)


def _stacked(grid: Grid, key: Cell | None, shape: Shape, area: Region) -> Layout | None:
    board, keys = grid.size(shape.length), _keyboard_size(key, shape) if key else Size(0, 0)
    spare = area.height - board.height - keys.height
    gap = 0 if not key else 2 if spare >= 6 else 1
    if spare < gap or keys.width > area.width:
        return None
    whole = _centred(Size(max(board.width, keys.width), board.height + gap + keys.height), area)
    layout = Layout(
        grid,
        _centred(board, whole)._replace(y=whole.y),
        key,
        _centred(keys, whole)._replace(y=whole.bottom - keys.height),
    )
    width = min(whole.x - _GAPS[1] - 2, _WIDEST_PANEL)
    if width < _PANEL.width:
        return layout
    right = Region(whole.right + _GAPS[1], whole.y, width, max(whole.height, _PANEL.height))
    return layout._replace(panel=right, margin=right._replace(x=whole.x - _GAPS[1] - width))


def _side_by_side(grid: Grid, key: Cell | None, shape: Shape, area: Region) -> Layout | None:
    if not key or area.width < _NARROWEST_PAIR or (keys := _keyboard_size(key, shape)).height > area.height:
        return None
    if not (layout := _beside(grid, shape, area, keys.width)):
        return None
    bottom = max(layout.board.bottom, layout.panel.y + min(layout.panel.height, keys.height + 8))
    return layout._replace(key=key, keyboard=Region(layout.panel.x, bottom - keys.height, *keys))


def _beside(grid: Grid, shape: Shape, area: Region, width: int) -> Layout | None:
    """Return the board with a panel of at least this width on its right, and a column free at each edge."""
    size = grid.size(shape.length)
    spare = area.width - size.width - width - 2
    if spare < _GAPS[0]:
        return None
    gap = max(_GAPS[0], min(spare // 2, _GAPS[1]))
    board = _centred(Size(size.width + gap + width, size.height), area)._replace(width=size.width)
    left = board.right + gap
    height = min(area.height, max(size.height, _PANEL.height + 3))
    panel = Region(
        left,
        min(board.y, area.y + (area.height - height) // 2),
        min(area.right - min(board.x, 3) - left, max(width, _WIDEST_PANEL)),
        height,
    )
    return Layout(grid, board, panel=panel)


def _above_the_result(grid: Grid, shape: Shape, area: Region) -> Layout:
    board = grid.size(shape.length)
    gap = 1 if area.height - board.height > 8 else 0
    panel = Size(min(area.width - 2, _WIDEST_PANEL), min(area.height - board.height - gap, _TALLEST_PANEL))
    whole = _centred(Size(area.width, board.height + gap + panel.height), area)
    return Layout(
        grid,
        _centred(board, whole)._replace(y=whole.y),
        panel=_centred(panel, whole)._replace(y=whole.bottom - panel.height),
    )


def _looks(grid: Grid, shape: Shape) -> float:
    wanted = _wanted_rows(shape)
    missing = (wanted if wanted <= 9 else _ENOUGH_ROWS) - grid.rows
    return _TILES[grid.tile.widened(1 - shape.letter_width)] + (_ROW_OUT_OF_SIGHT if missing > 0 else -0.05) * missing


def _merit_with_the_result(layout: Layout, shape: Shape) -> float:
    """A verdict and the buttons come first, then every row, then the rest of the result, and then larger tiles."""
    lines = layout.panel.height
    return _looks(layout.grid, shape) + 5 * min(lines, 4) + 0.8 * min(lines, _PANEL.height - 1)


def _merit(layout: Layout, shape: Shape) -> float:
    if not layout.key:
        return _looks(layout.grid, shape) + _NO_KEYBOARD
    key = layout.key.widened(1 - shape.letter_width)
    merit = _looks(layout.grid, shape) + (_KEYS | _WIDE_KEYS)[key]
    if key.height > layout.grid.tile.height:
        merit -= 0.2 * (key.width - 2)  # the board should be the larger
    if layout.keyboard.height > layout.board.height:
        merit -= 1.5
    if key.height < 3 and key.width < shape.boards:
        merit -= 0.5  # too small to show each board plainly
    if shape.boards == 4 and key.width < 5 and layout.grid.down == 1:
        merit -= 0.5  # its corners would stand for boards that are in a row
    if layout.keyboard.y >= layout.board.bottom and layout.keyboard.x < layout.board.right:
        merit += 0.05  # all else being equal, as the web game has it
    return merit
