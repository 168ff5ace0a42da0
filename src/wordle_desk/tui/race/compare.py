"""A finished game beside its rivals', with their letters, who won, and everyone's skill and luck."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from ...core.game import WON, Game
from ...core.share import heading
from ...daily import board
from ...daily import wording as game_wording
from ...daily.session import Session
from ...look import cells
from ...race import rivalry, rivals, sending, wording
from ...race.contest import Rival
from .. import background
from ..overlay import Overlay
from ..paint.cells import MEDIUM, NARROW, SMALL, SPACED, Cell
from ..paint.tiles import Tile
from ..stage import Invite, OpenReview, Stage
from ..widgets.board import boards_text
from ..widgets.buttons import Buttons
from ..widgets.lines import Panel, Shortcut, packed

if TYPE_CHECKING:
    from ...coach.walkthrough import Walkthrough

_CELLS = (MEDIUM, NARROW, SPACED, Cell(3, 2, 0), SMALL, Cell(3, 1, 0), Cell(1, 1, 1), Cell(1, 1, 0))  # the best first
_GAP = 4  # columns between two players
_AROUND = 8  # lines for the frame, a name, skill and luck, the buttons, and the blank lines between


class CompareScreen(Overlay):
    AUTO_FOCUS = "Button"

    def __init__(self, stage: Stage, raced: Session) -> None:
        super().__init__(stage, raced)
        self.contest = rivalry.contest(raced)
        self.rivals = self.contest.rivals if self.contest else ()
        mine = [] if raced.is_watching else [Rival(self.say("You"), raced.game)]
        self.players = [*mine, *self.rivals]
        self.reviews: dict[int, Walkthrough] = {}  # by a player's place
        self.scores: dict[str, rivals.Score] = {}
        self.buttons = Buttons(self._choices(), "-flat")

    def _choices(self) -> dict[str, Callable[[], object]]:
        say, session, choices = self.say, self.session, dict[str, Callable[[], object]]()
        if not session.is_watching and not session.game.is_wordless:
            choices[say("Reply")] = lambda: self.request(Invite(partial(sending.of_a_game, session)))
        if session.puzzle.variant.has_advice:
            choices[say("Review")] = lambda: self.request(OpenReview(session))
        return choices | {say("Rivals"): partial(self.app.call_later, self.app.run_action, "rivals")}

    def heading(self) -> str:
        puzzle = next((rival.game.puzzle for rival in self.rivals), self.session.puzzle)
        return f"{self.say('Race')} · {self.say(heading(puzzle))}"

    def body(self) -> ComposeResult:
        self.panel = Panel(classes="fitted")
        yield self.panel

    def foot(self) -> ComposeResult:
        yield self.buttons

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("Ctrl+S", self.say("Share"), "app.share")] if not self.session.is_watching else []

    def take_key(self, event: events.Key) -> bool:
        if event.key == "enter" and not self.buttons.press_focused():  # it is not drawn yet
            next(iter(self.buttons.choices.values()))()
        return event.key == "enter" or super().take_key(event)

    def on_mount(self) -> None:
        self._show()
        desk = self.desk
        if not self.session.is_watching:
            self.in_background(lambda: rivals.scores(rivals.meetings(desk.player)), self._take_scores)
        if self.session.puzzle.variant.has_advice:
            background.follow(self, self._review_each, self._take_review, lambda _: None, "reviews")

    def on_resize(self) -> None:
        self._show()

    def _take_scores(self, scores: list[rivals.Score]) -> None:
        self.scores = {score.name.casefold(): score for score in scores}
        self._show()

    def _review_each(self, is_wanted: Callable[[], bool]) -> Iterator[tuple[int, "Walkthrough"]]:
        """Everyone gets an estimate before anyone's figures are made exact."""
        from ... import coach

        effort, language = coach.Effort(self.desk.home.cache, is_wanted), self.session.language
        games = {at: one.game for at, one in enumerate(self.players) if one.game.guesses}
        stages = {at: coach.walk_through(game, language, effort) for at, game in games.items()}
        yield from ((at, next(reviews)) for at, reviews in stages.items())
        yield from ((at, review) for at, reviews in stages.items() for review in reviews)

    def _take_review(self, found: tuple[int, "Walkthrough"]) -> None:
        self.reviews[found[0]] = found[1]
        self._show()

    # Drawing

    def _show(self) -> None:
        if not self.is_composed:
            return
        window = self.app.size
        verdicts = self._verdicts(max(1, min(window.width - 6, 72)))
        cell, across = self._arrangement(window.width - 5, window.height - _AROUND - len(verdicts))
        width = self._width(cell)
        blocks = [self._block(at, player, cell, width) for at, player in enumerate(self.players)]
        lines = list(verdicts)
        for first in range(0, len(blocks), across):
            rows = zip_longest(*blocks[first : first + across], fillvalue=Text(" " * width))
            lines += [Text(), *(Text(" " * _GAP).join(row) for row in rows)]
        widest = max(line.cell_len for line in lines)
        self.box.styles.width = min(window.width, max(widest + 7, 52))
        self.box.styles.height = min(window.height, len(lines) + 5)
        room = min(window.width, max(widest + 7, 52)) - 3
        self.panel.show(
            Text("\n", no_wrap=True).join(Text(" " * ((room - line.cell_len) // 2)) + line for line in lines)
        )

    def _verdicts(self, width: int) -> list[Text]:
        session, muted = self.session, self.painter.look.muted
        result, *places = wording.verdicts(session, self.rivals) or [""]
        names = dict.fromkeys(rival.name.casefold() for rival in self.rivals)
        scores = (wording.running_score(self.scores[name], self.say) for name in names if name in self.scores)
        tallies = [Text.assemble((score, muted)) for score in scores]
        lines = packed([Text.assemble((result, "bold")), *([] if places else tallies)], "  ", width)
        if places:
            lines += packed(list(map(Text, places[0].split(" · "))), " · ", width) + packed(tallies, "   ", width)
        if not any(player.game.status == WON for player in self.players):
            lines.append(Text(game_wording.verdict(session)))
        return [piece for line in lines for piece in line.wrap(self.app.console, width)]

    def _width(self, cell: Cell) -> int:
        puzzle = self.session.puzzle
        boards = puzzle.variant.boards * (cell.across(puzzle.length) + cell.board_gap) - cell.board_gap
        return max(boards, min(18, (self.app.size.width - 5 - _GAP) // 2))

    def _arrangement(self, width: int, height: int) -> tuple[Cell, int]:
        """Return the largest tiles with which all games fit, or else the best for two side by side, to be scrolled."""
        wide = max(map(cells, self.session.language.alphabet)) - 1
        rows, count = max((one.game.taken for one in self.players), default=1), len(self.players)
        options = [(cell := one.widened(wide), max(1, (width + _GAP) // (self._width(cell) + _GAP))) for one in _CELLS]
        paired = [(cell, across) for cell, across in options if across >= min(count, 2) and self._width(cell) <= width]

        def fits(cell: Cell, across: int) -> bool:
            bands = -(-count // across)
            return bands * (cell.down(rows) + 3) - 3 <= height

        flat = (option for option in paired if option[0].height == 1)
        return next((option for option in paired if fits(*option)), None) or next(flat, options[-1])

    def _block(self, at: int, player: Rival, cell: Cell, width: int) -> list[Text]:
        """Return a player's name and score, their skill and luck, and their rows, each as wide as the block."""
        score = f" {wording.score(player.game)}"
        name = Text.assemble((player.name, "bold"))
        name.truncate(max(1, width - Text(score).cell_len), overflow="ellipsis")
        figures = wording.skill_and_luck(self.reviews[at], self.say) if at in self.reviews else ()
        gauges = packed([Text.assemble((figure, self.painter.look.muted)) for figure in figures], " · ", width)
        lines = [name + score, *(gauges or [Text()]), *self._rows(player.game, cell)]
        for line in lines:
            line.truncate(width, overflow="crop", pad=True)
        return lines

    def _rows(self, game: Game, cell: Cell) -> list[Text]:
        blank, lines = [Tile()] * game.puzzle.length, list[Text]()
        for row in zip_longest(*board.played(self.session, game)):
            boards = [[Tile(*tile) for tile in tiles] if tiles else blank for tiles in row]
            lines += boards_text(boards, self.painter, cell).split("\n", allow_blank=True)
        return lines[: cell.down(game.taken)]
