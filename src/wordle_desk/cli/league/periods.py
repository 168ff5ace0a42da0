"""The options that choose a league's period."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from ...core.schedule import day_of
from ...core.text import quoted, whole_number
from ...league.periods import MONTH, WEEK, YEAR
from ...league.report import Table
from ...league.season import Season
from ...league.standings import PERIODS
from .. import options


def configure(parser: ArgumentParser) -> None:
    span = parser.add_mutually_exclusive_group()
    span.add_argument("--since", type=_number_or_date, metavar="N", help="from this puzzle or date on")
    for period in (name for name in PERIODS if name not in (YEAR, "all")):
        span.add_argument(f"--{period}", dest="period", action="store_const", const=period, help=PERIODS[period])
    span.add_argument("--week-of", type=_date, metavar="DATE", help="the week that has this date")
    span.add_argument("--month-of", type=_month, metavar="DATE", help="the month, such as 2024-03")
    span.add_argument("--year", type=_year, nargs="?", const=True, metavar="YYYY", help="this year, or another")
    parser.add_argument("--until", type=_number_or_date, metavar="N", help="up to this puzzle or date")


def table(args: Namespace, season: Season, usual: str) -> Table:
    """Return the table for the period that was chosen, or else for the usual one."""
    chosen = {
        WEEK: args.week_of,
        MONTH: args.month_of,
        YEAR: season.clock.now().date() if args.year is True else args.year,
    }
    by_date = next((season.around(day, unit) for unit, day in chosen.items() if day), None)
    is_unbounded = args.since is None and args.until is None
    return season.table(by_date or args.period or (usual if is_unbounded else "all"), args.since, args.until)


def _date(text: str) -> date:
    return day_of(options.day(text))


def _month(text: str) -> date:
    try:
        return _date(text if text.count("-") > 1 else f"{text}-01")
    except ArgumentTypeError:
        raise ArgumentTypeError(f"{quoted(text)} is not a month such as 2024-03") from None


def _year(text: str) -> date:
    if len(text) != 4 or not (year := whole_number(text)):
        raise ArgumentTypeError(f"{quoted(text)} is not a year such as 2024")
    return date(year, 1, 1)


def _number_or_date(text: str) -> int | date:
    if whole_number(text.removeprefix("-")) is not None:
        return options.number(text)
    try:
        return _date(text)
    except ArgumentTypeError:
        raise ArgumentTypeError(f"{quoted(text)} is neither a puzzle's number nor a date such as 2024-03-15") from None
