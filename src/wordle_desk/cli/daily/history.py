"""Your games, latest first, or those with a word in them.

Example:
  wordle history crane
"""

from argparse import ArgumentParser, Namespace

from ...core.text import quoted
from ...daily.statistics import tables
from ...daily.statistics.looking_back import Shelf
from ...desk import Desk
from .. import options, output
from ..output import Reply

SHOWN = 30


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("word", nargs="?", default="", metavar="WORD", help="a guess, or a finished game's answer")
    parser.add_argument("--all", action="store_true", help=f"every game, and not only the latest {SHOWN}")
    options.add_game(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    shelf, say = Shelf(desk.player), options.translator(args, desk)
    games = [
        game
        for game in shelf.with_word(args.word)
        if args.game in (None, game.puzzle.variant.name) and args.lang in (None, game.puzzle.lang)
    ]
    if args.json:
        return Reply("", {"games": [shelf.session(game).as_json() for game in games]})
    if not games:
        return Reply(say("No game has {word}.", word=quoted(args.word)) if args.word else say("No games yet."), {})
    shown = games if args.all else games[:SHOWN]
    lines = output.table([tables.game_row(shelf.session(game), desk.now().date(), say) for game in shown])
    more = [] if shown == games else ["… " + say("(--all shows the rest)")]
    return Reply("\n".join([*lines, *more]), {})
