"""The offer to count a missed day that was played on a phone."""

from collections.abc import Callable
from functools import partial

from textual import events

from ...daily import pastes, wording
from ...daily.pastes import Pasted
from ...daily.statistics.progress import Farewell
from ...daily.streak.gaps import Gap
from ..dialogs import Question
from ..screen import DeskScreen, typed
from ..stage import OpenLog, ResultsPasted


class MissedDay(Question):
    """It comes on the way to the day's game, so typing goes straight on to the board."""

    def __init__(self, board: DeskScreen, gap: Gap, farewell: Farewell) -> None:
        say, self.board, self.gap = board.say, board, gap
        text = f"{say(gap.offer(board.desk.now().date(), say))}\n\n{say(wording.PASTE_TO_MEND)}"
        text += f" {say('Or add a newer chat with F8.')}" if board.desk.has_a_league() else ""
        choices: dict[str, Callable[[], object]] = {say("Later"): lambda: None}
        if board.session.puzzle.is_the_webs_game:
            choices[say("Type the words")] = partial(board.request, OpenLog(gap.days[0]))
        choices[say("I didn’t play")] = partial(board.toast, farewell.words, seconds=8)
        super().__init__(board.stage, text, choices)

    def take_key(self, event: events.Key) -> bool:
        if typed(event).strip():
            self.action_close()
            return False
        return super().take_key(event)

    def take_paste(self, text: str) -> bool:
        self.action_close()
        if is_a_result := pastes.meaning(text := text.replace("\r", "\n").strip()) == Pasted.RESULT:
            self.board.request(ResultsPasted(text, self.gap.days))
        return is_a_result
