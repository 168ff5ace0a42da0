"""A league as text: its standings, each player's form, and a day's grids."""

from datetime import date
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from ..core.text import Translator
from ..league import report
from ..league.report import Table
from ..league.standings import form_over_time
from ..play import Desk
from ..play.league import wording as league_wording
from .output import Reply

FORM_WIDTH = 60


def form(table: Table, today: date) -> Reply:
    found = {"league": table.league.name, "form": form_over_time(table.rows, table.variant.tries or 0, FORM_WIDTH)}
    if not table.rows:
        return Reply(standings(table), found)
    charts = league_wording.form_charts(table, FORM_WIDTH)
    lines = [f"{report.isolated(set_cell_size(name, 16))}  {chart}" for name, chart in charts.items()]
    span = " to ".join(league_wording.form_span(table, today, Translator({})))
    return Reply("\n".join([f"{table.heading}: {span}", "", *lines, "", league_wording.FORM]), found)


def standings(table: Table) -> str:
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


def grids(table: Table, number: int, desk: Desk) -> Reply:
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
