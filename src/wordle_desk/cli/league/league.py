"""Keep standings for a group chat. With no action, show the table.

Example:
  wordle league add chat.txt --name family
"""

import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from ...core.text import Refusal, counted, printable, quoted, whole_number
from ...core.variants import VARIANTS, WORDLE, Variant
from ...desk import Desk
from ...league import own_days, recaps, report
from ...league import wording as league_wording
from ...league.conflicts import waiting
from ...league.house_rules import NO_COST, ORDERS
from ...league.model import PLAYS
from ...league.organiser import Organiser
from ...league.report import Table
from .. import options, output
from ..copying import copy
from ..output import Reply
from . import add, periods, views
from .actions import ACTIONS, narrow_help

__all__ = ["configure", "narrow_help", "run"]


def _one_of(value: str, *choices: str) -> str:
    if value not in choices:
        raise options.UsageError("Choose {known}, not {value}", known=" or ".join(choices), value=quoted(value))
    return value


_CHANGES: dict[str, Callable[..., list[str]]] = {
    "rename": Organiser.rename,
    "merge": Organiser.merge,
    "remove": Organiser.remove,
    "readmit": Organiser.readmit,
    "me": Organiser.set_me,
    "plays": lambda leagues, plays: leagues.set_plays(_one_of(plays, *PLAYS)),
    "mine": lambda leagues, switch: leagues.include_mine(_one_of(switch, "on", "off") == "on"),
}
_RULES = ("week_starts", "rank_by", "loss", "miss")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=ACTIONS, metavar="ACTION")
    parser.add_argument("values", nargs="*", metavar="VALUE")
    parser.add_argument("--name", metavar="LEAGUE", help="which league; by default your first")
    parser.add_argument("--player", metavar="NAME", help="whose results they are, if the text or sheet names nobody")
    parser.add_argument(
        "--one-player",
        action="store_true",
        help="take all of a pasted text for that player's, even if it looks like a chat",
    )
    parser.add_argument("--chat", metavar="NAME", help="read only this chat, channel or sheet of the file")
    parser.add_argument("--dates", choices=("day-first", "month-first"), help="how a spreadsheet writes its dates")
    parser.add_argument(
        "--column", action="append", metavar="NAME", help="the heading of a column of guesses; give it for each player"
    )
    parser.add_argument("--name-column", metavar="NAME", help="the heading of the column that says who played")
    parser.add_argument("--day-column", metavar="NAME", help="the heading of the column of dates or puzzle numbers")
    parser.add_argument("--dry-run", action="store_true", help="print the report, and store nothing")
    periods.configure(parser)
    parser.add_argument("--number", type=options.number, metavar="N", help="the puzzle to show")
    parser.add_argument("--csv", action="store_true", help="print the table as CSV")
    parser.add_argument("--copy", action="store_true", help="copy the recap to the clipboard too")
    options.add_game(parser)
    rules = parser.add_argument_group("house rules")
    rules.add_argument("--week-starts", metavar="DAY", help="mon to sun")
    rules.add_argument("--rank-by", metavar="|".join(ORDERS), help="what decides the order")
    rules.add_argument("--loss", metavar="N", help="what a loss costs: at least one more than the tries")
    rules.add_argument("--miss", metavar="N|none", help="what a missed day adds to a total")


def run(args: Namespace, desk: Desk) -> Reply:
    values = ACTIONS[args.action].values.split() if args.action else []
    if len(args.values) != len(values) and not (args.action == "add" and args.values):
        raise options.UsageError("Use it like this: {usage}", usage=" ".join(["wordle league", args.action, *values]))
    if _typed_rules(args) and args.action != "rules":
        raise options.UsageError("House rules are changed with: wordle league rules")
    if args.dry_run and args.action != "add":
        raise options.UsageError("--dry-run goes with: wordle league add")
    leagues = desk.organiser(args.name)
    reply = _act(args, leagues, desk)
    if args.name and leagues.name not in leagues.names and leagues.exists():
        others = f" You also have: {', '.join(leagues.names)}." if leagues.names else ""
        undo = shlex.join(["wordle", "league", "delete", "--name", leagues.name])
        output.note(f"Made a new league, {leagues.name}.{others} To undo that: {undo}")
    return reply


