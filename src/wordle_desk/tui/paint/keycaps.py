"""Draw one key, a line at a time. With several boards, it is split as they are."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.segment import Segment

from ...core.clues import ABSENT, MARK_NAMES
from ...look import ABSENT_KEY, BRACKETS, NONE, Paint
from .cells import Cell
from .tiles import Painter, style

ENTER, ERASE = "⏎", "⌫"


def key_line(
    painter: Painter, key: str, marks: Sequence[str], cell: Cell, line: int, in_a_square: bool
) -> list[Segment]:
    """`marks` has the key's mark on each board, or "" if it is untried. `in_a_square` means two by two."""
    is_label = line == (cell.height - 1) // 2
    has_edges = cell.height == 3 and not painter.is_simple
    if key == " " or not (is_label or has_edges):
        return [painter.space(cell.width)]
    if len(set(marks)) == 1 or cell.width < cell_len(key) + 2:
        return _whole(painter, key, min(marks, key=[*MARK_NAMES, ""].index), cell, line)

    side = (cell.width - cell_len(key)) // 2  # the columns on each side of the letter
    left, right = marks[: len(marks) // 2], marks[len(marks) // 2 :]
    if len(marks) == 4 and has_edges and (in_a_square or side < 2):  # a corner for each board
        # The corners meet half-way down, unless they are so bright that the letter would be lost between them.
        if is_label and not _needs_signs(painter) and not painter.look.is_strong:
            halves = [
                Segment("▀" * side, style(*(_part(painter, mark).fill for mark in marks[at::2]))) for at in (0, 1)
            ]
            return [halves[0], Segment(painter.upper(key), painter.face(painter.look.key)), halves[1]]
        left, right = ([""], [""]) if is_label else (marks[line : line + 1], marks[line + 1 : line + 2])
    middle = (
        [Segment(painter.upper(key), painter.face(painter.look.key))]
        if is_label
        else _stripe(painter, "", cell_len(key), cell, line)
    )
    return [*_side(painter, left, side, cell, line), *middle, *_side(painter, right, side, cell, line)]


def _paint(painter: Painter, mark: str) -> Paint:
    look = painter.look
    return look.absent_key if mark == ABSENT else look.marks.get(mark, look.key)


def _part(painter: Painter, mark: str) -> Paint:
    """Return a board's share of a split key. A dead key's colour would make a hole in it."""
    return painter.look.marks.get(mark, painter.look.key)


def _needs_signs(painter: Painter) -> bool:
    return painter.marks or painter.look.colour == NONE


def _whole(painter: Painter, key: str, mark: str, cell: Cell, line: int) -> list[Segment]:
    look, paint = painter.look, _paint(painter, mark)
    if line != (cell.height - 1) // 2:
        return [painter.space(cell.width) if look.colour == NONE else painter.edge(paint.fill, cell, line == 0)]
    if not mark and cell.height == 1:  # with no gap between rows, bright keys would run together
        paint = Paint(look.ink, look.empty)
    if mark == ABSENT and _needs_signs(painter):
        key = ABSENT_KEY
    if mark == ABSENT and cell.height == 1:
        return [Segment(painter.label(key, "", cell.width), painter.faint())]
    return painter.kept_apart(
        painter.label(key, mark.strip(ABSENT), cell.width), painter.face(paint, mark), paint, cell
    )


def _side(painter: Painter, marks: Sequence[str], width: int, cell: Cell, line: int) -> list[Segment]:
    if width >= len(marks):
        return [part for mark in marks for part in _stripe(painter, mark, width // len(marks), cell, line)]
    if _needs_signs(painter):  # one column can't hold two signs, so the better mark stands for both
        return _stripe(painter, min(marks, key=[*MARK_NAMES, ""].index), width, cell, line)
    return [Segment("▌", style(*(_part(painter, mark).fill for mark in marks)))]


def _stripe(painter: Painter, mark: str, width: int, cell: Cell, line: int) -> list[Segment]:
    is_plain = mark == ABSENT and painter.look.is_strong and cell.height == 3  # so that a key has one grey
    paint, is_label = _part(painter, "" if is_plain else mark), line == (cell.height - 1) // 2
    if mark and _needs_signs(painter):
        absent = ABSENT_KEY if painter.look.colour == NONE else " "  # beside a signed mark, its shade says enough
        sign = absent if mark == ABSENT else BRACKETS[mark][0]
        return [Segment(sign.center(width), painter.face(paint, mark))]
    if is_label or painter.look.colour == NONE:
        return [Segment(" " * width, style(*paint))]
    return [painter.edge(paint.fill, cell._replace(width=width), line == 0)]
