"""Counting days by their grids, from share texts or from a league: what is asked first, and the reply."""

import sys
from argparse import Namespace

from .. import terminal
from ..core.text import Translator
from ..daily.logged import grids
from ..daily.logged.grids import Plan
from ..daily.player import Player
from ..daily.statistics.looking_back import Shelf
from . import output
from .output import Reply


def agreed(plan: Plan, args: Namespace, say: Translator) -> Plan:
    if not plan.in_the_way or args.force:
        return plan.replacing(True)
    if terminal.is_terminal(sys.stdin):
        output.note(f"{say(plan.question)} [y/N] ", end="")
        return plan.replacing(sys.stdin.readline().strip().lower() in ("y", "yes"))
    output.note(f"{say(plan.question)} --force")
    return plan.replacing(False)


def counted(done: Plan, player: Player, say: Translator) -> Reply:
    report, shelf = list(map(say, done.report(player))), Shelf(player)
    skipped = [{"heading": one.heading, "reason": one.reason} for one in done.skipped]
    games = [shelf.session(game).as_json() for _, game in done.days]
    return Reply("\n".join(report), {"counted": len(games), "games": games, "skipped": skipped, "report": report})


def removed(days: int, say: Translator) -> Reply:
    return Reply(say(grids.TAKEN_BACK, n=days), {"removed": days})
