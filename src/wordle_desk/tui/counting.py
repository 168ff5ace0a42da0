"""Count the player's own share texts and scores, say what came of it, and undo that."""

from collections.abc import Callable
from functools import partial

from ..core.text import Phrase
from ..daily.logged import grids
from ..daily.logged.grids import Plan
from ..daily.share_text import notes
from ..daily.share_text.result import Result
from .dialogs import Question
from .screen import DeskScreen
from .stage import HistoryChanged

UNDO = Phrase("Ctrl+Z undoes this.")


def count(screen: DeskScreen, results: str | Result, then: Callable[[], object] = lambda: None) -> None:
    """Count the share texts in a text, or one day's score."""
    desk, say = screen.desk, screen.say

    def carry_out(plan: Plan) -> None:
        screen.in_background(partial(grids.carry_out, desk.player, plan), done, group="counting", must_finish=True)

    def done(plan: Plan) -> None:
        tell(screen, plan, partial(grids.undo, desk.player, plan))
        then()

    def agree(plan: Plan) -> None:
        if not plan.in_the_way:
            carry_out(plan)
            return
        choices = {
            say("Keep it"): partial(carry_out, plan.replacing(False)),
            say("Replace it"): partial(carry_out, plan.replacing(True)),
        }
        screen.ask(Question(screen.stage, say(plan.question), choices))

    def plan() -> Plan:
        return grids.plan(
            desk.player, notes.own_results(results, desk.today) if isinstance(results, str) else [results]
        )

    screen.in_background(plan, agree, group="counting")


def tell(screen: DeskScreen, done: Plan, take_back: Callable[[], int], *more: str) -> None:
    lines = [*done.report(screen.desk.player), *more]
    if done.days:
        screen.stage.undoable.append(take_back)
        screen.stage.last_addition = None
        screen.request(HistoryChanged())
        lines.append(UNDO)
    screen.toast(*lines, seconds=4 + 2 * len(lines))


def undo(screen: DeskScreen) -> None:
    take_back = screen.stage.undoable.pop() if screen.stage.undoable else lambda: 0

    def done(days: int) -> None:
        screen.request(HistoryChanged())
        screen.toast(screen.say(grids.TAKEN_BACK, n=days) if days else Phrase("There is nothing to undo"))

    screen.in_background(take_back, done, group="counting", must_finish=True)
