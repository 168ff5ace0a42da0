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
from ...race import sending, wording
from ...race.invitation import Invitation
from .. import options, output
from ..copying import copy
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--no-copy", action="store_true", help="only print")
    parser.add_argument("--invite", action="store_true", help="an invitation, even after a friend has sent this puzzle")
    options.add_puzzle(parser, is_finished=True)


def ask_for_a_name(desk: Desk, say: Translator) -> None:
    if not desk.settings.name and terminal.is_terminal(sys.stdin):
        output.note(say("Your name, for your friends to see:") + " ", end="")
        sending.take_name(desk.player, sys.stdin.readline())
    elif not desk.settings.name:
        output.note(f"{say('It has no name on it. To sign it:')} wordle config name NAME")


def advise_on_links(desk: Desk, sent: Invitation, say: Translator) -> None:
    if links.spoils_the_web_game(sent, desk.today):
        output.note(f"{say(wording.TODAYS_WEB_WORD)} {say('Race on a new word')}: wordle --practice")
    if links.is_for_the_page(sent) and not sending.page_for(desk.player, sent):
        output.note(say(links.HOW_TO_GET_LINKS))
        if elsewhere := links.hello_wordl(sent, desk.today):
            output.note(f"{say(links.HELLO_WORDL)} {elsewhere}")


def run(args: Namespace, desk: Desk) -> Reply:
    session = desk.open(options.choice(args)._replace(mode=None), finished=True)
    if not desk.settings.name:
        sending.of_a_game(session)  # refuses now, not after the question
    ask_for_a_name(desk, session.say)
    sent = sending.of_a_game(session, not args.invite)
    message = sending.message(sent, session.say, links.link(sending.page_for(desk.player, sent), sent))
    if not args.json:
        output.result(message.text)  # first, in case the clipboard is slow
    copied = not args.no_copy and copy(message.text, session.say)
    if not args.json:
        advise_on_links(desk, sent, session.say)
    return Reply("", {"code": message.code, "link": message.link, "text": message.text, "copied": copied})
