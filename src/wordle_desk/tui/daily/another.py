"""Play another: a short list, with another word of the same game already chosen."""

from collections.abc import Callable
from functools import partial

from ...core.share import title
from ...daily import puzzles
from ...daily.puzzles import Choice
from ..dialogs import Pick
from ..screen import DeskScreen
from ..stage import OpenGame


def another(board: DeskScreen) -> Pick:
    game, say = board.session.game, board.say
    variant, lang = game.puzzle[:2]

    def action(name: str) -> Callable[[], object]:
        return partial(board.app.call_later, board.app.run_action, name)

    again = OpenGame(puzzles.another_like(game))
    choices: dict[str, Callable[[], object]] = {
        say("Another word: {game} practice", game=title(variant, lang)): partial(board.request, again)
    }
    todays = board.desk.record.daily(variant, lang) if variant.daily else game
    if game != todays and game.puzzle.number != board.desk.today and not (todays and todays.over):
        choices[say("Play today’s puzzle")] = partial(board.request, OpenGame(Choice(variant.name, lang)))
    if variant.has_drills:
        drill = {say("Drill your mistakes"): action("drill")}
        choices = drill | choices if game.drill else choices | drill
    past = {say("A past day’s puzzle…"): action("stats")} if game.puzzle.number is not None else {}
    others = {say("Today’s other games…"): action("today"), say("Other lengths, and challenges…"): action("new_game")}
    return Pick(board.stage, say("Play another"), {**choices, **past, **others})
