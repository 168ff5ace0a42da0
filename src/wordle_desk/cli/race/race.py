"""Print a message that invites a friend to race your finished game, and copy it.
If a friend sent you the puzzle, the message is your reply.

Example:
  wordle race --no-copy
"""

import sys
from argparse import ArgumentParser, Namespace

from ... import terminal
from ...core.text import Translator
from ...desk import Desk
from ...page import links
from ...race import sending
from ...race.invitation import Invitation
from .. import options, output
from ..copying import copy
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--no-copy", action="store_true", help="only print")
    options.add_puzzle(parser)


def ask_for_a_name(desk: Desk, say: Translator) -> None:
    if sending.should_ask_for_a_name(desk.player) and terminal.is_terminal(sys.stdin):
        output.note(say("Your name, for your friends to see:") + " ", end="")
        sending.take_name(desk.player, sys.stdin.readline())
    elif not desk.settings.name:
        output.note(f"{say('It has no name on it. To sign it:')} wordle config name NAME")


def advise_on_links(desk: Desk, sent: Invitation, say: Translator) -> None:
    if links.is_for_the_page(sent) and not desk.settings.page:
        output.note(say(links.HOW_TO_GET_LINKS))
        if elsewhere := links.hello_wordl(sent):
            output.note(f"{say(links.HELLO_WORDL)} {elsewhere}")


def run(args: Namespace, desk: Desk) -> Reply:
    session = desk.open(options.choice(args)._replace(mode=None), finished=True)
    session.race_code()  # refuses now, not after the question
    ask_for_a_name(desk, session.say)
    sent = sending.of_a_game(session)
    message = sending.message(sent, session.say, links.link(desk.settings.page, sent))
    if not args.json:
        output.result(message.text)  # first, in case the clipboard is slow
    copied = not args.no_copy and copy(message.text, session.say)
    if not args.json:
        advise_on_links(desk, sent, session.say)
    return Reply("", {"code": message.code, "link": message.link, "text": message.text, "copied": copied})
