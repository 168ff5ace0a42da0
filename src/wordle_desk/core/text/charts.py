"""Figures as a line of blocks."""

from collections.abc import Iterable

BLOCKS = "▁▂▃▄▅▆▇█"


def sparkline(values: Iterable[float | None], lowest: float, highest: float) -> str:
    """Return a block for each value, on this scale. One past either end is drawn at that end, and None is a dot."""
    top = len(BLOCKS) - 1

    def block(value: float) -> str:
        return BLOCKS[max(0, min(top, round((value - lowest) / (highest - lowest) * top)))]

    return "".join("·" if value is None else block(value) for value in values)
