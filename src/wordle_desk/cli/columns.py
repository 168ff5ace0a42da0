"""Text in columns, counting a wide letter as two."""

from collections.abc import Container, Sequence

from ..look import cells
from . import output


def padded(text: str, width: int, right: bool = False) -> str:
    padding = " " * (width - sum(map(cells, text)))
    return padding + text if right else text + padding


def table(rows: Sequence[Sequence[str]], figures: Container[int] = ()) -> list[str]:
    """Return the lines of a table. The columns of figures are aligned to the right, under their headings."""
    if output.is_speaking():
        from .speech import sentences

        return sentences([*([] if figures else [[""] * len(rows[0])]), *map(list, rows)]) if rows else []
    widths = [max(sum(map(cells, text)) for text in column) for column in zip(*rows, strict=True)]
    return ["  ".join(padded(text, widths[at], at in figures) for at, text in enumerate(row)).rstrip() for row in rows]
