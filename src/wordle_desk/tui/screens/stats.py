"""The result, the statistics and the calendar."""

from collections.abc import Mapping, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Digits, Static

from ...core.game import DAILY, WON, Game
from ...core.schedule import day_of
from ...core.share import title
from ...core.stats import Stats
from ...core.variants import WORDLE
from ...play import Choice, wording
from ..layout import WIDE
from ..widgets.charts import Calendar, histogram
from ..widgets.lines import Line, Shortcut
from .overlay import Overlay


class StatsScreen(Overlay):
    AUTO_FOCUS = ""
    BINDINGS = [("i", "app.web_figures"), ("left,right", "app.focus_next")]

    def __init__(self, stats: Stats, days: Mapping[int | None, Game]) -> None:
        super().__init__()
        self.stats, self.days = stats, days

    def heading(self) -> str:
        game = self.session.game
        kind = [self.say(self.session.category)] * (self.session.category != DAILY)
        return " · ".join([self.say("Statistics"), title(game.puzzle.variant, game.puzzle.lang), *kind])

    def shortcuts(self) -> Sequence[Shortcut]:
        game, say = self.session.game, self.say
        hints = [Shortcut("^S", say("Share"), "app.share")] * game.over
        hints += [Shortcut("F6", say("Review"), "app.review")] * (game.over and game.puzzle.variant.standard)
        hints.append(Shortcut("^N", say("New game"), "app.new_game"))
        if (game.puzzle.variant, game.puzzle.lang) == (WORDLE, WORDLE.lang) and self.stats.played < 7:
            hints.append(Shortcut("I", say("Import a streak"), "app.web_figures"))
        return hints

    def body(self) -> ComposeResult:
        session, say, painter = self.session, self.say, self.wordle.painter
        game = session.game
        if game.over:
            verdict = [wording.verdict(session), wording.streak_ended(self.stats, say) if game.status != WON else ""]
            yield Static(" ".join(verdict).strip(), markup=False, classes="centred strong")
            for word, meaning in session.solution():
                if meaning or game.status == WON:
                    yield Static(Text.assemble((word, "bold"), f"  {meaning}".rstrip()), classes="centred")
        with Horizontal(id="figures", classes="spaced" * game.over):
            for name, figure in wording.figures(self.stats, say):
                with Vertical(classes="column"):
                    yield Digits(str(figure))
                    yield Static(str(figure), classes="figure centred strong")
                    yield Static(name, classes="centred muted")
        with Horizontal(classes="columns spaced"):
            lit = len(game.guesses) if game.status == WON else None
            with Vertical(classes="column"):
                yield Static(say("Guess distribution"), classes="strong")
                yield Static(histogram(painter, self.stats.distribution, lit, 34))
                self.countdown = Line(classes="muted spaced")
                self.countdown.styles.height = 1
                yield self.countdown
            if game.puzzle.number is not None:
                yield Calendar(self.days, day_of(game.puzzle.number), self.desk.now().date(), painter, say)

    def on_mount(self) -> None:
        if self.session.puzzle.number is not None:
            if self.app.size.width >= WIDE:  # else it is out of sight, and Tab reaches it
                self.query_one(Calendar).focus(scroll_visible=False)
            self._count_down()
            self.set_interval(1, self._count_down)

    def _count_down(self) -> None:
        self.countdown.show(wording.countdown(self.desk.until_next_puzzle(), self.say))

    def on_calendar_picked(self, event: Calendar.Picked) -> None:
        puzzle = self.session.puzzle
        if event.number == puzzle.number:
            self.action_close()
        else:
            self.wordle.open_game(Choice(puzzle.variant.name, puzzle.lang, event.number))
