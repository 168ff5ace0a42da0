"""A league as text: its standings, grid, champions and players, and a day's grids."""

from datetime import date
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from ... import columns
from ...columns import Sheet
from ...core.share import rows_in_words
from ...core.text import isolated
from ...core.text.phrases import ENGLISH
from ...desk import Desk
from ...league import recaps, report, sheets
from ...league import wording as league_wording
from ...league.honours import Title, honours
from ...league.periods import ALL_TIME, WEEK, one_day
from ...league.profile import Profile
from ...league.report import Table
from ...league.standings import form_over_time
from .. import output, speech
from ..output import Reply

FORM_WIDTH, MINE = 60, "  ◂ you"
_IN_WORDS = {sheets.MISSED: "missed", "X": "lost", "🥇": "1", "🥈": "2", "🥉": "3"}


def _lines(sheet: Sheet) -> list[str]:
    """Return a line of headings and one for each row. For a screen reader, each row has its own headings."""
    if not output.is_speaking():
        return columns.lines(sheet)

    def said(cell: str) -> str:
        if cell.endswith("?"):
            return f"{cell[:-1]}, provisional"
        return _IN_WORDS.get(cell) or cell.replace(sheets.DISPUTED, " disputed").replace(" – ", " against ")

    texts = [[one.heading, *(cell if one.is_wordy else said(cell) for cell in one.cells)] for one in sheet]
    return ["", *speech.sentences([list(row) for row in zip(*texts, strict=True)])]


def _legend(sheet: Sheet, table: Table) -> list[str]:
    return [] if output.is_speaking() else sheets.legend(sheet, table, ENGLISH)


def _how_far(table: Table) -> list[str]:
    return [" ".join(said)] if (said := league_wording.how_far(table)) else []


def form(table: Table, today: date) -> Reply:
    found = {"league": table.league.name, "form": form_over_time(table.rows, table.variant.tries or 0, FORM_WIDTH)}
    found |= report.progress_as_json(table)
    if not table.rows:
        return Reply(standings(table), found)
    if output.is_speaking():
        halves = form_over_time(table.rows, table.tries, 2)
        rows = [
            [name, *("" if gain is None else f"{gain:+.2f}" for gain in (own[0], own[-1]))]
            for name, own in halves.items()
        ]
        lines = speech.sentences([["", "at first", "lately"], *rows])
        return Reply("\n".join([table.heading, "Guesses saved a day, beside the others:", *lines]), found)
    charts, scale = league_wording.scaled_form(table, FORM_WIDTH)
    lines = [f"{isolated(set_cell_size(name, 16))}  {chart}" for name, chart in charts.items()]
    span = " to ".join(league_wording.form_span(table, FORM_WIDTH, today, ENGLISH))
    return Reply(
        "\n".join([f"{table.heading}: {span}", *_how_far(table), "", *lines, "", league_wording.FORM, scale]), found
    )


def standings(table: Table, sheet: Sheet | None = None) -> str:
    if not table.results and not table.games:
        steps = "\n".join(league_wording.HOW_TO_EXPORT)
        return f"{table.heading}: no results. Add some with: wordle league add FILE\n\nTo export a chat:\n{steps}"
    if not table.rows:
        return " ".join([f"{table.heading}: no results.", *_how_far(table)])
    lines = _lines(sheet or sheets.figures(table, ENGLISH))
    lines[1:] = [line + MINE * (row.name == table.me) for line, row in zip(lines[1:], table.rows, strict=True)]
    is_unnamed = table.mine and not table.league.me and len(table.rows) > 1
    advice = ["If you are also one of the others, say which: wordle league me NAME"] if is_unnamed else []
    return "\n".join(
        [table.heading, *_how_far(table), "", *lines, "", *table.notes, *_legend(sheet or [], table), *advice]
    )


def grid(table: Table, today: date) -> str:
    if not table.rows:
        return standings(table)
    played = sorted({number for row in table.rows for number in row.results})
    if table.span.unit == WEEK:
        week = sheets.grid(table, range(table.span.first, table.span.last + 1), ENGLISH)
        return standings(table._replace(period=league_wording.dates(table.span, today)), week)
    sheet = sheets.by_day(table, played, today, ENGLISH)
    return "\n".join(
        [table.heading, *_how_far(table), "", *_lines(sheet), "", *table.notes_with_totals, *_legend(sheet, table)]
    )


def champions(table: Table, today: date) -> Reply:
    found = honours(table)
    as_json = {"weeks": [one.as_json() for one in found.weeks], "months": [one.as_json() for one in found.months]}
    as_json |= report.progress_as_json(table)
    waiting = league_wording.undecided_titles(table)
    if not found.weeks and not found.months:
        return Reply(
            " ".join([f"{table.heading}: no week is decided yet.", *waiting]) if table.rows else standings(table),
            as_json,
        )

    def listed(name: str, titles: list[Title], most: int) -> list[str]:
        shown = titles[-most:] if table.span == ALL_TIME else titles
        heading = name if shown == titles else f"{name}: the last {most} of {len(titles):,}. --year YYYY shows others"
        return [heading, *_lines(sheets.champions(shown, table, today, ENGLISH))[1:], ""] if titles else []

    lines = [
        table.heading,
        " ".join(waiting),
        "",
        *listed("Weeks", found.weeks, 12),
        *listed("Months", found.months, 12),
    ]
    lines += [*recaps.titles(found, ENGLISH), *recaps.records(table, found, today, ENGLISH), "", table.notes[0]]
    return Reply("\n".join(lines), as_json)


def player(name: str, table: Table, today: date) -> Reply:
    profile = Profile.of(name, table, honours(table))
    most, facts = max(profile.histogram.values()), dict(profile.facts(today, ENGLISH))
    rivals = _lines(sheets.rivals(table, profile.row, ENGLISH))
    paragraphs = [
        [f"{isolated(profile.row.name)} · {table.heading}", profile.summary(ENGLISH), *_how_far(table)],
        [output.tally(score, n, most) for score, n in profile.histogram.items()],
        [f"{label:<12}{value}" for label, value in facts.items()],
        [] if output.is_speaking() else [line.rstrip() for line in profile.form(FORM_WIDTH, 4, today, ENGLISH)],
        rivals if rivals[1:] else [],
    ]
    return Reply("\n\n".join("\n".join(lines) for lines in paragraphs if lines), profile.as_json())


def grids(table: Table, number: int, desk: Desk) -> Reply:
    results = table.day(number)
    cards = [report.card(result, desk.settings.light, desk.settings.high_contrast) for result in results]
    width = max((cell_len(line) for card in cards for line in card), default=0) + 3
    across = max(1, 80 // width)
    blocks = [
        "\n".join(
            "".join(isolated(set_cell_size(line, width)) for line in row).rstrip()
            for row in zip_longest(*cards[first : first + across], fillvalue="")
        )
        for first in range(0, len(cards), across)
    ]
    if output.is_speaking():
        blocks = [
            " ".join([f"{one.player}: {report.score_text(one)}.", *rows_in_words(one.clues, ENGLISH)])
            for one in results
        ]
    text = "\n\n".join(blocks) or f"Nobody has a result for puzzle {number:,} yet."
    late = table.yet_to_post(number)
    text += f"\n\n{league_wording.waiting_for(table, number, ENGLISH)}" if late else ""
    return Reply(
        text,
        {"number": number, "results": [result._asdict() for result in results], "yet_to_post": late}
        | report.progress_as_json(table._replace(span=one_day(number))),
    )
