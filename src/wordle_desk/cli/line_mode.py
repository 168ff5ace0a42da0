"""Any game as prompt and answer, for a screen reader, a dumb terminal or a pipe."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from ..core.game import LONGEST_INPUT
from ..core.language import upper
from ..core.text import Refusal
from ..look import BRACKETS
from ..play import Session, wording
from . import board, output
from .guess import offer_yesterday

COMMANDS = "/help /board /keys /hint /giveup /quit"


def _lines(session: Session) -> Iterator[str]:
    while not session.game.over:
        if sys.stdin.isatty():
            output.note("> ", end="")
        line = rest = sys.stdin.readline(LONGEST_INPUT)
        while rest and not rest.endswith("\n"):  # a huge paste is one wrong guess, not thousands
            rest = sys.stdin.readline(1 << 16)
        if not line or line.strip() == "/quit":
            return
        if line := line.replace("\ufeff", "").strip():
            yield line


def _help(session: Session) -> str:
    pen, say = board.Pen(session.desk, session.puzzle.variant.colours), session.say
    letter = upper(session.language.keyboard[0][0])
    marks = [] if session.desk.settings.speak else [mark for mark in BRACKETS if mark in session.puzzle.variant.emoji]
    legend = [f"{pen.tile(letter, mark)} {say(wording.MEANINGS[mark])}" for mark in marks]
    return "\n".join([*wording.rules(session), *legend, COMMANDS])


def _respond(session: Session, line: str) -> str:
    """Carry out a guess or a command, and return what to show."""
    match line.lower():
        case "/help" | "?":
            return _help(session)
        case "/board":
            return board.shown(session)
        case "/keys":
            return board.spoken_keyboard(session)
        case "/hint":
            from ..play import advice

            return "\n".join(advice.take_hint(session, advice.advise_game(session.game, session.language)))
        case "/giveup":
            session.give_up()
            return ""
    if session.roll_over():
        output.note(session.say("A new day, and a new puzzle."))
    seen = len(session.game.guesses)
    session.guess(line)
    if session.desk.settings.speak:
        return f"{board.sentences(session, seen)}\n{board.title(session)}"
    return f"\n{board.shown(session)}"


def play(session: Session, quiet: bool = False) -> None:
    def show(text: str) -> None:
        output.result("" if quiet else text)

    with suppress(KeyboardInterrupt):
        offer_yesterday(session)
        show(board.shown(session))
        if sys.stdin.isatty() and not session.game.over:
            output.note(f"{wording.rules(session)[0]} {COMMANDS}")
        for line in _lines(session):
            try:
                show(_respond(session, line))
            except Refusal as refusal:
                if refusal.code == "not_saved" and not sys.stdin.isatty():  # nobody is there to try again
                    raise
                output.note(session.say.refusal(refusal))
                session.catch_up()
    if session.game.over:
        show(f"\n{board.ending(session)}\n\n{session.share_text()}")
        if session.outdated:
            output.note(session.say("A new day, and a new puzzle."))
    elif sys.stdin.isatty():
        output.note("")  # ends the prompt's line
