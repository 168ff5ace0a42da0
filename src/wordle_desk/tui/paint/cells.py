"""The sizes that a tile or a key can have."""

from typing import NamedTuple


class Cell(NamedTuple):
    """A terminal's cell is twice as tall as wide, so 5 by 2½ is a square."""

    width: int
    height: int  # lines from one row to the next
    gap: int

    def across(self, count: int) -> int:
        return count * (self.width + self.gap) - self.gap

    def down(self, count: int) -> int:
        lines = count * self.height
        return lines - 1 if self.height == 2 else lines  # the last row needs no blank line under it

    def widened(self, extra: int) -> "Cell":
        return self._replace(width=self.width + extra)

    @property
    def board_gap(self) -> int:
        """The columns between two boards."""
        return 2 + 2 * self.gap


LARGE, MEDIUM, NARROW = Cell(9, 5, 1), Cell(5, 3, 1), Cell(3, 3, 1)
SPACED, SMALL = Cell(3, 2, 1), Cell(3, 1, 1)
