"""A league's sheets and grids, in colour."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from rich.style import Style
from rich.text import Text

from ...columns import Column, Sheet, fitted
from ...core.clues import ABSENT, RIGHT
from ...daily.share_text.result import Result
from ...league import report, sheets
from ...league.model import LOSS
from ...league.season import LeagueDay
from ...league.wording import league_name
from ...look import FULL
from ...store.settings import Settings
from ..paint.cells import Cell
from ..paint.tiles import Painter, Tile
from ..stage import Stage
from ..widgets.board import boards_text

MINE = "◂"
Block = list[Text]  # lines


def ruled(
    sheet: Sheet, painter: Painter, room: int, mine: Collection[int] = (), is_tall: bool = False
) -> tuple[Text, list[Text]]:
    """Return a sheet's headings and rows. Scores are tiles if there is room, and the rows in `mine` are marked."""
    room -= 2 * bool(mine)
    gap = 1 if room < 60 or any(one.day is not None for one in sheet) else 2
    if any(one.day is not None for one in sheet):
        sheet = [_with_tiles(one, 5 if is_tall else 3 if room >= 56 else 1) for one in sheet]
    sized = fitted(sheet, room, gap)

    def cell(column: Column, width: int, at: int) -> Block:
        text, blank = column.cells[at], Text(" " * width)
        if column.day is not None:
            return _score(text, _mark(text, column), painter, width, is_tall)
        line = Text(column.padded(text, width), "bold" if at in mine else "")
        return [blank, line, blank] if is_tall else [line]

    def row(at: int) -> Text:
        lines = [Text(" " * gap).join(line) for line in zip(*(cell(*one, at) for one in sized), strict=True)]
        lines[len(lines) // 2].append(f" {MINE}" * (at in mine))
        return Text("\n", no_wrap=True).join(lines)

    headings = (one.heading.center(width) if one.day else one.padded(one.heading, width) for one, width in sized)
    return Text((" " * gap).join(headings), painter.look.muted), [row(at) for at in range(len(sheet[0].cells))]


def _with_tiles(column: Column, width: int) -> Column:
    if column.day is None:
        return column
    return Column(column.heading[: max(2, width)].center(width), column.cells, day=column.day)


def _mark(score: str, day: Column) -> str:
    """The day's best are green, if anyone else played."""
    posted = [cell.rstrip(sheets.DISPUTED) for cell in day.cells if cell not in ("", sheets.MISSED)]
    best = min((one for one in posted if one != LOSS), key=int, default="")
    return RIGHT if score == best != "" and posted[1:] else ABSENT if score not in ("", sheets.MISSED) else ""


def _score(score: str, mark: str, painter: Painter, width: int, is_tall: bool) -> Block:
    look, label, blank = painter.look, score.center(width), Text(" " * width)
    if not mark or (mark == ABSENT and not (is_tall and look.colour == FULL)):
        line = Text(label, "" if mark else look.muted)
        return [blank, line, blank] if is_tall else [line]
    line, edge = Text(label, painter.face(look.marks[mark], mark)), Style(color=look.marks[mark].fill)
    return [Text("▄" * width, edge), line, Text("▀" * width, edge)] if is_tall else [line]


def card(result: Result, is_mine: bool, painter: Painter, settings: Settings, cell: Cell | None) -> Block:
    """Return one result with its grid: as tiles of this size, or else as it was posted."""
    name, score, *grid = report.card(result, settings.light, settings.high_contrast)
    label = Text(name, "bold")
    label.truncate(16, overflow="ellipsis")
    lines = [Text.assemble(label, f" {MINE}" * is_mine), Text(score)]
    if not cell:
        return [*lines, *map(Text, grid)]
    for row in zip_longest(*result.clues):
        length = len(next(filter(None, row)))
        boards = [[Tile(" ", mark) for mark in clue] if clue else [Tile()] * length for clue in row]
        lines += boards_text(boards, painter, cell).split("\n", allow_blank=True)
    return lines


def in_a_row(blocks: Sequence[Block], gap: int, least_width: int = 0) -> Block:
    widths = [max(least_width, _width(block)) + gap for block in blocks]
    rows = [
        Text.assemble(*(line + " " * (width - line.cell_len) for line, width in zip(row, widths, strict=True)))
        for row in zip_longest(*blocks, fillvalue=Text())
    ]
    for row in rows:
        row.right_crop(gap)
    return rows


def in_bands(blocks: Sequence[Block], room: int, gap: int = 3) -> Block:
    """Return the blocks in rows that fit, with a blank line between two."""
    width = max(map(_width, blocks), default=0)
    across = max(1, (room + gap) // (width + gap))
    bands = (in_a_row(blocks[first : first + across], gap, width) for first in range(0, len(blocks), across))
    return [line for band in bands for line in (Text(), *band)][1:]


def _width(block: Block) -> int:
    return max((line.cell_len for line in block), default=0)


def section(title: str, lines: Sequence[Text | str]) -> Block:
    return [Text(title, "bold"), *(Text(one) if isinstance(one, str) else one for one in lines)] if lines else []


def days_scores(stage: Stage, day: LeagueDay, width: int) -> Text:
    """Return one line, with as many of the others' scores on the day of a finished game as fit."""
    say, muted = stage.say, stage.painter.look.muted
    others = [f"{one.player} {one.score or 'X'}" for one in day.results if one.player != day.me]
    line = Text.assemble((f"{say(league_name(day.league))}: ", muted), ", ".join(others), no_wrap=True)
    while line.cell_len > width and "," in line.plain:
        line = line[: line.plain.rindex(",")].append(" …")
    line.truncate(width, overflow="ellipsis")
    return line
