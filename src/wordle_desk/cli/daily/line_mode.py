"""Any game as prompt and answer, for a screen reader, a dumb terminal or a pipe."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from ... import terminal
from ...core.game import LONGEST_INPUT, OWN
from ...core.text import Refusal, quoted
from ...daily import wording
from ...daily.session import Session
from ...daily.sitting import NEW_DAY, Sitting
from ...look import BRACKETS
from .. import board, output, showing
from . import opening, stats

COMMANDS = "/help /board /keys /stats /hint /giveup /quit"


def _next_line() -> str:
    line = rest = sys.stdin.readline(LONGEST_INPUT)
    while rest and not rest.endswith("\n"):  # a huge paste is one wrong guess, not thousands
        rest = sys.stdin.readline(1 << 16)
    return line


def _lines(session: Session) -> Iterator[str]:
    while not session.game.over:
        if terminal.is_terminal(sys.stdin):
            output.note("> ", end="")
        if not (line := _next_line()):
            return
        yield line.replace("\ufeff", "").strip()  # PowerShell begins a pipe with that mark


def _help(session: Session) -> str:
    painter, say = board.TextPainter(session), session.say
    letter = session.language.upper(session.language.keyboard[0][0])
    marks = [] if session.settings.speak else [mark for mark in BRACKETS if mark in session.puzzle.variant.emoji]
    legend = [f"{painter.tile(letter, mark)} {say(wording.MEANINGS[mark])}" for mark in marks]
    return "\n".join([*wording.rules(session), *legend, say(wording.REPEATS), COMMANDS])


def _respond(sitting: Sitting, line: str) -> str:
    """Carry out a guess or a command, and return what to show."""
    session = sitting.session
    match line.lower():
        case "/help" | "?":
            return _help(session)
        case "/board":
            return showing.shown(session)
        case "/keys":
            return f"{board.spoken_keyboard(session)}\n{board.places(session)}".strip()
        case "/stats":
            return stats.described(
                session.player, session.puzzle.variant, session.puzzle.lang, session.counted_with, session.stats()
            )
        case "/hint":
            from ... import coach

            found = coach.advise_game(
                session.game, session.language, coach.Effort(session.player.history.store.home.cache)
            )
            return "\n".join(coach.take_hint(session, found))
        case "/own" if not session.game.begun:
            session.choose_word(OWN)
            return showing.shown(session)
        case "/giveup":
            session.give_up()
            return ""
        case command if command.startswith("/"):
            raise Refusal(
                "usage", "{name} is not a command here. There are: {known}", name=quoted(line), known=COMMANDS
            )
    seen = len(session.game.guesses)
    sitting.guess(line)
    if session.settings.speak:
        said = [showing.sentences(session, seen), showing.coaching(session, seen), showing.title(session)]
        return "\n".join(filter(None, said))
    return f"\n{showing.shown(session, seen)}"


def play(session: Session, quiet: bool = False) -> None:
    def show(text: str) -> None:
        output.result("" if quiet else output.worded(text))

    def new_day() -> None:
        output.note(session.say(NEW_DAY))

    sitting = Sitting(session, new_day)
    with suppress(KeyboardInterrupt):
        opening.before_playing(session, is_a_sitting=True)
        show(showing.shown(session))
        if terminal.is_terminal(sys.stdin) and not session.game.over:
            output.note(f"{wording.rules(session)[0]} {COMMANDS}")
        for text in _lines(session):
            try:
                if text == "/quit":
                    break
                show(_respond(sitting, text) if text else "")
            except Refusal as refusal:
                is_typed = terminal.is_terminal(sys.stdin)
                if refusal.code == "no_web_word":
                    refusal = opening.with_a_way_out(refusal, "/own" if is_typed else "--word own")
                if refusal.code in ("not_saved", "no_web_word") and not is_typed:  # nobody is there to try again
                    raise refusal from None
                output.note(session.say.refusal(refusal))
                session.catch_up()
    if session.game.over:
        show(f"\n{showing.ending(session)}")
        output.result("" if quiet or session.is_watching or session.game.drill else f"\n{session.share_text()}")
        if sitting.should_offer_the_next():
            new_day()
    elif terminal.is_terminal(sys.stdin):
        output.note("")  # ends the prompt's line
