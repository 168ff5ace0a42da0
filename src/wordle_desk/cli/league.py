"""Standings for a group chat.

  wordle league                    the table
  wordle league add FILE…|-        read a chat export, its folder, or pasted share text
  wordle league recap              a message for the chat, by default about last week
  wordle league form               each player's form over time
  wordle league set NAME N SCORE   correct one result of puzzle N: 1 to 6, X, or none to strike it
  wordle league today              the day's grids side by side
  wordle league versus A B         head to head
  wordle league rename OLD NEW     rename a player; `merge` makes two into one
  wordle league remove NAME        drop a player for good; `readmit` undoes the "for good"
  wordle league me NAME            say which player is you
  wordle league plays web|desk     say which game the league plays
  wordle league mine on|off        count your dailies with our word in a league of the web game too
  wordle league list               your leagues; `delete` drops the one named by --name

Example:
  wordle league add chat.txt --name family
"""

import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from ..core.text import Refusal, quoted, whole_number
from ..core.variants import VARIANTS, WORDLE, Variant
from ..league import report
from ..league.model import PLAYS
from ..league.standings import PERIODS
from ..play import Desk
from ..play.league import wording as league_wording
from ..play.league.desk import LeagueDesk
from . import league_add, league_views, options, output
from .output import Reply
from .share import copy


def _one_of(value: str, *choices: str) -> str:
    if value not in choices:
        raise options.UsageError("Choose {known}, not {value}", known=" or ".join(choices), value=quoted(value))
    return value


_CHANGES: dict[str, Callable[..., list[str]]] = {
    "rename": LeagueDesk.rename,
    "merge": LeagueDesk.merge,
    "remove": LeagueDesk.remove,
    "readmit": LeagueDesk.readmit,
    "me": LeagueDesk.set_me,
    "plays": lambda leagues, plays: leagues.set_plays(_one_of(plays, *PLAYS)),
    "mine": lambda leagues, switch: leagues.include_mine(_one_of(switch, "on", "off") == "on"),
}
_ARGUMENTS = {
    "add": 1, "recap": 0, "form": 0, "set": 3, "today": 0, "versus": 2, "rename": 2, "merge": 2, "remove": 1,
    "readmit": 1, "me": 1, "plays": 1, "mine": 1, "list": 0, "delete": 0,
}  # fmt: skip


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=_ARGUMENTS, metavar="ACTION")
    parser.add_argument("values", nargs="*", metavar="VALUE")
    parser.add_argument("--name", metavar="LEAGUE", help="which league; by default your first")
    parser.add_argument("--player", metavar="NAME", help="whose pasted share text it is")
    parser.add_argument("--one-player", action="store_true", help="it is all that player's, however it looks")
    parser.add_argument("--chat", metavar="NAME", help="only this chat or channel of a whole export")
    span = parser.add_mutually_exclusive_group()
    span.add_argument("--since", type=options.number, metavar="N", help="from this puzzle on")
    for period in list(PERIODS)[:-1]:
        span.add_argument(f"--{period}", dest="period", action="store_const", const=period, help=PERIODS[period])
    parser.add_argument("--until", type=options.number, metavar="N", help="up to this puzzle")
    parser.add_argument(
        "--number",
        type=options.number,
        metavar="N",
        help="for `today`: another day's grids; a bare summary's puzzle",
    )
    parser.add_argument("--csv", action="store_true", help="print the table as CSV")
    parser.add_argument("--copy", action="store_true", help="print and copy the recap")
    options.add_game(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    if len(args.values) != _ARGUMENTS.get(args.action, 0) and not (args.action == "add" and args.values):
        raise options.UsageError(
            "wordle league {action} takes {n} (see --help)", action=args.action, n=_ARGUMENTS[args.action]
        )
    leagues = LeagueDesk(desk, args.name)
    reply = _act(args, leagues)
    if args.name and leagues.name not in leagues.names and leagues.exists():
        others = f" You also have: {', '.join(leagues.names)}." if leagues.names else ""
        undo = shlex.join(["wordle", "league", "delete", "--name", leagues.name])
        output.note(f"Made a new league, {leagues.name}.{others} To undo that: {undo}")
    return reply


def _act(args: Namespace, leagues: LeagueDesk) -> Reply:
    match args.action:
        case "list":
            return Reply("\n".join(leagues.names), {"leagues": leagues.names})
        case "add":
            return league_add.run(args, leagues)
        case "delete":
            if not args.name:
                raise options.UsageError("Say which league to delete with --name")
            _require_known(args, leagues)
            leagues.delete()
            return Reply(f"Deleted the league {leagues.name}.", {"deleted": leagues.name})
        case action if action in _CHANGES or action == "set":
            for line in _change(args, leagues):
                output.note(line)
        case _:
            _require_known(args, leagues)
    return _show(args, leagues)


def _require_known(args: Namespace, leagues: LeagueDesk) -> None:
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


def _show(args: Namespace, leagues: LeagueDesk) -> Reply:
    desk, say = leagues.desk, options.translator(args, leagues.desk)
    is_unbounded = args.since is None and args.until is None
    period = args.period or ("last-week" if args.action == "recap" and is_unbounded else "all")
    table, today = leagues.table(_game(args), period, args.since, args.until), desk.now().date()
    match args.action:
        case "versus":
            pair = table.versus(*args.values)
            return Reply(report.versus_text(pair), pair._asdict())
        case "today":
            if args.number is None and (is_old := league_wording.latest_day(table, desk.today, today, say)[1]):
                output.note(is_old)
            return league_views.grids(table, desk.today if args.number is None else args.number, desk)
        case "form":
            return league_views.form(table, today)
        case action if action == "recap" or args.copy:
            text = league_wording.recap_text(table, today, say) if table.rows else league_views.standings(table)
            return Reply(text, report.as_json(table) | {"text": text, "copied": args.copy and copy(text, say)})
    return Reply(report.as_csv(table).rstrip() if args.csv else league_views.standings(table), report.as_json(table))


def _change(args: Namespace, leagues: LeagueDesk) -> list[str]:
    if args.action != "set":
        return _CHANGES[args.action](leagues, *args.values)
    name, number, score = args.values
    if (puzzle := whole_number(number)) is None:
        raise options.UsageError("{text} is not a puzzle's number", text=quoted(number))
    shown = leagues.season(_game(args)).whole
    return leagues.correct(name, (shown.variant, shown.lang), puzzle, score)
