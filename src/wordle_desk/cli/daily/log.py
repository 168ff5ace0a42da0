"""Count a daily that you played elsewhere for your streak: today's, or a day that you missed here.
Its score is enough. If you give its words, it can be reviewed too.
The last word is the answer, so a loss needs --answer.

Example:
  wordle log --score 3
  wordle log crane moist slosh
"""

from argparse import ArgumentParser, Namespace

from ...core.game import SOURCES
from ...core.hard_mode import HARD, NORMAL
from ...core.language import upper
from ...core.share import heading, result
from ...daily.logged import grids, logbook
from ...desk import Desk
from .. import options, output, showing
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="your guesses, in order")
    parser.add_argument("--answer", metavar="WORD", help="for a game that was lost")
    parser.add_argument("--hard", action="store_true", help="it was played in hard mode")
    parser.add_argument("--remove", action="store_true", help="take a logged game away")
    options.add_day(parser)
    options.add_game(parser)
    grids = parser.add_argument_group("without the words")
    source = grids.add_mutually_exclusive_group()
    source.add_argument("--score", metavar="N|X", help="count the day by its score alone: X is a loss")
    source.add_argument("--share", metavar="FILE", help="count your own share texts; - is standard input")
    source.add_argument("--from-league", action="store_true", help="count what you posted in a league, from now on too")
    grids.add_argument("--name", metavar="LEAGUE", help="which league; by default your first")
    grids.add_argument("--word", type=str.lower, choices=SOURCES, help="whose word the English grids had")
    grids.add_argument("--force", action="store_true", help="replace what those days have without asking")


def run(args: Namespace, desk: Desk) -> Reply:
    if args.share or args.from_league or args.score is not None:
        from . import log_grids

        return log_grids.run(args, desk)
    if args.word or args.name or args.force:
        raise options.UsageError(
            "{usage}", usage="--word, --name and --force go with --score, --share or --from-league"
        )
    if args.remove == bool(args.words) or (args.remove and (args.answer or args.hard)):
        raise options.UsageError("Give the words that you guessed, or --remove alone")
    page = logbook.Page(desk.player, args.number, args.game, args.lang)
    before, say = page.game, page.session.say
    earlier = upper(" ".join(before.guesses)) or result(before)
    if args.remove:
        session = page.remove()
        return Reply(
            say("Removed {puzzle}, which was {words}.", puzzle=heading(before.puzzle), words=earlier), session.as_json()
        )

    draft = logbook.Draft(" ".join(args.words).replace(",", " ").split(), args.answer, HARD if args.hard else NORMAL)
    unknown, is_unlike, session = page.unknown_words(draft), page.is_unlike_its_grid(draft), page.log(draft)
    if is_unlike:
        output.note(say(logbook.UNLIKE_THE_GRID))
    elif before.logged and not before.is_wordless:
        output.note(say("This replaces the game that was logged: {words}.", words=earlier))
    if unknown:
        output.note(say("Accepted, though not in our lists: {words}.", words=upper(" ".join(unknown))))
    for line in grids.among_the_figures(desk.player, [session.game]):
        output.note(say(line))
    if not args.answer and len(draft.guesses) == session.puzzle.tries and not before.is_wordless:
        output.note(say("Logged as a win. If it was a loss, log it again with --answer."))
    return Reply(f"{showing.shown(session)}\n\n{showing.ending(session)}", session.as_json())
