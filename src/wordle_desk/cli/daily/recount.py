"""Mend a streak after a wrong clock, by counting games for the days on which you really played them.
If it finds no such game, give the date that the clock showed, and the date that it really was.

Example:
  wordle recount
"""

from argparse import ArgumentParser, Namespace

from ...daily.wrong_clock import mending
from ...desk import Desk
from .. import options
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--from", dest="wrong", type=options.day, metavar="DATE", help="the date that the clock showed")
    parser.add_argument("--to", dest="right", type=options.day, metavar="DATE", help="the date that it really was")
    options.add_game(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    if (args.wrong is None) != (args.right is None):
        raise options.UsageError("--from and --to go together")
    variant, language = options.game_and_language(args, desk)
    done = mending.recount(desk.player, variant, language, None if args.wrong is None else (args.wrong, args.right))
    report = desk.preferences.translator(language.code)(done)
    return Reply(report, {"report": [report], "current_streak": desk.record.streak(variant, language.code)})
