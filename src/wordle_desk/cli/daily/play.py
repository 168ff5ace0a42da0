"""The daily word game. Plays in a full-screen app, or line by line with --plain or without a terminal.

Example:
  wordle --practice --length 7
"""

import sys
from argparse import ArgumentParser, Namespace

from ... import terminal
from ...daily.session import Session
from ...desk import Desk
from .. import options, output
from ..output import Reply
from . import opening

ROOMY = 100, 34  # columns and lines, for the large tiles


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help="a guess a line, with no cursor movement")
    parser.add_argument("--enlarge", action="store_true", help="ask the terminal for a roomier window")
    options.add_puzzle(parser)


def _can_draw() -> bool:
    is_at_a_terminal = terminal.is_terminal(sys.stdin) and terminal.takes_escape_codes(sys.stdout)
    return is_at_a_terminal and sys.stdout.encoding.lower().startswith("utf")


def _goes_on(session: Session) -> bool:
    """Someone at a terminal plays a whole sitting of drills."""
    if not (session.game.drill and session.game.over and terminal.is_terminal(sys.stdin)):
        return False
    from ...coach.drills import DrillSession

    return isinstance(session, DrillSession) and not session.ends_a_sitting


def run(args: Namespace, desk: Desk) -> Reply | int:
    session = opening.open_game(args, desk)
    if args.plain or args.json or not _can_draw():
        from .line_mode import play

        play(session, quiet=args.json)
        while _goes_on(session) and not args.json:
            output.result("")
            play(session := desk.open(options.choice(args)._replace(number=None, turn=None)))
        return Reply("", session.as_json())

    if args.enlarge:
        terminal.ask_for_room(*ROOMY)
    from ...tui import run_app

    return run_app(desk, session)
