"""The day's puzzles, with their state and streak."""

from collections.abc import Sequence

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from ...core.game import WON
from ...core.share import title
from ...core.variants import VARIANTS
from ...play import Choice, wording
from ...play.desk import Daily
from ..widgets.lines import Shortcut
from .overlay import Overlay


class TodayScreen(Overlay):
    def __init__(self, dailies: Sequence[Daily]) -> None:
        super().__init__()
        self.dailies = dailies
        self.endless = [variant for variant in VARIANTS.values() if not variant.daily]

    def heading(self) -> str:
        return f"{self.say('Today’s puzzles')} · {self.desk.today:,}"

    def shortcuts(self) -> Sequence[Shortcut]:
        say = self.say
        return [Shortcut("Enter", say("Play"), "focused.select"), Shortcut("^S", say("Copy all results"), "app.share")]

    def _row(self, daily: Daily) -> Content:
        game = daily.game
        sign = " " if not game or not game.guesses else "✓" if game.status == WON else "×" if game.over else "…"
        name = set_cell_size(title(daily.variant, daily.language.code), 13)
        language = set_cell_size(daily.language.name, 13) if self.app.size.width >= 56 else ""
        state = set_cell_size(wording.progress(game, self.say) if sign != " " else "", 15)
        return Content.assemble(
            f"{sign} ", (name, "bold"), language, state, f"🔥{daily.streak}" if daily.streak else ""
        )

    def body(self) -> ComposeResult:
        endless = (Content.assemble("∞ ", (variant.title, "bold")) for variant in self.endless)
        options, puzzle = OptionList(*map(self._row, self.dailies), *endless), self.session.puzzle
        games = [(daily.variant, daily.language.code) for daily in self.dailies]
        options.highlighted = next((at for at, game in enumerate(games) if game == (puzzle.variant, puzzle.lang)), 0)
        yield options

    def share_text(self) -> str:
        return self.desk.all_of_today()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        choices = [Choice(daily.variant.name, daily.language.code) for daily in self.dailies]
        self.wordle.open_game([*choices, *(Choice(variant.name) for variant in self.endless)][event.option_index])
