"""Each turn of a finished game, with its skill and luck."""

from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from ...core.clues import ELSEWHERE, RIGHT
from ...core.language import upper
from ...core.share import heading
from ...core.text import Phrase
from ..cells import Cell
from ..tiles import Tile
from ..widgets.board import tiles_text
from ..widgets.charts import bar
from .overlay import Overlay

if TYPE_CHECKING:
    from ...solver.review import Review

MEANING = Phrase("Skill compares your guess with the solver’s. Luck compares its clue with the others it could get.")


class ReviewScreen(Overlay):
    def heading(self) -> str:
        return f"{self.say('Review')} · {heading(self.session.puzzle)}"

    def body(self) -> ComposeResult:
        self.overall, self.turns = Static("…", classes="centred strong", markup=False), Static(classes="spaced")
        yield self.overall
        yield self.turns
        yield Static(self.say(MEANING), classes="muted centred spaced")

    def on_mount(self) -> None:
        game, language = self.session.game, self.session.language

        def grade() -> "Review":
            from ...play import advice

            return advice.review_game(game, language)

        self.in_background(grade, self._show, lambda refusal: self.overall.update(self.say.refusal(refusal)))

    def _show(self, review: "Review") -> None:
        say, painter, width, length = self.say, self.painter, self.app.size.width, self.session.puzzle.length
        self.overall.update(f"{say('Skill')} {review.skill}/99 · {say('Luck')} {review.luck}/99")
        roomy = width >= 76
        cell, gauge = Cell(3 if roomy and length <= 6 else 1, 1, 0), 8 if length == 5 else 4
        names = ["", say("Words left"), say("Expected"), say("Best"), say("Skill"), say("Luck")]
        rows = [
            [
                tiles_text(list(map(Tile, turn.guess, turn.clue)), painter, cell),
                Text(f"{turn.before:>5,} → {turn.after:,}"),
                Text(f"{turn.expected_left:,.1f}"),
                Text(upper(turn.best)),
                Text.assemble(f"{turn.skill:>2} ", bar(painter, turn.skill / 99, gauge, RIGHT, track=True)),
                Text.assemble(f"{turn.luck:>2} ", bar(painter, turn.luck / 99, gauge, ELSEWHERE, track=True)),
            ]
            for turn in review.turns
        ]
        table = Table(box=None, show_header=roomy, expand=True, padding=(0, 1, 0, 0), header_style=painter.look.muted)
        for name in names if roomy else names[:2]:
            table.add_column(name, no_wrap=True)
        for row in rows:
            table.add_row()
            for line in [row] if roomy else [row[:1], *zip(names[1:], row[1:], strict=True)]:
                table.add_row(*line)
        self.turns.update(table)
