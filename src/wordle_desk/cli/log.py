"""Record a daily that you played in the web game: today's, or a past day's that has no guess here.
The last word is the answer; a loss needs --answer. Logging the day again corrects it.

Example:
  wordle log crane moist slosh
"""

from argparse import ArgumentParser, Namespace

from ..core.hard_mode import HARD, NORMAL
from ..core.language import upper
from ..core.share import heading
from ..play import Desk
from ..play.web import logbook
from . import board, options, output
from .output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="your guesses, in order")
    parser.add_argument("--answer", metavar="WORD", help="for a game that was lost")
    parser.add_argument("--hard", action="store_true", help="it was played in hard mode")
    parser.add_argument("--remove", action="store_true", help="take a logged game away")
    options.add_day(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    if args.remove == bool(args.words) or (args.remove and (args.answer or args.hard)):
        raise options.UsageError("Give the words that you guessed, or --remove alone")
    page = logbook.Page(desk, args.number)
    before, say = page.game, page.session.say
    earlier = upper(" ".join(before.guesses))
    if args.remove:
        session = page.remove()
        return Reply(
            say("Removed {puzzle}, which was {words}.", puzzle=heading(before.puzzle), words=earlier), session.as_json()
        )

    draft = logbook.Draft(" ".join(args.words).replace(",", " ").split(), args.answer, HARD if args.hard else NORMAL)
    unknown, session = page.unknown_words(draft), page.log(draft)
    if before.logged:
        output.note(say("This replaces the game that was logged: {words}.", words=earlier))
    if unknown:
        output.note(say("Taken, though not in our lists: {words}.", words=upper(" ".join(unknown))))
    if page.is_covered:
        output.note(say(logbook.COVERED))
    if not args.answer and len(draft.guesses) == session.puzzle.tries:
        output.note(say("Logged as a win. If it was a loss, log it again with --answer."))
    return Reply(f"{board.shown(session)}\n\n{board.ending(session)}", session.as_json())
