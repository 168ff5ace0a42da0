"""Draw one tile or key, a line at a time."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from ...core.clues import ABSENT, CONSONANT, ELSEWHERE, RIGHT, VOWEL
from ...core.language import upper
from ...daily.board import EMPTY, PROMPT, TYPED
from ...look import BRACKETS, FULL, NONE, Look, Paint
from .cells import Cell
from .font import LETTERS, glyph_line

EDGE_ON, LIFTED, POINTED = "edge on", "lifted", "pointed"  # half-way through a flip; in a bounce; under a cursor
_ARROWS = {CONSONANT: " ↕", VOWEL: " ↔"}


class Tile(NamedTuple):
    letter: str = ""
    state: str = EMPTY  # or a mark
    pose: str = ""


@lru_cache(maxsize=512)
def style(ink: str, fill: str, attributes: str = "") -> Style:
    return Style.parse(f"{attributes} {ink} on {fill}")


class Painter(NamedTuple):
    look: Look
    marks: bool = False  # brackets as well as colours
    round_marks: str = ""
    large_letters: bool = False
    is_simple: bool = False  # backgrounds and frames only, for a terminal that draws blocks badly
    upper: Callable[[str], str] = upper  # the game's language may have capitals of its own

    def space(self, width: int) -> Segment:
        return Segment(" " * width, style(self.look.ink, self.look.page))

    def face(self, paint: Paint, mark: str = "") -> Style:
        if self.look.colour == NONE:
            return style(*paint, {RIGHT: "bold reverse", ELSEWHERE: "bold underline", ABSENT: "dim"}.get(mark, "bold"))
        # In sixteen colours, many terminals draw bold black as grey.
        return style(*paint, "" if paint.ink == "black" else "bold")

    def faint(self) -> Style:
        """Return the style of a key that is of no more use."""
        return style(self.look.faint, self.look.page, "dim" if self.look.colour == NONE else "")

    def label(self, letter: str, mark: str, width: int) -> str:
        """Return the letter centred, between its brackets if there is need and room."""
        letter, plain = self.upper(letter), self.look.colour == NONE
        room = width - cell_len(letter)
        sides = BRACKETS.get(mark, "") if plain or (self.marks and mark != ABSENT) else _ARROWS.get(mark, "")
        if sides and room >= 2:
            inner = " " * ((room - 2) // 2)
            return f"{sides[0]}{inner}{letter}{inner}{sides[1]}" + " " * (room % 2)
        return " " * (room // 2) + letter + " " * (room - room // 2)

    def edge(self, fill: str, cell: Cell, top: bool, pose: str = "", rounded: bool = False) -> Segment:
        """Return a tile's top or bottom line, part filled, which makes it square and leaves an even gap."""
        if self.look.colour != FULL:  # a console with sixteen colours has only the half blocks
            return Segment("▄▀"[not top] * cell.width, style(fill, self.look.page))
        block = ("█" if top else "▄") if pose == LIFTED else "▆" if top else "▂"
        curves = ("▁▅", "▇▃") if cell.width >= 5 else ("▄", "▄")
        curve = curves[0 if top else 1] if rounded else ""
        text = curve + block * (cell.width - 2 * len(curve)) + curve[::-1]
        return Segment(text, style(fill, self.look.page) if top else style(self.look.page, fill))

    def tile(self, tile: Tile, cell: Cell, line: int) -> list[Segment]:
        middle = (cell.height - 1) // 2
        if line != middle and (cell.height < 3 or tile.pose == EDGE_ON):
            pointer = tile.pose == POINTED and line == 1
            return (
                [Segment("▔" * cell.width, style(self.look.ink, self.look.page))]
                if pointer
                else [self.space(cell.width)]
            )
        look, marked = self.look, tile.state in self.look.marks
        fills_empty_ones = look.colour == FULL and not (self.is_simple and cell.height >= 3)
        solid = fills_empty_ones or (marked and (look.colour != NONE or tile.state == RIGHT))
        if cell.height >= 3 and tile.pose != EDGE_ON and (tile.state == TYPED or not solid):
            return self._outlined(tile, cell, line)
        paint = (
            look.marks[tile.state] if marked else Paint(look.muted if tile.state == PROMPT else look.ink, look.empty)
        )
        if tile.state == TYPED and look.colour == FULL and cell.height < 3:
            paint = Paint(look.page, look.ink)
        if cell.height == 1 and not tile.letter:  # with no gap between rows, empty tiles would run together
            return [Segment(self.label("·", "", cell.width), self.faint())]
        if cell.height >= 3 and line in (0, cell.height - 1):
            if self.is_simple:  # filled to the brim, with a hairline between rows
                return [Segment(" " * cell.width, style(look.page, paint.fill, "underline" if line else ""))]
            return [self.edge(paint.fill, cell, line == 0, tile.pose, tile.state in self.round_marks)]
        face = self.face(paint, tile.state)
        if tile.pose in (POINTED, LIFTED) and cell.height < 3:
            face += Style(underline=True, italic=tile.pose == POINTED)
        text = self._inside(tile._replace(letter=tile.letter or ("" if solid else "·")), cell.width, cell, line)
        return self.kept_apart(text, face, paint, cell)

    def kept_apart(self, text: str, face: Style, paint: Paint, cell: Cell) -> list[Segment]:
        """With no column to spare between tiles or keys, each gives up a sliver of its own."""
        look = self.look
        if look.colour != FULL or self.is_simple or cell.gap or cell.width < 3 or not text[0] == text[-1] == " ":
            return [Segment(text, face)]
        left, right = Segment("▎", style(look.page, paint.fill)), Segment("▊", style(paint.fill, look.page))
        return [left, Segment(text[1:-1], face), right]

    def _inside(self, tile: Tile, width: int, cell: Cell, line: int) -> str:
        middle, mark = (cell.height - 1) // 2, tile.state
        if self.large_letters and cell.height == 5 and upper(tile.letter) in LETTERS and tile.pose != EDGE_ON:
            return self.label(glyph_line(upper(tile.letter), line - 1), mark if line == middle else "", width)
        return self.label(tile.letter, mark, width) if line == middle else " " * width

    def _outlined(self, tile: Tile, cell: Cell, line: int) -> list[Segment]:
        look, inner = self.look, cell.width - 2
        frame = style(
            look.muted if tile.state == TYPED else look.line, look.page, "dim" if tile.state in (EMPTY, ABSENT) else ""
        )
        if line in (0, cell.height - 1):
            left, right = ("╭", "╮") if line == 0 else ("╰", "╯")
            return [Segment(left + "─" * inner + right, frame)]
        face = style(look.ink, look.page, "dim" if tile.state in (PROMPT, ABSENT) else "bold")
        return [Segment("│", frame), Segment(self._inside(tile, inner, cell, line), face), Segment("│", frame)]


class Row(NamedTuple):
    boards: Sequence[Sequence[Tile]]
    shift: int = 0  # columns off centre, in a shake
    aside: str = ""  # an arrow, where more rows are out of sight
