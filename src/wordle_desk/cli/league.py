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
from datetime import date
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from ..core.text import Refusal, Translator, quoted, whole_number
from ..core.variants import VARIANTS, WORDLE, Variant
from ..league import report
from ..league.model import PLAYS, League
from ..league.report import Table
from ..league.standings import PERIODS, form_over_time
from ..play import Desk, league_wording
from ..play.leagues import LeagueDesk
from . import league_add, options, output
from .output import Reply
from .share import copy

FORM_WIDTH = 60


def _one_of(value: str, *choices: str) -> str:
    if value not in choices:
        raise options.UsageError("Choose {known}, not {value}", known=" or ".join(choices), value=quoted(value))
    return value


_CHANGES: dict[str, Callable[..., League]] = {
    "rename": League.renamed,
    "merge": League.merged,
    "remove": League.without,
    "readmit": League.readmitted,
    "me": League.with_me,
    "plays": lambda league, plays: league._replace(plays=_one_of(plays, *PLAYS)),
    "mine": lambda league, switch: league._replace(include_mine=_one_of(switch, "on", "off") == "on"),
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
    if args.name and leagues.name not in leagues.names and leagues.name in leagues.store.names():
        others = f" You also have: {', '.join(leagues.names)}." if leagues.names else ""
        undo = shlex.join(["wordle", "league", "delete", "--name", leagues.name])
        output.note(f"Made a new league, {leagues.name}.{others} To undo that: {undo}")
    return reply


def _act(args: Namespace, leagues: LeagueDesk) -> Reply:
    desk, names = leagues.desk, leagues.names
    if args.action == "list":
        return Reply("\n".join(names), {"leagues": names})
    if args.action == "add":
        return league_add.run(args, leagues)
    if args.action == "delete" and not args.name:
        raise options.UsageError("Say which league to delete with --name")
    variant, say = VARIANTS[args.game or WORDLE.name], options.translator(args, desk)
    game = (variant, args.lang or variant.lang) if args.game or args.lang else None
    if args.action in _CHANGES or args.action == "set":
        before = leagues.store.league(leagues.name)
        after = leagues.change(_change(args, leagues, game))
        for line in report.changes(before, after):
            output.note(line)
    elif args.name and leagues.name not in names:
        raise Refusal(
            "unknown_league",
            "There is no league {name}. You have: {known}",
            name=quoted(args.name),
            known=", ".join(names) or "none",
        )
    if args.action == "delete":
        leagues.store.delete(leagues.name)
        return Reply(f"Deleted the league {leagues.name}.", {"deleted": leagues.name})

    is_unbounded = args.since is None and args.until is None
    period = args.period or ("last-week" if args.action == "recap" and is_unbounded else "all")
    table, today = leagues.table(game, period, args.since, args.until), desk.now().date()
    if args.action == "versus":
        match = table.versus(*args.values)
        return Reply(report.versus_text(match), match._asdict())
    if args.action == "today":
        if args.number is None and (is_old := league_wording.latest_day(table, desk.today, today, say)[1]):
            output.note(is_old)
        return _grids(table, desk.today if args.number is None else args.number, desk)
    if args.action == "form":
        return _form(table, today)
    if args.action == "recap" or args.copy:
        text = league_wording.recap_text(table, today, say) if table.rows else _standings(table)
        return Reply(text, report.as_json(table) | {"text": text, "copied": args.copy and copy(text, say)})
    return Reply(report.as_csv(table).rstrip() if args.csv else _standings(table), report.as_json(table))


def _change(args: Namespace, leagues: LeagueDesk, game: tuple[Variant, str] | None) -> Callable[[League], League]:
    if args.action != "set":
        return lambda league: _CHANGES[args.action](league, *args.values)
    name, number, score = args.values
    if (puzzle := whole_number(number)) is None:
        raise options.UsageError("{text} is not a puzzle's number", text=quoted(number))
    shown = leagues.season(game).whole
    return leagues.correction(name, (shown.variant, shown.lang), puzzle, score)


def _form(table: Table, today: date) -> Reply:
    found = {"league": table.league.name, "form": form_over_time(table.rows, table.variant.tries or 0, FORM_WIDTH)}
    if not table.rows:
        return Reply(_standings(table), found)
    charts = league_wording.form_charts(table, FORM_WIDTH)
    lines = [f"{report.isolated(set_cell_size(name, 16))}  {chart}" for name, chart in charts.items()]
    span = " to ".join(league_wording.form_span(table, today, Translator({})))
    return Reply("\n".join([f"{table.heading}: {span}", "", *lines, "", league_wording.FORM]), found)


def _standings(table: Table) -> str:
    if not table.rows:
        return f"{table.heading}: no results." + ("" if table.results else " Add some with: wordle league add FILE")
    rows = [list(report.SHOWN), *(list(report.shown_cells(row).values()) for row in table.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def cell(text: str, name: str, width: int) -> str:
        padding = " " * (width - cell_len(text))
        return report.isolated(text) + padding if name in report.WORDY else padding + text

    lines = ["  ".join(map(cell, row, report.SHOWN, widths)).rstrip() for row in rows]
    is_unnamed = table.mine and not table.league.me and len(table.rows) > 1
    advice = ["If you are also one of the others, say which: wordle league me NAME"] if is_unnamed else []
    return "\n".join([table.heading, "", *lines, "", *table.notes, *advice])


def _grids(table: Table, number: int, desk: Desk) -> Reply:
    results = table.day(number)
    cards = [report.card(result, desk.settings.light, desk.settings.high_contrast) for result in results]
    width = max((cell_len(line) for card in cards for line in card), default=0) + 3
    across = max(1, 80 // width)
    blocks = [
        "\n".join(
            "".join(report.isolated(set_cell_size(line, width)) for line in row).rstrip()
            for row in zip_longest(*cards[first : first + across], fillvalue="")
        )
        for first in range(0, len(cards), across)
    ]
    text = "\n\n".join(blocks) or f"Nobody has a result for puzzle {number:,} yet."
    return Reply(text, {"number": number, "results": [result._asdict() for result in results]})
