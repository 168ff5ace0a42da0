"""List the day's puzzles with their state and streak. `wordle share --all` copies the finished ones.

Example:
  wordle today
"""

from argparse import Namespace

from ...core.share import title
from ...daily import today, wording
from ...desk import Desk
from .. import output
from ..output import Reply


def run(args: Namespace, desk: Desk) -> Reply:
    dailies, say = today.dailies(desk.player), desk.preferences.translator(desk.settings.lang)
    rows = [
        [
            title(one.variant, one.language.code),
            wording.progress(one.game, say),
            f"{say('Current streak')} {one.streak}" if one.streak else "",
        ]
        for group in today.grouped(desk.player, dailies)
        for one in group
        if one.variant.daily
    ]
    puzzles = [
        {
            "game": one.variant.name,
            "lang": one.language.code,
            "status": one.game.status if one.game and one.game.taken else None,
            "current_streak": one.streak,
        }
        for one in dailies
    ]
    return Reply("\n".join(output.table(rows)), {"number": desk.today, "puzzles": puzzles})
