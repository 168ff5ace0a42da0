"""The rivals' colours beside the board, a row for each of the player's. Where room is short, it shows what fits."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.style import Style
from rich.text import Text
from textual.geometry import Region, Size

from ...core.clues import ABSENT
from ...core.game import Game
from ...look import BRACKETS, NONE
from ...race.contest import Contest, Rival
from ..paint.layout import Layout
from ..stage import Stage
from ..widgets.lines import Panel, place

_GAP = 3  # columns between two rivals, and before the notes
_NARROWEST_NOTES, _NARROWEST_NAME = 16, 8
_IN_ONE_COLUMN = {"G": "█", "N": "▓", "Y": "▒", "C": "|", "V": "=", "-": "-"}  # without colour


class Trackside(Panel):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    def draw(self, contest: Contest, mine: Game, where: Layout, window: Size, notes: Region) -> Region:
        """Draw the rows that `mine` has earned, and return what is left of the room for notes."""
        rivals, board = contest.rivals, where.board
        beside = Region(board.right + 2, board.y, window.width - board.right - 2, board.height)
        rooms = [notes, Region() if where.key and beside.overlaps(where.keyboard) else beside]
        for room in (room for room in rooms if room.height >= 2 and self._width(mine, 1) <= room.width):
            spare = _NARROWEST_NOTES + _GAP if room is notes else 0
            size, count = self._fit(mine, len(rivals), room.width, spare)
            taken = self._show_columns(rivals[:count], mine, room, size)
            return self._rest(notes, taken) if room is notes else notes
        self._show_a_line(rivals[0], mine, where, window)
        return notes

    def _fit(self, mine: Game, rivals: int, width: int, spare: int) -> tuple[int, int]:
        """Return the size of a mark, and how many rivals are shown. All of them matter more than the notes."""

        def count(size: int, room: int) -> int:
            return (room + _GAP) // (max(self._width(mine, size), _NARROWEST_NAME) + _GAP)

        for size, room in ((3, width - spare), (2, width - spare), (2, width), (1, width - spare)):
            if count(size, room) >= rivals:
                return size, rivals
        return 1, max(1, count(1, width))

    @staticmethod
    def _rest(notes: Region, taken: Region) -> Region:
        right = notes._replace(x=taken.right + _GAP, width=notes.right - taken.right - _GAP)
        under = notes._replace(y=taken.bottom + 1, height=notes.bottom - taken.bottom - 1)
        if under.height >= taken.height:
            return under
        return right if right.width >= _NARROWEST_NOTES else under if under.height >= 3 else Region()

    @staticmethod
    def _width(game: Game, size: int) -> int:
        """A mark takes `size` columns, of which the third is a gap."""
        boards = game.puzzle.variant.boards
        return boards * game.puzzle.length * size + boards - 1 - (size == 3)

    def _show_columns(self, rivals: Sequence[Rival], mine: Game, room: Region, size: int) -> Region:
        width, height = (
            min(room.width, max(self._width(mine, size), _NARROWEST_NAME)),
            min(room.height - 1, mine.puzzle.tries or 6),
        )
        columns = []
        for rival in rivals:
            rows, waiting = rival.rows(mine)[-height:], [""] * mine.puzzle.variant.boards
            lines = [Text.assemble((rival.name, "bold"))]
            lines += [self._row(row, mine, size) for row in [*rows, *[waiting] * (height - len(rows))]]
            for line in lines:
                line.truncate(width, overflow="ellipsis", pad=True)
            columns.append(lines)
        self.show(Text("\n").join(Text(" " * _GAP).join(row) for row in zip_longest(*columns, fillvalue=Text())))
        place(self, taken := room._replace(width=len(rivals) * (width + _GAP) - _GAP, height=height + 1))
        return taken

    def _show_a_line(self, rival: Rival, mine: Game, where: Layout, window: Size) -> None:
        """Only the latest row: under the title if that line is free, and else in the title's place."""
        size = 2 if self._width(mine, 2) + 6 <= window.width else 1
        row = self._row((rival.rows(mine) or [[""] * mine.puzzle.variant.boards])[-1], mine, size)
        name = Text.assemble((rival.name, "bold"))
        name.truncate(max(1, window.width - row.cell_len - 1), overflow="ellipsis")
        line = Text.assemble(name, " ", row, no_wrap=True)
        self.show(Text.assemble(" " * ((window.width - line.cell_len) // 2), line, no_wrap=True))
        place(self, Region(0, max(0, where.extent.y - 1), window.width, 1))

    def _row(self, clues: Sequence[str], game: Game, size: int) -> Text:
        boards = [[self._mark(mark, size) for mark in clue or " " * game.puzzle.length] for clue in clues]
        return Text(" ").join(Text(" " * (size == 3)).join(marks) for marks in boards)

    def _mark(self, mark: str, size: int) -> Text:
        painter, width = self.stage.painter, min(size, 2)
        if mark == " ":
            return Text("·".ljust(width), painter.faint())
        paint = painter.look.marks[mark]
        if painter.look.colour == NONE or painter.marks:
            return Text(
                BRACKETS[mark] if width == 2 and mark != ABSENT else _IN_ONE_COLUMN[mark] * width,
                painter.face(paint, mark),
            )
        return Text("▆" * max(1, size - 1) + " " * (size == 2), Style(color=paint.fill))
