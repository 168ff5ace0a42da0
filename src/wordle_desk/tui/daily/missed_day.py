"""The offer to count a missed day that was played on a phone."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult

from ...core.schedule import day_of
from ...core.text.dates import day_name
from ...daily import pastes
from ...daily.logged import grids
from ...daily.logged.logbook import Page
from ...daily.pastes import Pasted
from ...daily.statistics import progress
from ...daily.statistics.progress import Farewell
from ...daily.streak.gaps import Gap
from .. import counting
from ..dialogs import Question
from ..screen import DeskScreen, typed
from ..stage import OpenLog, ResultsPasted
from ..widgets.buttons import Buttons


class MissedDay(Question):
    """It comes on the way to the day's game, so typing a word goes straight on to the board."""

    AUTO_FOCUS = "#body > Buttons:last-child > Button"

    def __init__(self, board: DeskScreen, gap: Gap, farewell: Farewell) -> None:
        say, today = board.say, board.desk.now().date()
        self.board, self.gap, self.farewell = board, gap, farewell
        day = day_name(day_of(gap.days[0]), today, say)
        text = f"{say(gap.offer(today, say))}\n\n{say('Press your score for {day}, or paste its grid.', day=day)}"
        text += f" {say('Or add a newer chat with F8.')}" if board.desk.has_a_league() else ""
        choices: dict[str, Callable[[], object]] = {say("Later"): lambda: None}
        if board.session.puzzle.is_the_webs_game:
            choices[say("Type the words")] = partial(board.request, OpenLog(gap.days[0]))
        choices[say("I didn’t play")] = self._let_it_end
        scores = [*map(str, range(1, (board.session.puzzle.variant.tries or 0) + 1)), "X"]
        self.scores = {score: partial(self.answer, partial(self._count, score)) for score in scores}
        super().__init__(board.stage, text, choices)

    def content(self) -> ComposeResult:
        yield from super().content()
        yield Buttons(self.scores, "-flat spaced")

    def _let_it_end(self) -> None:
        self.board.desk.occasions.add(self.farewell.occasion)
        self.board.toast(self.farewell.words, seconds=8)

    def _count(self, score: str) -> None:
        """It is counted at once, so that the next key is for the next day."""
        board, (variant, lang, *_) = self.board, self.board.session.puzzle
        player = board.desk.player
        result = Page(player, self.gap.days[0], variant.name, lang).scored(score)
        plan = grids.plan(player, [result])
        if plan.in_the_way:
            counting.count(board, result)
            return
        done = grids.carry_out(player, plan)
        counting.tell(board, done, partial(grids.undo, player, done))
        if result.score and self.gap.days[1:]:
            rest = replace(self.gap, days=self.gap.days[1:], streak=self.gap.streak + 1)
            board.ask(MissedDay(board, rest, progress.farewell(board.session) or self.farewell))

    def take_key(self, event: events.Key) -> bool:
        if score := self.scores.get(typed(event).upper()):
            score()
            return True
        if typed(event).strip():
            self.action_close()
            return False
        is_on_a_score = self.focused and self.buttons and self.focused not in self.buttons.choices
        return not (event.key == "enter" and is_on_a_score) and super().take_key(event)

    def take_paste(self, text: str) -> bool:
        self.action_close()
        if is_a_result := pastes.meaning(text := text.replace("\r", "\n").strip()) == Pasted.RESULT:
            self.board.request(ResultsPasted(text, self.gap.days))
        return is_a_result
