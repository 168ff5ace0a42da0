"""`wordle log --share` and `--from-league`."""

import sys
from argparse import Namespace

from ... import terminal
from ...core.text import Refusal, Translator, quoted
from ...daily.logged import grids
from ...daily.logged.grids import Plan
from ...daily.statistics.looking_back import Shelf
from ...desk import Desk
from ...league import own_days
from ...league.organiser import Organiser
from .. import options, output
from ..output import Reply


def run(args: Namespace, desk: Desk) -> Reply:
    if args.words or args.answer or args.hard or args.number is not None or args.game or args.lang:
        raise options.UsageError("A grid says its own day, game and result: give no words or other options with it")
    say = options.translator(args, desk)
    if args.share == "-" and terminal.is_terminal(sys.stdin):
        output.note("Paste the share text, then press Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).")
    if args.from_league:
        return _from_a_league(args, Organiser(desk, args.name), say)
    found = grids.in_a_file(desk, args.share if args.share == "-" else options.path(args.share))
    if args.remove:
        return _removed(grids.remove(desk, found), say)
    plan = _agreed(grids.plan(desk, found, args.word), args, say)
    plan.require_something()
    return _counted(grids.carry_out(desk, plan), desk, say)


def _from_a_league(args: Namespace, leagues: Organiser, say: Translator) -> Reply:
    if not leagues.exists():
        raise Refusal("unknown_league", "There is no league {name}", name=quoted(leagues.name))
    desk, league = leagues.desk, leagues.league()
    own_days.require_me(league)
    if args.remove:
        return _removed(own_days.stop(desk, leagues.store, league), say)
    plan = _agreed(own_days.plan(desk, leagues.store, league, args.word, args.force), args, say)
    before = own_days.mistaken(desk, leagues.store, league)
    reply = _counted(own_days.accept(desk, leagues.store, league, plan), desk, say)
    lines = [*map(say, before), reply.text, say(own_days.KEEPS_UP, name=league.me)]
    return reply._replace(text="\n".join(filter(None, lines)))


def _agreed(plan: Plan, args: Namespace, say: Translator) -> Plan:
    if not plan.in_the_way or args.force:
        return plan.replacing(True)
    if terminal.is_terminal(sys.stdin):
        output.note(f"{say(plan.question)} [y/N] ", end="")
        return plan.replacing(sys.stdin.readline().strip().lower() in ("y", "yes"))
    output.note(f"{say(plan.question)} --force")
    return plan.replacing(False)


def _counted(done: Plan, desk: Desk, say: Translator) -> Reply:
    report, shelf = list(map(say, done.report(desk))), Shelf(desk)
    skipped = [{"heading": one.heading, "reason": one.reason} for one in done.skipped]
    games = [shelf.session(game).as_json() for _, game in done.days]
    return Reply("\n".join(report), {"counted": len(games), "games": games, "skipped": skipped, "report": report})


def _removed(days: int, say: Translator) -> Reply:
    return Reply(say(grids.TAKEN_BACK, n=days), {"removed": days})
