"""What meets a player on the way to a game, if anything: the welcome, the rules, or a question."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from ...core.game import DAILY
from ...core.text import Phrase
from ...core.variants import WORDLE
from ...daily import newcomer
from ...daily.puzzles import Choice
from ...daily.wrong_clock import questions
from ..screen import DeskScreen
from ..stage import HistoryChanged, OpenGame

if TYPE_CHECKING:  # most mornings nothing is shown, so none of it is loaded
    from ..overlay import Overlay


def greeting(board: DeskScreen) -> "Overlay | None":
    session, player, variant = board.session, board.session.player, board.session.puzzle.variant
    is_the_daily = variant is WORDLE and session.puzzle.kind == DAILY and not session.invited_by
    if is_the_daily and newcomer.needs_the_welcome(player):
        from .welcome import WelcomeScreen

        return WelcomeScreen(board.stage)
    if newcomer.needs_the_rules(player, variant):
        from .help import HelpScreen

        return HelpScreen(board.stage)
    if left := player.record.left_from_yesterday(session.puzzle):
        finish = partial(board.request, OpenGame(Choice(variant.name, left.puzzle.lang, left.puzzle.number)))
        text = Phrase("Yesterday’s puzzle is unfinished. It still counts if you finish it today.")
        return _dialog(board, text, {Phrase("Finish it"): finish, Phrase("Later"): lambda: None})
    return _next_of(questions.questions(session), board) if session.puzzle.number == player.clock.today else None


def _next_of(waiting: Iterator[questions.Question], board: DeskScreen) -> "Overlay | None":
    if not (question := next(waiting, None)):
        return None

    def answer(label: Phrase) -> None:
        if label is questions.QUIT:
            board.app.exit()
            return
        if news := question.answers[label]():
            board.toast(news)
            board.request(HistoryChanged())
        if following := _next_of(waiting, board):
            board.ask(following)

    return _dialog(board, question.text, {label: partial(answer, label) for label in question.answers})


def _dialog(board: DeskScreen, text: Phrase, choices: dict[Phrase, Callable[[], object]]) -> "Overlay":
    from ..dialogs import Question

    return Question(board.stage, board.say(text), {board.say(label): then for label, then in choices.items()})