def _act(args: Namespace, leagues: Organiser, desk: Desk) -> Reply:
    match args.action:
        case "list":
            return Reply("\n".join(leagues.names), {"leagues": leagues.names})
        case "add":
            return add.run(args, leagues)
        case "delete":
            if not args.name:
                raise options.UsageError("Say which league to delete with --name")
            _require_known(args, leagues)
            leagues.delete()
            output.note(league_wording.NOT_ERASED)
            return Reply(f"Deleted the league {leagues.name}.", {"deleted": leagues.name})
        case "rules":
            return _rules(args, leagues)
        case "conflicts":
            _require_known(args, leagues)
            return _conflicts(leagues)
        case action if action in _CHANGES or action == "set":
            for line in _change(args, leagues):
                output.note(line)
            if action == "remove":
                output.note(league_wording.NOT_ERASED)
            for line in own_days.mistaken(leagues.user, leagues.store, leagues.league()) if action == "me" else ():
                output.note(f"{line} wordle log --from-league")
        case _:
            _require_known(args, leagues)
    return _show(args, leagues, desk)


def _typed_rules(args: Namespace) -> dict[str, str]:
    return {name: getattr(args, name) for name in _RULES if getattr(args, name) is not None}


def _rules(args: Namespace, leagues: Organiser) -> Reply:
    variant = VARIANTS[args.game or WORDLE.name]
    if typed := _typed_rules(args):
        leagues.set_rules(typed, variant)
    else:
        _require_known(args, leagues)
    rules, tries = leagues.league().house_rules, variant.tries or 0
    lines = [f"{name.replace('_', '-'):<13}{value or NO_COST}" for name, value in rules.as_json(tries).items()]
    return Reply(
        "\n".join([*lines, "", rules.described(tries)]), {"league": leagues.name, "rules": rules.as_json(tries)}
    )


def _conflicts(leagues: Organiser) -> Reply:
    found = waiting(leagues.league())
    lines = [
        f"{one.described}\n  To keep it:   {add.mending(one.stands, one.stands.score, leagues)}"
        f"\n  To change it: {add.mending(one.stands, one.other, leagues)}"
        for one in found
    ]
    return Reply("\n".join(lines) or "No conflicts wait.", {"conflicts": [one.as_json() for one in found]}, True)


def _require_known(args: Namespace, leagues: Organiser) -> None:
    if args.name and leagues.name not in leagues.names:
        raise Refusal(
            "unknown_league",
            "There is no league {name}. You have: {known}",
            name=quoted(args.name),
            known=", ".join(leagues.names) or "none",
        )


def _game(args: Namespace) -> tuple[Variant, str] | None:
    variant = VARIANTS[args.game or WORDLE.name]
    return (variant, args.lang or variant.lang) if args.game or args.lang else None


def _show(args: Namespace, leagues: Organiser, desk: Desk) -> Reply:
    say = options.translator(args, desk)
    usual = {"recap": "last-week", "grid": "week"}.get(args.action, "all")
    table, today = periods.table(args, leagues.season(_game(args)), usual), desk.now().date()
    if args.action in (None, "grid") and not (args.json or args.csv):
        _mention_chores(table, leagues)
    match args.action:
        case "versus":
            pair = table.versus(*args.values)
            return Reply(report.versus_text(pair), pair._asdict())
        case "today":
            if args.number is None and (is_old := league_wording.latest_day(table, desk.today, today, say)[1]):
                output.note(is_old)
            return views.grids(table, desk.today if args.number is None else args.number, desk)
        case "champions":
            return views.champions(table, today)
        case "player":
            return views.player(args.values[0], table, today)
        case "grid" if not args.copy:
            text = report.grid_as_csv(table).rstrip("\n") if args.csv else views.grid(table, today)
            return Reply(text, report.as_json(table), args.csv)
        case "form":
            return views.form(table, today)
        case action if action == "recap" or args.copy:
            text = recaps.message(table, today, say) if table.rows else views.standings(table)
            return Reply(text, report.as_json(table) | {"text": text, "copied": args.copy and copy(text, say)}, True)
    return Reply(report.as_csv(table).rstrip() if args.csv else views.standings(table), report.as_json(table), args.csv)


def _mention_chores(table: Table, leagues: Organiser) -> None:
    if table.due_conflicts:
        output.note(f"{counted(len(table.due_conflicts), 'conflict')} to settle: {add.command(leagues, 'conflicts')}")
    if offer := leagues.newer_export():
        room = ["--chat", offer[1].room] if offer[1].room else []
        output.note(printable(f"There is a newer export: {add.command(leagues, 'add', str(offer[0]), *room)}"))


def _change(args: Namespace, leagues: Organiser) -> list[str]:
    if args.action != "set":
        return _CHANGES[args.action](leagues, *args.values)
    name, number, score = args.values
    if (puzzle := whole_number(number)) is None:
        raise options.UsageError("{text} is not a puzzle's number", text=quoted(number))
    shown = leagues.season(_game(args)).whole
    return leagues.correct(name, (shown.variant, shown.lang), puzzle, score)
