"""Figures as a line of blocks."""

from collections.abc import Iterable, Sequence

BLOCKS = "▁▂▃▄▅▆▇█"


def sparkline(values: Iterable[float | None], lowest: float, highest: float) -> str:
    """Return a block for each value, on this scale. One past either end is drawn at that end, and None is a dot."""
    top = len(BLOCKS) - 1

    def block(value: float) -> str:
        return BLOCKS[max(0, min(top, round((value - lowest) / (highest - lowest) * top)))]

    return "".join("·" if value is None else block(value) for value in values)


def columns(values: Sequence[float | None], lowest: float, highest: float, height: int) -> list[str]:
    """Return the same as a chart of several lines, from the top. The lowest value is still a sliver."""
    steps = len(BLOCKS)

    def block(value: float | None, line: int) -> str:
        if value is None:
            return " " if line else "·"
        filled = max(1, round((value - lowest) / (highest - lowest) * height * steps)) - line * steps
        return BLOCKS[min(filled, steps) - 1] if filled > 0 else " "

    return ["".join(block(value, line) for value in values) for line in reversed(range(height))]
