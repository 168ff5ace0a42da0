"""Statistics and streaks for one game and language.

Example:
  wordle stats --game sutom
"""

from argparse import ArgumentParser, Namespace

from ..core.game import ARCHIVE, CHALLENGE, DAILY, PRACTICE, WON
from ..core.share import title
from ..play import Desk, wording
from . import options, output
from .output import Reply


def configure(parser: ArgumentParser) -> None:
    options.add_game(parser)
    apart = parser.add_mutually_exclusive_group()
    for flag, category in (("--practice", PRACTICE), ("--archive", ARCHIVE), ("--challenges", CHALLENGE)):
        apart.add_argument(
            flag, dest="category", action="store_const", const=category, help=f"{category} games instead"
        )


def run(args: Namespace, desk: Desk) -> Reply:
    variant, language = options.game_and_language(args, desk)
    category = args.category or (DAILY if variant.daily else PRACTICE)
    stats, say = desk.stats(variant, language.code, category), desk.translator(language.code)
    today = desk.daily(variant, language.code) if category == DAILY else None
    lit = len(today.guesses) if today and today.status == WON else None
    most = max(stats.distribution.values(), default=0)
    lines = [
        title(variant, language.code) + ("" if category == DAILY else f" · {say(category)}"),
        " · ".join(f"{name} {figure:,}" for name, figure in wording.figures(stats, say)),
        *filter(None, [wording.streak_ended(stats, say)]),
        "",
        *(
            f"{guesses:>2} {output.bar(wins, most, 30)} {wins}" + (f"  < {say('Today')}" if guesses == lit else "")
            for guesses, wins in stats.distribution.items()
        ),
        *(["", wording.countdown(desk.until_next_puzzle(), say)] if category == DAILY else []),
    ]
    return Reply(
        "\n".join(lines).rstrip(),
        {
            "played": stats.played,
            "won": stats.won,
            "current_streak": stats.streaks.current,
            "max_streak": stats.streaks.longest,
            "distribution": stats.distribution,
            "ended_streak": stats.streaks.ended,
        },
    )
