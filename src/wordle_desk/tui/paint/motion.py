"""Animations, as frames. Each frame changes how one row is drawn, and never the game."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ...daily.board import TYPED
from .tiles import EDGE_ON, LIFTED, Row, Tile

FRAME = 0.05  # seconds
Frame = Callable[[Row], Row]


def _posed(pose: Callable[[int, Tile], Tile], row: Row) -> Row:
    return row._replace(
        boards=[[pose(at, tile) if tile.letter else tile for at, tile in enumerate(tiles)] for tiles in row.boards]
    )


def flip(length: int) -> Iterator[Frame]:
    """Turn the tiles over from left to right: each goes edge on, takes its colour, and opens."""
    pace = 3 if length <= 6 else 2

    def pose(frame: int, at: int, tile: Tile) -> Tile:
        step = frame - at * pace
        return Tile(tile.letter, TYPED if step <= 0 else tile.state, EDGE_ON if step in (0, 1) else "")

    return (partial(_posed, partial(pose, frame)) for frame in range((length - 1) * pace + 2))


def bounce(length: int) -> Iterator[Frame]:
    """Send a wave along the winning row, twice."""

    def pose(frame: int, at: int, tile: Tile) -> Tile:
        return tile._replace(pose=LIFTED) if frame - at in (0, 1, 2) else tile

    return (partial(_posed, partial(pose, frame)) for frame in [*range(length + 3), *range(length + 3)])


def shake() -> Iterator[Frame]:
    return (partial(Row._replace, shift=shift) for shift in (-2, 2, -2, 2, -1, 1))


class Animation:
    """The frames still to be drawn for one row: first a flip, if it has one, and then any others."""

    def __init__(self, row: int = 0, flip: Iterable[Frame] = (), after: Iterable[Frame] = ()) -> None:
        self.row, self._flip, self._after = row, deque(flip), deque(after)

    def __bool__(self) -> bool:
        return bool(self._flip or self._after)

    @property
    def is_turning(self) -> bool:
        """While a row is turning over, nothing else may give its clue away."""
        return bool(self._flip)

    def posed(self, row: Row) -> Row:
        return (self._flip or self._after)[0](row) if self else row

    def advance(self) -> None:
        if self:
            (self._flip or self._after).popleft()
