"""Type guesses from a puzzle played elsewhere, set their colours, and see what to try next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ...core.clues import ABSENT, ELSEWHERE, RIGHT, Turn, placed
from ...core.hard_mode import MODES
from ...core.language import upper
from ...core.pattern import read_clue
from ...core.share import title
from ...core.text import Refusal
from ...look import cells
from ...play import wording
from ..layout import TALL, Cell
from ..tiles import POINTED, Tile
from ..widgets.board import Board, Row
from ..widgets.charts import bar
from ..widgets.lines import Shortcut
from .base import typed
from .overlay import Overlay

if TYPE_CHECKING:
    from ...play.advice import Advice

_NEXT_MARK = {ABSENT: ELSEWHERE, ELSEWHERE: RIGHT, RIGHT: ABSENT}
_MOVES = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
ROWS = 6


class HelperScreen(Overlay):
    BINDINGS = [Binding("tab", "mode")]

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []  # every row's, end to end
        self.cursor, self.mode = 0, MODES[0]
        self.asked: object = None

    def heading(self) -> str:
        return f"{self.say('Helper')} · {title(self.session.puzzle.variant, self.session.puzzle.lang)}"

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("Space", self.say("Colour"), "screen.cycle"),
            Shortcut("Tab", self.say(self.mode), "screen.mode"),
        ]

    def body(self) -> ComposeResult:
        self.length, self.board = self.session.puzzle.length, Board(self.wordle.painter)
        self.suggestions, self.letters = Static(markup=False), Static(classes="spaced")
        self.candidates = Static(markup=False, classes="spaced")
        with Horizontal(classes="columns"):
            with Vertical(id="clues"):
                yield self.board
                advice = self.say("Type your guesses. Space or a click changes a tile’s colour.")
                yield Static(advice, classes="muted centred")
            yield Vertical(self.suggestions, self.letters, classes="column")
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
        count = max(ROWS if self.app.size.height >= TALL else 0, len(self.tiles) // self.length + 1)
        tiles = self.tiles + [Tile()] * (count * self.length - len(self.tiles))
        tiles[self.cursor] = tiles[self.cursor]._replace(pose=POINTED)
        wide = max(map(cells, self.session.language.alphabet)) - 1
        cell = Cell(3, 2, int(self.length * (4 + wide) <= 38)).widened(wide)
        rows = [Row([tiles[at : at + self.length]]) for at in range(0, len(tiles), self.length)]
        self.board.show(rows, self.wordle.painter, cell)

        turns, mode, session = self._turns(), self.mode, self.session
        if (turns, mode) != self.asked:
            self.asked = turns, mode

            def think() -> "Advice":
                from ...play import advice

                return advice.advise(session.puzzle.variant, session.language, turns, mode, session.puzzle.length)

            self.in_background(think, self._show, self._refused)

    def _show(self, advice: "Advice") -> None:
        say, painter, muted = self.say, self.wordle.painter, self.wordle.painter.look.muted
        best = (f"\n{upper(one.word):<12}{one.bits:>6.2f}{one.expected_left:>14,.1f}" for one in advice.suggestions[:5])
        self.suggestions.update(Text.assemble((f"{say('Best'):<12}{'bits':>6}{say('Expected'):>14}", muted), *best))
        letters = (
            Text.assemble(f"{upper(letter)} ", bar(painter, chance, 25, ELSEWHERE, track=True), f"{chance:>5.0%}")
            for letter, chance in list(advice.letters.items())[:6]
        )
        self.letters.update(Text("\n").join(letters))
        count = len(advice.candidates)
        remaining = wording.remaining(count, say)
        shown = advice.candidates[: 190 // (self.length + 1)]
        self.candidates.update(Text.assemble((f"{remaining}\n", "bold"), " ".join(shown), " …" * (len(shown) < count)))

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
        with self.wordle.refusals():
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
        self.relabel()
        self._changed()
