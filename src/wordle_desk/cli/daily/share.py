"""Print a finished game's share text, and copy it to the clipboard.

Example:
  wordle share --no-copy
"""

from argparse import ArgumentParser, Namespace

from ...daily import today
from ...desk import Desk
from .. import options, output
from ..copying import copy
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--no-copy", action="store_true", help="only print")
    parser.add_argument("--all", action="store_true", help="every puzzle that you have finished today")
    parser.add_argument("--words", action="store_true", help="describe each row in words too, for screen readers")
    options.add_puzzle(parser, is_finished=True)


def run(args: Namespace, desk: Desk) -> Reply:
    if args.all:
        text, say = today.share_text(desk.player, args.words), desk.preferences.translator(desk.settings.lang)
    else:
        session = desk.open(options.choice(args)._replace(mode=None), finished=True)
        text, say = session.share_text(args.words), session.say
    if not args.json:
        output.result(text)  # first, in case the clipboard is slow
    return Reply("", {"text": text, "copied": not args.no_copy and copy(text, say)})
