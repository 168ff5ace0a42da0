"""One player's page."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from ...core.clues import RIGHT
from ...league import sheets
from ...league.almanac import Almanac
from ...league.profile import Profile
from ...league.wording import league_name
from ..overlay import Overlay
from ..stage import Stage
from ..widgets.charts import bar
from ..widgets.lines import Panel, Shortcut
from . import drawing
from .drawing import Block
from .menus import Decide, Decision, PlayerMenu

_TWO_BANDS = 130  # columns from which the rivals stand beside the rest


class PlayerScreen(Overlay):
    BINDINGS = [Binding("left", "step(-1)"), Binding("right", "step(1)")]

    def __init__(self, stage: Stage, almanac: Almanac, players: Sequence[str], player: str, decide: Decide) -> None:
        super().__init__(stage)
        self.almanac, self.players, self.player, self.decide = almanac, players, player, decide

    def heading(self) -> str:
        return f"{self.player} · {self.say(league_name(self.almanac.whole.league.name))}"

    def shortcuts(self) -> Sequence[Shortcut]:
        say = self.say
        return [
            Shortcut("Enter", say("Rename, correct…"), "screen.chores"),
            Shortcut("← →", say("Player"), "screen.step(1)"),
        ]

    def body(self) -> ComposeResult:
        self.panel = Panel(classes="fitted")
        yield self.panel

    def on_mount(self) -> None:
        self._load()

    def on_resize(self) -> None:
        self._load()

    def take_key(self, event: events.Key) -> bool:
        if event.key == "enter":
            self.action_chores()
        return event.key == "enter" or super().take_key(event)

    def action_step(self, step: int) -> None:
        self.player = self.players[(self.players.index(self.player) + step) % len(self.players)]
        self.relabel()
        self._load()

    def action_chores(self) -> None:
        def decide(decision: Decision) -> None:
            self.decide(decision)
            self.action_close()

        self.ask(PlayerMenu(self.stage, self.almanac.all_time, self.player, decide))

    def _load(self) -> None:
        player, (width, height) = self.player, self.app.size
        self.in_background(lambda: self._page(self.almanac.profile(player), width - 5, height - 3), self.panel.show)

    def _page(self, profile: Profile, width: int, height: int) -> Text:
        is_wide = width >= _TWO_BANDS
        facts = self._facts(profile)
        rivals = self._rivals(profile, width * 2 // 5 if is_wide else width)
        beside = [facts, rivals] if is_wide else [facts]
        room = width - sum(max((line.cell_len for line in block), default=0) + 4 for block in beside)
        bars = self._histogram(profile, min(room, 60) if room >= 20 else width)
        top = drawing.in_a_row([bars, *beside], 4) if room >= 20 else [*bars, Text(), *facts]
        under = [] if is_wide else rivals
        spare = height - len(top) - len(under) - 7
        form = profile.form(width, max(3, min(spare, 14)), self.desk.now().date(), self.say)
        chart = [Text(line, self.painter.look.muted) for line in form]
        for line in chart:
            line.highlight_regex("[▁-█]+", self.painter.look.marks[RIGHT].fill)
        blocks = [[Text(profile.summary(self.say), "bold")], top, chart, under]
        return Text("\n\n").join(Text("\n").join(block) for block in blocks if block)

    def _histogram(self, profile: Profile, width: int) -> Block:
        counts = profile.histogram
        most, digits = max(counts.values()), max(map(len, counts))
        room = width - digits - len(str(most)) - 2
        return [
            Text.assemble(
                f"{score:>{digits}} ",
                bar(self.painter, n / most, room, RIGHT if n == most else None),
                (f" {n}" if n else "0", self.painter.look.muted),
            )
            for score, n in counts.items()
        ]

    def _facts(self, profile: Profile) -> Block:
        facts = dict(profile.facts(self.desk.now().date(), self.say))
        width = max(map(cell_len, facts)) + 2
        return [
            Text.assemble((set_cell_size(label, width), self.painter.look.muted), value)
            for label, value in facts.items()
        ]

    def _rivals(self, profile: Profile, width: int) -> Block:
        sheet = sheets.rivals(profile.table, profile.row, self.say)
        mine = [at for at, name in enumerate(sheet[0].cells) if name == profile.table.me]
        headings, rows = drawing.ruled(sheet, self.painter, width, mine)
        return [headings, *rows] if rows else []
