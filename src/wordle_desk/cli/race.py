"""Print a message that invites a friend to race your finished game, and copy it.
If a friend sent you the puzzle, the message is your reply.

Example:
  wordle race --no-copy
"""

import sys
from argparse import ArgumentParser, Namespace

from .. import terminal
from ..core.text import Translator
from ..play import Desk
from ..play.race import sending
from . import options, output
from .output import Reply
from .share import copy


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--no-copy", action="store_true", help="only print")
    options.add_puzzle(parser)


def ask_for_a_name(desk: Desk, say: Translator) -> None:
    if sending.should_ask_for_a_name(desk) and terminal.is_terminal(sys.stdin):
        output.note(say("Your name, for your friends to see:") + " ", end="")
        sending.take_name(desk, sys.stdin.readline())
    elif not desk.settings.name:
        output.note(f"{say('It has no name on it. To sign it:')} wordle config name NAME")


def run(args: Namespace, desk: Desk) -> Reply:
    session = desk.open(options.choice(args)._replace(mode=None), finished=True)
    session.race_code()  # refuses now, not after the question
    ask_for_a_name(desk, session.say)
    message = sending.message(sending.of_a_game(session), session.say)
    if not args.json:
        output.result(message.text)  # first, in case the clipboard is slow
    copied = not args.no_copy and copy(message.text, session.say)
    return Reply("", {"code": message.code, "link": None, "text": message.text, "copied": copied})
