"""Put the game on the screen: the title, the boards, the keyboard, and the panels beside them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text
from textual.geometry import Region, Size
from textual.widget import Widget

from ...core.game import WEB
from ...core.hard_mode import NORMAL
from ...core.schedule import day_of
from ...core.share import heading
from ...core.text.dates import day_name
from ...daily import board, wording
from ...look import cells
from ..paint import layout
from ..paint.layout import Layout, Shape
from ..paint.motion import Animation
from ..paint.tiles import Row, Tile
from ..stage import Stage
from ..widgets.board import Board
from ..widgets.keyboard import Keyboard, key_rows
from ..widgets.lines import Panel, place, spread

if TYPE_CHECKING:
    from ...race.contest import Contest
    from .drill import Drillmaster

_SHAKE = 2  # columns on each side of the board, for a row to move in and for the arrows


class Playfield:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.title, self.board, self.keyboard = Panel(), Board(stage.painter), Keyboard(stage.painter)
        self.notes, self.bubble = Panel(), Panel(id="bubble")
        self.scrolled = 0  # rows back from the latest
        self.shown = range(0)

    @property
    def widgets(self) -> list[Widget]:
        return [self.title, self.board, self.keyboard, self.notes, self.bubble]

    def layout(self, window: Size, with_result: bool) -> Layout:
        game, language = self.stage.session.game, self.stage.session.language
        keys, letter_width = tuple(map(len, key_rows(language.keyboard))), max(map(cells, language.alphabet))
        shape = Shape(game.puzzle.variant.boards, game.puzzle.length, game.puzzle.tries, keys, letter_width)
        return layout.for_the_result(window, shape, game.taken) if with_result else layout.for_playing(window, shape)

    def draw_board(self, where: Layout, window: Size, typed: Sequence[str], animation: Animation) -> None:
        session, painter = self.stage.session, self.stage.painter
        game, in_sight = session.game, where.grid.rows
        needed = game.taken + (0 if game.over else 1)
        latest = max(0, needed - in_sight)
        self.scrolled = max(0, min(self.scrolled, latest))
        self.shown = shown = range(latest - self.scrolled, latest - self.scrolled + in_sight)
        last = needed if game.over else game.puzzle.tries or needed
        asides = {shown[-1]: "↓" if shown.stop < last else "", shown[0]: "↑" if shown.start else ""}
        rows = [
            Row([[Tile(*tile) for tile in tiles] for tiles in boards], aside=asides.get(at, ""))
            for at, boards in zip(shown, board.rows(session, shown, typed), strict=True)
        ]
        if animation.row in shown:
            rows[animation.row - shown.start] = animation.posed(rows[animation.row - shown.start])
        room = min(_SHAKE if where.panel else window.width, where.board.x, window.width - where.board.right)
        self.board.show(rows, painter, where.grid)
        place(self.board, where.board.grow((0, max(0, room), 0, max(0, room))))

        place(self.keyboard, where.keyboard if where.key else Region())
        if where.key:
            known = game._replace(guesses=game.guesses[:-1]) if animation.is_turning else game
            self.keyboard.enter = self.stage.say("Enter")
            self.keyboard.show(
                key_rows(session.language.keyboard), board.keys(known), painter, where.key, where.grid.down > 1
            )

    def draw_title(
        self,
        where: Layout,
        window: Size,
        streak: int | None,
        contest: "Contest | None",
        drillmaster: "Drillmaster | None",
    ) -> None:
        session, say, look = self.stage.session, self.stage.say, self.stage.painter.look
        game, puzzle = session.game, session.puzzle
        details = [say(name) for name in (game.mode, session.category) if name not in (NORMAL, puzzle.kind)]
        if contest:
            from ...race.wording import title

            details.insert(0, title(contest, say))
        if not game.over and where.grid.rows < (puzzle.tries or where.grid.rows + 1):
            details.append(wording.turn(game, say))
        number = (contest.day if contest and contest.day else puzzle).number
        day = [] if number is None else [day_name(day_of(number), session.player.clock.now().date(), say)]
        is_in_doubt = puzzle.is_the_webs_game and WEB in (puzzle.word, session.settings.word)
        whose = [wording.whose_word(game, say)] if is_in_doubt or game.logged else []
        flame = Text() if streak is None else Text(say("🔥 {n:,}", n=streak), "bold" if streak else look.muted)

        if drillmaster:
            day, flame = [say(drillmaster.session.origin)], Text(say(drillmaster.session.progress), look.muted)

        # It spans what stands under it, and takes the whole window before it drops the word's source, then the date.
        extent, margin = where.extent, 1 if window.width > 40 else 0
        left = max(margin, min(extent.x, (window.width - 40) // 2))
        lines = [
            Text.assemble((say(heading(puzzle)), "bold"), *((f" · {part}", look.muted) for part in parts))
            for parts in (day + details + whose, day + details, details)
        ]
        line = next((one for one in lines if one.cell_len + flame.cell_len + 2 + 2 * margin <= window.width), lines[-1])
        left = max(0, min(left, (window.width - line.cell_len - flame.cell_len - 2) // 2))
        place(self.title, Region(left, max(0, extent.y - 2), window.width - 2 * left, 1))
        self.title.show(spread(line, flame, window.width - 2 * left))

    @staticmethod
    def room_for_notes(where: Layout) -> Region:
        """Return the part of the panel that the keyboard leaves free, if a hint would fit there."""
        room = where.panel
        if where.key and room.overlaps(where.keyboard):
            room = room._replace(width=max(where.keyboard.width, 30), height=where.keyboard.y - room.y)
        return room if room.height >= 4 and room.width >= 28 else Region()

    def draw_bubble(self, where: Layout, window: Size, text: str) -> None:
        """Show a remark under the row that is being typed, or above it if there is no room."""
        if not text:
            self.bubble.display = False
            return
        grid, widest = where.grid, min(window.width, max(where.board.width + 4, 34))
        lines = Text(text).wrap(self.bubble.app.console, max(1, widest - 2))
        width = max(cell_len(line.plain.rstrip()) for line in lines) + 2
        row = max(0, min(self.stage.session.game.taken, self.shown.stop - 1) - self.shown.start)
        top = where.board.y + row * grid.tile.height
        under = top + grid.tile.down(1)
        y = under if under + len(lines) <= window.height - 1 else max(0, top - len(lines))
        x = where.board.x + (where.board.width - width) // 2
        place(self.bubble, Region(max(0, min(x, window.width - width)), y, width, len(lines)))
        self.bubble.show(Text("\n".join(line.plain.rstrip() for line in lines), justify="center"))
