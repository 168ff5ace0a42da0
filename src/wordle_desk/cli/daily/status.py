"""One short line on today's game, for a prompt or a status bar.

Example:
  wordle status --check || echo "Today's Wordle is waiting"
"""

from argparse import ArgumentParser, Namespace

from ...core.share import title
from ...core.variants import WORDLE
from ...daily import wording
from ...desk import Desk
from .. import options
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--check", action="store_true", help="print nothing, and exit with 1 until today's game is over"
    )
    options.add_game(parser)


def run(args: Namespace, desk: Desk) -> Reply | int:
    variant, language = options.game_and_language(args, desk)
    variant = variant if variant.daily else WORDLE
    game = desk.record.daily(variant, language.code)
    if args.check:
        return 0 if game and game.over else 1
    streak, say = desk.record.streak(variant, language.code), desk.preferences.translator(language.code)
    parts = [
        f"{title(variant, language.code)}: {wording.progress(game, say)}",
        *([say("🔥 {n:,}", n=streak)] if streak else []),
    ]
    status = game.status if game and game.taken else "unplayed"
    return Reply(" · ".join(parts), {"number": desk.today, "status": status, "current_streak": streak})
