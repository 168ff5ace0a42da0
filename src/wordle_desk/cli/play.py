"""The daily word game. Plays in a full-screen app, or line by line with --plain or without a terminal.

Example:
  wordle --practice --length 7
"""

import sys
from argparse import ArgumentParser, Namespace

from ..play import Desk
from . import opening, options, output
from .output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help="a guess a line, with no cursor movement")
    options.add_puzzle(parser)


def _can_draw() -> bool:
    return sys.stdin.isatty() and output.is_terminal() and sys.stdout.encoding.lower().startswith("utf")


def run(args: Namespace, desk: Desk) -> Reply | int:
    session = opening.open_game(args, desk)
    if args.plain or args.json or not _can_draw():
        from .line_mode import play

        play(session, quiet=args.json)
        return Reply("", session.as_json())

    from ..tui import run_app

    return run_app(session)
