"""The largest tiles and keys that fit a window."""

from collections.abc import Sequence
from typing import NamedTuple

CHROME = 3  # the title, the message and the key hints
WIDE, TALL = 66, 22  # the least window in which overlays have two columns, and blank lines


class Cell(NamedTuple):
    """The size of a tile or key. A terminal's cell is twice as tall as wide, so 5 by 2½ is a square."""

    width: int
    height: int  # lines from one row to the next
    gap: int

    def across(self, count: int) -> int:
        return count * (self.width + self.gap) - self.gap

    def down(self, count: int) -> int:
        return count * self.height - (self.height == 2)  # the last row needs no blank line under it

    def widened(self, extra: int) -> "Cell":
        return self._replace(width=self.width + extra)


LARGE, MEDIUM, SPACED, SMALL = Cell(9, 5, 1), Cell(5, 3, 1), Cell(3, 2, 1), Cell(3, 1, 1)
_TILES = (LARGE, MEDIUM, SPACED, Cell(3, 2, 0), SMALL, Cell(3, 1, 0), Cell(1, 1, 1), Cell(1, 1, 0))
_KEYS = (MEDIUM, SPACED, SMALL, Cell(3, 1, 0), Cell(2, 1, 0), Cell(1, 1, 1), Cell(1, 1, 0))


class Layout(NamedTuple):
    tile: Cell
    rows: int  # how many show at once
    key: Cell | None  # None if there is no room for a keyboard


def board_gap(tile: Cell) -> int:
    return 2 + 2 * tile.gap


def fit(
    size: tuple[int, int], boards: int, length: int, tries: int | None, keys: Sequence[int], wide: bool, key_room: int
) -> Layout:
    """`keys` counts the keys in each row, and each needs `key_room` columns beyond the usual."""
    width, height = size[0], size[1] - CHROME
    tiles = [tile.widened(wide) for tile in _TILES]
    tiles = [one for one in tiles if boards * (one.across(length) + board_gap(one)) - board_gap(one) <= width] or tiles[
        -1:
    ]
    sizes = [key.widened(wide + (key_room if key.width == 3 else 0)) for key in _KEYS]
    sizes += [key.widened(wide) for key in _KEYS[2:]]
    sizes = [key for key in sizes if key.across(max(keys)) <= width and height - key.down(len(keys)) >= 3]
    spare = height - min((key.down(len(keys)) for key in sizes), default=0)

    wanted = 6 if tries is None else tries if tries <= 9 else 8  # the rest scrolls
    tile = next(
        (one for one in tiles if one.down(max(wanted, 5)) <= spare), next(one for one in tiles if one.height == 1)
    )
    room = height - tile.down(wanted)
    fitting = [key for key in sizes if key.height <= tile.height and key.down(len(keys)) <= max(room, height - spare)]
    key = max(fitting, key=lambda key: (key.height, key.width + key.gap), default=None)
    lines = height - (key.down(len(keys)) if key else 0)
    rows = max(1, (lines + (tile.height == 2)) // tile.height)
    return Layout(tile, min(rows, tries or max(wanted, rows - 2)), key)
