"""Type guesses from a puzzle played elsewhere, set their colours, and see what to try next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import Group
from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ...coach.wording import on_openers
from ...core.clues import ABSENT, ELSEWHERE, RIGHT, Turn, placed
from ...core.hard_mode import MODES
from ...core.share import title
from ...core.text import Refusal
from ...core.typed_clues import read_clue
from ...daily import wording
from ...daily.logged import logbook
from ...look import cells
from ..overlay import Overlay
from ..paint.cells import Cell
from ..paint.layout import TALL, WIDE, Grid
from ..paint.tiles import POINTED, Row, Tile
from ..screen import typed
from ..stage import OpenLog, Stage
from ..widgets.board import Board
from ..widgets.charts import bar
from ..widgets.lines import Shortcut

if TYPE_CHECKING:
    from ...coach import Advice

_NEXT_MARK = {ABSENT: ELSEWHERE, ELSEWHERE: RIGHT, RIGHT: ABSENT}
_MOVES = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
ROWS = 6


class HelperScreen(Overlay):
    BINDINGS = [Binding("tab", "mode"), Binding("enter", "log"), Binding("delete", "clear")]

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        puzzle = stage.session.puzzle
        # Every row's, end to end. They are still there when the helper is opened again.
        self.tiles = stage.helper_tiles.setdefault((puzzle.variant.name, puzzle.lang, puzzle.length), [])
        self.length, self.cursor, self.mode = puzzle.length, len(self.tiles), MODES[0]
        self.asked: object = None

    def heading(self) -> str:
        return f"{self.say('Helper')} · {title(self.session.puzzle.variant, self.session.puzzle.lang)}"

    def shortcuts(self) -> Sequence[Shortcut]:
        say = self.say
        first = (
            Shortcut("Enter", say("Log it"), "screen.log")
            if self._draft()
            else Shortcut("Space", say("Colour"), "screen.cycle")
        )
        return [first, Shortcut("Del", say("Clear"), "screen.clear"), Shortcut("Tab", say(self.mode), "screen.mode")]

    def _draft(self) -> logbook.Draft | None:
        return logbook.draft_from(self.session.puzzle.variant, self.session.language, self._turns(), self.mode)

    def body(self) -> ComposeResult:
        self.board, self.advice = Board(self.painter), Static(markup=False, classes="centred")
        self.suggestions, self.letters = Static(markup=False, id="suggestions"), Static(classes="spaced", id="letters")
        self.candidates = Static(markup=False, classes="spaced", id="candidates")
        clues = Vertical(self.board, self.advice, id="clues")
        if self.app.size.width < WIDE:  # the words come first, since the rest may be out of sight
            yield from (clues, self.candidates, self.suggestions, self.letters)
        else:
            yield Horizontal(clues, Vertical(self.suggestions, self.letters, classes="column"), classes="columns")
            yield self.candidates

    def on_mount(self) -> None:
        self._changed()

    def _rows(self) -> list[list[Tile]]:
        return [self.tiles[at : at + self.length] for at in range(0, len(self.tiles), self.length)]

    def _turns(self) -> list[Turn]:
        full = (row for row in self._rows() if len(row) == self.length)
        return [("".join(tile.letter for tile in row), "".join(tile.state for tile in row)) for row in full]

    def _changed(self) -> None:
        self.cursor = max(0, min(self.cursor, len(self.tiles) - 1))
        is_roomy = self.app.size.height >= TALL and self.app.size.width >= WIDE
        count = max(ROWS if is_roomy else 0, len(self.tiles) // self.length + 1)
        tiles = self.tiles + [Tile()] * (count * self.length - len(self.tiles))
        tiles[self.cursor] = tiles[self.cursor]._replace(pose=POINTED)
        wide = max(map(cells, self.session.language.alphabet)) - 1
        cell = Cell(3, 2 if is_roomy else 1, 1 if self.length * (4 + wide) <= 38 else 0).widened(wide)
        rows = [Row([tiles[at : at + self.length]]) for at in range(0, len(tiles), self.length)]
        self.board.show(rows, self.painter, Grid(cell, len(rows), 1))
        if self._draft():
            self.advice.update(Text(self.say("Was that the web game’s daily? Enter logs it for your streak."), "bold"))
        else:
            self.advice.update(
                Text(self.say("Type your guesses. Space or a click changes a tile’s colour."), self.painter.look.muted)
            )
        self.relabel()

        turns, mode, session = self._turns(), self.mode, self.session
        if (turns, mode) != self.asked:
            self.asked = turns, mode

            def think() -> "Advice":
                from ... import coach

                return coach.advise(session.puzzle.variant, session.language, turns, mode, session.puzzle.length)

            self.in_background(think, self._show, self._refused)

    def _show(self, advice: "Advice") -> None:
        say, painter, muted = self.say, self.painter, self.painter.look.muted
        best = Table.grid(padding=(0, 2), expand=True)
        best.add_row(Text(say("Try next"), muted), Text(say("Words left after it"), muted, justify="right"))
        for one in advice.suggestions[:5]:
            best.add_row(
                Text(painter.upper(one.word), "bold"),
                Text(say("about {n:,}", n=round(one.expected_left)), justify="right"),
            )
        self.suggestions.update(best)
        if advice.suggestions and not self.tiles:
            why = on_openers(self.session.language, self.length, advice.suggestions[0].word, say)
            self.suggestions.update(Group(best, Text(why, muted)) if why else best)
        letters = (
            Text.assemble(
                f"{painter.upper(letter)} ", bar(painter, chance, 25, ELSEWHERE, track=True), f"{chance:>5.0%}"
            )
            for letter, chance in list(advice.letters.items())[:5]
        )
        self.letters.update(Text("\n").join([Text(say("Chance of being in the word"), muted), *letters]))
        count = len(advice.candidates)
        remaining = wording.remaining(count, say, of_our_answers=False)
        shown = advice.candidates[: 2 * (min(self.app.size.width, 80) - 8) // (self.length + 1)]
        self.candidates.update(
            Text.assemble((f"{remaining}\n", "bold"), " ".join(shown), " …" if len(shown) < count else "")
        )

    def _refused(self, refusal: Refusal) -> None:
        self.suggestions.update(self.say.refusal(refusal))
        self.letters.update("")
        self.candidates.update("")

    def _type(self, key: str) -> None:
        for letter in self.session.language.fold(key):
            if letter in self.session.language.alphabet and len(self.tiles) < 12 * self.length:
                known = placed(self._turns()).get(len(self.tiles) % self.length) == letter
                self.tiles.append(Tile(letter, RIGHT if known else ABSENT))
                self.cursor = len(self.tiles)

    def on_key(self, event: events.Key) -> None:
        # Not bindings, which act later than typing does and so would reorder a burst of keys.
        if event.key in _MOVES:
            rows, columns = _MOVES[event.key]
            self.cursor += rows * self.length + columns
        elif event.key == "backspace":
            del self.tiles[-1:]
            self.cursor = len(self.tiles)
        elif event.key == "space":
            self.action_cycle()
        elif typed(event):
            self._type(typed(event))
        else:
            return
        event.stop()
        self._changed()

    def on_paste(self, event: events.Paste) -> None:
        """Take words, turns such as crane=-Y--G, or a row of squares for the last word."""
        with self.refusals():
            for piece in event.text[:400].split():
                word, _, clue = piece.rpartition("=") if len(piece) > self.length + 1 else (piece, "", "")
                self._type(word)
                if not self.session.language.alphabet.intersection(self.session.language.fold(word)):
                    clue = clue or word
                if len(marks := read_clue(clue)) == self.length <= len(self.tiles):
                    self.tiles[-self.length :] = map(Tile, (tile.letter for tile in self.tiles[-self.length :]), marks)
        self._changed()

    def on_board_clicked(self, event: Board.Clicked) -> None:
        if (at := event.row * self.length + event.column) < len(self.tiles):
            self.cursor = at
            self.action_cycle()

    def action_cycle(self) -> None:
        if self.tiles:
            tile = self.tiles[self.cursor]
            self.tiles[self.cursor] = tile._replace(state=_NEXT_MARK[tile.state])
            self._changed()

    def action_mode(self) -> None:
        self.mode = MODES[(MODES.index(self.mode) + 1) % len(MODES)]
        self._changed()

    def action_clear(self) -> None:
        self.tiles.clear()
        self._changed()

    def action_log(self) -> None:
        if draft := self._draft():
            self.request(OpenLog(draft=draft))
