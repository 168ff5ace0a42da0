"""Statistics and streaks for one game and language.

Example:
  wordle stats --game sutom
"""

from argparse import ArgumentParser, Namespace

from ...core.game import ARCHIVE, CHALLENGE, DAILY, PRACTICE, WON
from ...core.share import title
from ...core.variants import Variant
from ...daily import wording
from ...daily.clock import until_tomorrow
from ...daily.player import Player
from ...daily.streak.stats import Stats, has_streaks
from ...desk import Desk
from .. import options, output
from ..output import Reply
from . import opening


def configure(parser: ArgumentParser) -> None:
    options.add_game(parser)
    parser.add_argument("--skill", action="store_true", help="also your skill, luck and habits; slow at first")
    parser.add_argument("--openers", action="store_true", help="also how each first guess has done")
    parser.add_argument("--months", action="store_true", help="also each month, beside the solver")
    apart = parser.add_mutually_exclusive_group()
    for flag, category in (("--practice", PRACTICE), ("--archive", ARCHIVE), ("--challenges", CHALLENGE)):
        apart.add_argument(
            flag, dest="category", action="store_const", const=category, help=f"{category} games instead"
        )


def run(args: Namespace, desk: Desk) -> Reply:
    variant, language = options.game_and_language(args, desk)
    category = args.category or (DAILY if variant.daily else PRACTICE)
    stats = desk.record.stats(variant, language.code, category)
    if category == DAILY:
        opening.offer_recount(desk.player, variant, language.code)
    reply = Reply(
        described(desk.player, variant, language.code, category, stats),
        {
            "played": stats.played,
            "won": stats.won,
            "current_streak": stats.streaks.current,
            "max_streak": stats.streaks.longest,
            "distribution": stats.distribution,
            "ended_streak": stats.streaks.ended,
            "mean": stats.mean,
        },
    )
    if not (args.skill or args.openers or args.months):
        return reply
    from ..coach import stats_views

    asked = {stats_views.skill: args.skill, stats_views.openers: args.openers, stats_views.months: args.months}
    record = stats_views.Record(desk, variant, language, category)
    parts = [reply, *(view(record) for view in asked if asked[view])]
    return Reply(
        "\n\n".join(filter(None, (one.text for one in parts))), {k: v for one in parts for k, v in one.json.items()}
    )


def described(player: Player, variant: Variant, lang: str, category: str, stats: Stats) -> str:
    say, today = player.preferences.translator(lang), player.record.daily(variant, lang) if category == DAILY else None
    lit = today.taken if today and today.status == WON else None
    most = max(stats.distribution.values(), default=0)
    lines = [
        title(variant, lang) + ("" if category == DAILY else f" · {say(category)}"),
        " · ".join(f"{name} {figure}" for name, figure in wording.shown_figures(stats, category, say)),
        *filter(None, [wording.on_the_streak(stats, say) if has_streaks(category) else ""]),
        "",
        *(
            output.tally(guesses, wins, most) + (f"  < {say('Today')}" if guesses == lit else "")
            for guesses, wins in stats.distribution.items()
        ),
        *(["", wording.countdown(until_tomorrow(player.clock.now()), say)] if category == DAILY else []),
    ]
    return "\n".join(lines).rstrip()
