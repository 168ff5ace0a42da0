"""Print a message that carries your dailies to a phone or another computer, and copy it.
The phone page, the app and `wordle import` each take it. It only adds games there.

Example:
  wordle transfer --no-copy
"""

from argparse import ArgumentParser, Namespace

from ... import qr
from ...desk import Desk
from ...page import links
from ...transfer import sending
from .. import options, output
from ..copying import copy
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--no-copy", action="store_true", help="only print")


def run(args: Namespace, desk: Desk) -> Reply:
    say = options.translator(args, desk)
    message = sending.message(desk.player, say)
    if not args.json:
        output.result(message.text)  # first, in case the clipboard is slow
    copied = not args.no_copy and copy(message.text, say)
    if len(message.text) > sending.FITS_A_CHAT:
        output.note(f"{say(sending.TOO_LONG_FOR_A_CHAT, n=len(message.text))} wordle transfer > games.txt")
    if message.link and len(message.link) > qr.LONGEST:
        output.note(say(sending.TOO_LONG_FOR_A_QR_CODE))
    if not message.link and not args.json:
        output.note(say(links.HOW_TO_GET_LINKS))
    return Reply("", message._asdict() | {"copied": copied})
