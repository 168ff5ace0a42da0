"""The day's puzzles, with their state and streak."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import OptionList

from ...daily import today, wording
from ...daily.puzzles import Choice
from ...daily.streak.record import Daily
from ..overlay import Overlay
from ..stage import OpenGame
from ..widgets.lines import Panel, Shortcut
from . import summaries


class TodayScreen(Overlay):
    dailies: Sequence[Daily] = ()

    def heading(self) -> str:
        return f"{self.say('Today’s puzzles')} · {self.desk.today:,}"

    def shortcuts(self) -> Sequence[Shortcut]:
        say = self.say
        return [
            Shortcut("Enter", say("Play"), "focused.select"),
            Shortcut("Ctrl+S", say("Copy all results"), "app.share"),
        ]

    def body(self) -> ComposeResult:
        self.options, self.summary = OptionList(), Panel(id="explanation")
        yield from (self.options, self.summary)

    def on_mount(self) -> None:
        desk = self.desk
        self.in_background(lambda: today.grouped(desk.player, today.dailies(desk.player)), self._show)

    def _show(self, groups: tuple[list[Daily], list[Daily]]) -> None:
        theirs, others = groups
        self.dailies, width = theirs + others, min(self.app.size.width - 6, 50)
        rows = [[summaries.day_row(self.stage, daily, width, plain=True) for daily in group] for group in groups]
        self.options.set_options([*rows[0], None, *rows[1]])
        # The next thing to do: the first that is not yet finished.
        self.options.highlighted = next((at for at, one in enumerate(theirs) if not (one.game and one.game.over)), 0)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        variant, _, game, _ = self.dailies[event.option_index]
        self.summary.show(Text(f"{variant.title}: {self.say(variant.summary)} · {wording.progress(game, self.say)}"))

    def text_to_share(self) -> str:
        return today.share_text(self.desk.player)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        daily = self.dailies[event.option_index]
        self.request(OpenGame(Choice(daily.variant.name, daily.language.code)))
