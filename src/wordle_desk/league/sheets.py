"""A league's tables as columns of text, which the app and the commands both lay out."""

from collections.abc import Sequence
from datetime import date

from ..columns import Column, Sheet
from ..core.schedule import day_of
from ..core.text import Translator
from ..core.text.dates import SHORT_WEEKDAYS, day_name
from . import report
from .honours import Title
from .house_rules import MEAN, RATING
from .model import LOSS
from .recaps import winners_of
from .report import Table
from .standings import Standing, head_to_head
from .wording import dates

MISSED, DISPUTED = "·", "!"
_SPARE = ("Days won", "Win %", "Streak", "Form", "Played", "Mean")  # in the order that they give way


def figures(table: Table, say: Translator, names: Sequence[str] = ()) -> Sheet:
    """Return the standings, or only these of their columns."""
    names = names or report.BY_ORDER[table.rules.rank_by]
    rows = [report.shown_cells(row, table, say, names) for row in table.rows]

    def spare(name: str) -> int:
        is_deciding = name == "Mean" and table.rules.rank_by == MEAN
        return len(_SPARE) - _SPARE.index(name) if name in _SPARE and not is_deciding else 0

    return [Column(say(name), [row[name] for row in rows], name in report.WORDY, spare(name)) for name in names]


def grid(table: Table, days: Sequence[int], say: Translator) -> Sheet:
    """Return players by days, with the total and whatever else decides the order."""
    rules = table.rules
    last = {RATING: ["Total", "Rating"], MEAN: ["Total", "Mean"]}.get(rules.rank_by, ["Total"])
    last += ["Missed"] if last == ["Total"] and not rules.miss else []
    player, total, *deciding = figures(table, say, ["Player", *last])
    total = Column(total.heading, total.cells, spare=int(rules.rank_by in (RATING, MEAN)))
    weekdays = say(SHORT_WEEKDAYS).split()
    scores = [Column(weekdays[day_of(day).weekday()], _scores(table, day), day=day) for day in days]
    places = [report.medal(row, table) or report.rank(row, table) for row in table.rows]
    return [Column("", places), player, *scores, total, *deciding]


def legend(sheet: Sheet, table: Table, say: Translator) -> list[str]:
    """Explain those of a grid's signs that it has."""
    signs = {cell[-1:] for column in sheet if not column.is_wordy for cell in column.cells}
    meanings = {
        MISSED: say("{sign} is a missed day." if table.is_decided else "{sign} is a day with no result.", sign=MISSED),
        report.WAITS: say("{sign} marks a total that still lacks a day.", sign=report.WAITS),
    }
    meanings[DISPUTED] = say("{sign} marks a disputed score.", sign=DISPUTED)
    return [meaning for sign, meaning in meanings.items() if sign in signs]


def by_day(table: Table, days: Sequence[int], today: date, say: Translator) -> Sheet:
    """Return the grid on its side, for more days than fit across."""
    sideways = grid(table, days, say)
    labels = [one.heading if one.day is None else day_name(day_of(one.day), today, say) for one in sideways[2:]]
    players = (
        Column(row.name, [*(one.cells[at] for one in sideways[2:]), sideways[0].cells[at]])
        for at, row in enumerate(table.rows)
    )
    return [Column("", [*labels, "#"], True), *players]


def _scores(table: Table, day: int) -> list[str]:
    is_counted = day in table.closed and any(day in row.results for row in table.rows)
    disputed = {one.stands.player for one in table.conflicts if one.stands.number == day}

    def score(row: Standing) -> str:
        if day not in row.results:
            return MISSED if is_counted else ""
        return f"{row.results[day] or LOSS}{DISPUTED if row.name in disputed else ''}"

    return [score(row) for row in table.rows]


def champions(titles: Sequence[Title], table: Table, today: date, say: Translator) -> Sheet:
    return [
        Column("", [say(dates(title.period, today)) for title in titles], True),
        Column("", [winners_of(title) for title in titles], True),
        Column("", [say(report.deciding_figure(title.winners[0], table.rules)) for title in titles], True, 1),
    ]


def rivals(table: Table, player: Standing, say: Translator) -> Sheet:
    matches = [head_to_head(player, other, table.tries, table.rules) for other in table.rows if other is not player]
    met = [match for match in matches if match.means]
    means = [say("{first:.2f} – {second:.2f}", first=one.means[0], second=one.means[1]) for one in met if one.means]
    return [
        Column(say("Against"), [match.players[1] for match in met], True),
        Column(say("Won"), [say("{n:,}", n=match.wins[0]) for match in met]),
        Column(say("Drawn"), [say("{n:,}", n=match.draws) for match in met]),
        Column(say("Lost"), [say("{n:,}", n=match.wins[1]) for match in met]),
        Column(say("Mean"), means, spare=1),
    ]
