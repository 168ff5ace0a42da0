"""A finished game's result: a kind word, the answer's meaning, the streak and the histogram, and one step to take."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Size

from ...core.clues import ELSEWHERE
from ...core.game import DAILY, WON
from ...daily import wording
from ...daily.clock import until_tomorrow
from ...daily.statistics.progress import Progress
from ..stage import Stage
from ..widgets.buttons import Buttons
from ..widgets.lines import Panel
from . import summaries

if TYPE_CHECKING:
    from ...league.season import LeagueDay

Choices = Mapping[str, Callable[[], object]]
Lines = list[Text]
_LARGE = 27  # lines, from which the bars stand apart


class Result(Vertical):
    def __init__(self, stage: Stage, choices: Choices) -> None:
        super().__init__()
        self.stage, self.solution = stage, stage.session.solution()
        self.facts, self.buttons, self.footer = Panel(id="facts"), Buttons(choices), Panel(id="footer")
        self.progress: Progress | None = None  # these arrive later, and their room is kept so that nothing jumps
        self.league: LeagueDay | None = None
        self.farewell = ""

    def compose(self) -> ComposeResult:
        yield from (self.facts, self.buttons, self.footer)

    def draw(self, room: Size) -> None:
        """Show paragraphs with a blank line after each. In a small window, the least important ones give way."""
        width, is_large = room.width, room.height >= _LARGE
        parts = {
            "verdict": self._wrapped(self._verdict(), width, 2),
            "answers": self._answers(width, 4 if is_large else 2),
            "histogram": self._histogram(width, is_large),
            "streak": self._streak(width),
            "league": self._league(width),
        }
        left, kept = room.height - 1, dict[str, Lines]()  # one line is the buttons'

        def keeps(lines: int) -> bool:
            nonlocal left
            left -= lines if (fits := 0 < lines <= left) else 0
            return fits

        for name in ("verdict", "answers", "streak", "histogram", "league"):
            if parts[name] and keeps(len(parts[name]) + 1):
                kept[name] = [*parts[name], Text()]
            elif name == "histogram" and keeps(len(parts[name])):
                kept[name] = parts[name]
        self.footer.show(Text.assemble("\n", countdown) if (countdown := self._countdown()) and keeps(2) else "")
        self.footer.display = bool(self.footer.text)
        labels = [cell_len(str(button.label)) for button in self.buttons.choices]
        self.buttons.set_class(not (sum(labels) + 5 * len(labels) <= width + 1 and keeps(2)), "-flat")
        lines = [line for name in parts for line in kept.get(name, ())]
        self.facts.show(Text("\n").join(lines or parts["verdict"][:1]))

    def _wrapped(self, text: Text, width: int, most: int) -> Lines:
        lines = list(text.wrap(self.app.console, width))
        if len(lines) > most:
            lines[most - 1].rstrip()
            lines[most - 1].append("…")
            lines[most - 1].truncate(width, overflow="ellipsis")
        return lines[:most]

    def _verdict(self) -> Text:
        session, say = self.stage.session, self.stage.say
        if session.game.status == WON:
            return Text.assemble((wording.verdict(session), "bold"), " ", say("Solved in {n}.", n=session.game.taken))
        answer = "" if session.game.is_wordless else wording.verdict(session)
        return Text.assemble((say("Not this time."), "bold"), " ", answer)

    def _answers(self, width: int, most: int) -> Lines:
        muted, each = self.stage.painter.look.muted, most if len(self.solution) == 1 else 1
        if not any(meaning for _, meaning in self.solution):  # the board, or the verdict, has the words
            return []
        texts = (Text.assemble((word, "bold"), (f"  {meaning}", muted)) for word, meaning in self.solution)
        return [line for text in texts for line in self._wrapped(text, width, each)]

    def _histogram(self, width: int, is_large: bool) -> Lines:
        bars = summaries.histogram(self.stage, self.progress, width, 6) if self.progress else [Text()] * 6
        return [line for bar in bars for line in (Text(), bar)][1:] if is_large else bars

    def _streak(self, width: int) -> Lines:
        stage, progress = self.stage, self.progress
        if self.farewell or not progress:
            return self._wrapped(Text(stage.say(self.farewell)), width, 3)
        if progress.celebration:
            badge = stage.painter.face(stage.painter.look.marks[ELSEWHERE])
            return self._wrapped(Text.assemble((f" 🎉 {stage.say(progress.celebration)} ", badge)), width, 2)
        why = wording.on_the_streak(progress.stats, stage.say) if stage.session.game.status == WON else ""
        lines = self._wrapped(Text(why, stage.painter.look.muted), width, 2) if why else []
        return [summaries.figures_line(stage, progress), *lines]

    def _league(self, width: int) -> Lines:
        if not self.league:
            return []
        from ..league.drawing import days_scores

        return [days_scores(self.stage, self.league, width)]

    def _countdown(self) -> Text:
        session, say = self.stage.session, self.stage.say
        if session.category != DAILY or session.puzzle.number != session.player.clock.today:
            return Text()
        hours, minutes = wording.hours_and_minutes(until_tomorrow(session.player.clock.now()))
        said = say("Next word in {n} h", n=hours) if hours else say("Next word in {n} min", n=minutes)
        return Text.assemble((said, self.stage.painter.look.muted))
