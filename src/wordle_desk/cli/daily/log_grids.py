"""`wordle log --score`, `--share` and `--from-league`."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from ... import terminal
from ...daily.logged import grids, logbook
from ...daily.share_text import notes
from ...daily.share_text.result import Result, Skipped
from ...desk import Desk
from .. import counting, options, output
from ..output import Reply


def run(args: Namespace, desk: Desk) -> Reply:
    if args.score is not None:
        if args.words or args.answer or args.remove:
            raise options.UsageError("Give --score without words, --answer or --remove")
        result = logbook.Page(desk.player, args.number, args.game, args.lang).scored(args.score)
        return _count(args, desk, [result._replace(hard=result.hard or args.hard)])
    if args.words or args.answer or args.hard or args.number is not None or args.game or args.lang:
        raise options.UsageError("A grid says its own day, game and result: give no words or other options with it")
    say = options.translator(args, desk)
    if args.share == "-" and terminal.is_terminal(sys.stdin):
        output.note("Paste the share text, then press Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).")
    if args.from_league:
        from ..league.own_days import count_own_days

        return count_own_days(args, desk.organiser(args.name), say)
    found = notes.own_results(desk.own_notes(args.share if args.share == "-" else options.path(args.share)), desk.today)
    if args.remove:
        return counting.removed(grids.remove(desk.player, found), say)
    return _count(args, desk, found)


def _count(args: Namespace, desk: Desk, found: Sequence[Result | Skipped]) -> Reply:
    say = options.translator(args, desk)
    plan = counting.agreed(grids.plan(desk.player, found, args.word), args, say)
    plan.require_something()
    return counting.counted(grids.carry_out(desk.player, plan), desk.player, say)
