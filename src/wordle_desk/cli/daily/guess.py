"""Play words in order on the saved game, then print the board and keyboard. With no word, only show the game.

Example:
  wordle guess crane
"""

from argparse import ArgumentParser, Namespace

from ...core.language import upper
from ...core.text import Refusal, printable
from ...daily.session import Session
from ...desk import Desk
from .. import options, output, showing
from ..output import Reply
from . import opening


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="your next guess, or several")
    parser.add_argument("--give-up", action="store_true", help="end any game but the daily, and see the answer")
    options.add_puzzle(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    # Each turn at the store opens the index anew, so a guess takes as few as it can, but none while it fetches.
    with desk.store.alone(is_writing=bool(args.words)):
        session = opening.open_game(args, desk)
        opening.before_playing(session)
        if not session.awaits_word:
            return _play(args, session)
    try:
        session.fetch_word()
    except Refusal as refusal:
        failure = opening.with_a_way_out(refusal, "--word own") if refusal.code == "no_web_word" else refusal
        if args.words:
            raise failure from None
        output.note(session.say.refusal(failure))
    return _play(args, session)


def _play(args: Namespace, session: Session) -> Reply:
    for played, word in enumerate(args.words):
        if played and session.game.over:
            break
        try:
            session.guess(word)
        except Refusal as refusal:
            if args.json:
                raise Refusal(refusal.code, "{reason}", reason=session.say(refusal.phrase)) from None
            if played:
                output.result(showing.shown(session))
            shown = upper(printable(word.strip()[:20]))
            raise Refusal(refusal.code, "{word}: {reason}", word=shown, reason=session.say(refusal.phrase)) from None
    if args.give_up:
        session.give_up()
    if args.json:
        return Reply("", session.as_json())
    return Reply(showing.shown(session) + (f"\n\n{showing.ending(session)}" if session.game.over else ""), {})
