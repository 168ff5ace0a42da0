"""A transfer that was pasted: whose it is and what it holds, before anything is added."""

from functools import partial

from ...transfer import receiving
from .. import counting
from ..dialogs import Choices, Question
from ..screen import DeskScreen
from ..stage import HistoryChanged


def question(board: DeskScreen, message: str) -> Question:
    player, say = board.desk.player, board.say
    arrival = receiving.look_at(player, message)

    def done(added: receiving.Arrival) -> None:
        board.stage.undoable.append(partial(receiving.undo, player, added))
        board.stage.last_addition = None
        board.request(HistoryChanged())
        board.toast(*receiving.outcome(player, added), counting.UNDO, seconds=12)

    def add() -> None:
        board.in_background(partial(receiving.add, player, arrival), done, group="counting", must_finish=True)

    choices: Choices = {say("Add these games"): add, say("Not now"): lambda: None}
    lines = [*arrival.holds, *arrival.remarks]
    if not arrival.adds_something:
        choices, lines = {say("OK"): lambda: None}, [*arrival.holds, *receiving.outcome(player, arrival)]
    return Question(board.stage, "\n".join(map(say, lines)), choices)
