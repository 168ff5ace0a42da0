"""Count the dailies that you played under a wrong clock for the days that were missed.
If it does not find them by itself, give the day that the clock first said, and the day that it really was.

Example:
  wordle recount
"""

from argparse import ArgumentParser, Namespace

from ...daily.wrong_clock import mending
from ...desk import Desk
from .. import options
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--from", dest="wrong", type=options.day, metavar="DATE", help="what the clock said")
    parser.add_argument("--to", dest="right", type=options.day, metavar="DATE", help="the day that it was")
    options.add_game(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    if (args.wrong is None) != (args.right is None):
        raise options.UsageError("--from and --to go together")
    variant, language = options.game_and_language(args, desk)
    done = mending.recount(desk.player, variant, language, None if args.wrong is None else (args.wrong, args.right))
    report = desk.preferences.translator(language.code)(done)
    return Reply(report, {"report": [report], "current_streak": desk.record.streak(variant, language.code)})
