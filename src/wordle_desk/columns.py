"""Tables, as columns of text that the app and the commands lay out alike. Rich measures the letters."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from rich.cells import cell_len, set_cell_size

from .core.text import isolated

GAP = "  "
_LEAST_NAME = 6


@dataclass(frozen=True)
class Column:
    heading: str
    cells: Sequence[str]
    is_wordy: bool = False
    spare: int = 0  # the highest gives way first when room is short, and 0 never
    day: int | None = None  # the puzzle whose scores these are

    @property
    def width(self) -> int:
        return max(map(cell_len, [self.heading, *self.cells]))

    def padded(self, text: str, width: int) -> str:
        if not self.is_wordy:
            return " " * (width - cell_len(text)) + text
        cut = text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"
        return set_cell_size(cut, width)


Sheet = list[Column]


def fitted(sheet: Sheet, room: int, gap: int = len(GAP), longest_name: int = 24) -> list[tuple[Column, int]]:
    """Return the columns that fit, with their widths. Spare ones give way, and then the names are cut."""
    sized = [(one, min(one.width, longest_name) if one.is_wordy and not one.spare else one.width) for one in sheet]

    def excess() -> int:
        return sum(width + gap for _, width in sized) - gap - room

    while excess() > 0 and (most := max(sized, key=lambda pair: pair[0].spare))[0].spare:
        sized.remove(most)
    if excess() > 0:
        at = next(at for at, (one, _) in enumerate(sized) if one.is_wordy)
        sized[at] = sized[at][0], min(sized[at][1], max(_LEAST_NAME, sized[at][1] - excess()))
    return sized


def of_rows(rows: Sequence[Sequence[str]], figures: Container[int] = ()) -> Sheet:
    """Return a table that comes as rows, the first of which heads it. The columns of `figures` align to the right."""
    return [Column(texts[0], texts[1:], at not in figures) for at, texts in enumerate(zip(*rows, strict=True))]


def padded_rows(sheet: Sheet) -> list[tuple[str, ...]]:
    """Return the headings and each row, with every cell as wide as its column."""
    sized = ((one, one.width) for one in sheet)
    return list(
        zip(*([one.padded(text, width) for text in (one.heading, *one.cells)] for one, width in sized), strict=True)
    )


def lines(sheet: Sheet) -> list[str]:
    """Return the whole sheet as plain text."""
    return [GAP.join(map(_kept_in_place, row)).rstrip() for row in padded_rows(sheet)]


def _kept_in_place(cell: str) -> str:
    """A name that is written from right to left must not take its padding, or the figures beside it, along."""
    return cell.replace(text := cell.strip(), isolated(text), 1)
