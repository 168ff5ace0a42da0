"""A league's table as people take it away: for the chat, for a spreadsheet, for a program."""

import csv
import io
from typing import Any, NamedTuple
from unicodedata import bidirectional

from ..core.share import grid, title
from ..core.text import counted
from ..core.variants import VARIANTS, Variant
from .model import WEB, League, Result, pick_player
from .standings import METHOD, HeadToHead, Standing, head_to_head

COLUMNS = ("#", "Player", "Played", "Win %", "Mean", "Edge", "Days won", "Streak", "Form")
WORDY = ("Player", "Form")  # the columns that are not figures
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Table(NamedTuple):
    league: League
    variant: Variant
    lang: str
    period: str
    rows: list[Standing]
    results: list[Result]  # of all time
    mine: str | None  # the name that the user's own dailies joined under
    games: list[tuple[Variant, str]]  # every game and language that the league has a table for
    leagues: list[str]  # the names of all of the user's leagues
    same_words: bool = False  # as the league's, in each of the user's own dailies that joined

    @property
    def heading(self) -> str:
        return f"{self.league.name} · {title(self.variant, self.lang)} · {self.period}"

    @property
    def notes(self) -> list[str]:
        web = self.league.plays == WEB
        notes = [METHOD, "This league plays " + ("the web game." if web else "wordle-desk.")]
        if web and self.mine and not self.same_words:
            notes[1] += f" {self.mine}: includes wordle-desk games, whose words differ."
        return notes

    def versus(self, one: str, other: str) -> HeadToHead:
        rows = {row.name: row for row in self.rows}
        first, second = (rows[pick_player(name, list(rows))] for name in (one, other))
        return head_to_head(first, second, self.variant.tries or 0)

    def day(self, number: int) -> list[Result]:
        """Return one puzzle's results, best first."""
        found = [result for result in self.results if result.number == number]
        return sorted(found, key=lambda result: (result.score is None, result.score))


def cells(row: Standing) -> list[str]:
    """Return a row's text for each of COLUMNS."""
    edge = "–" if row.edge is None else f"{row.edge:+.2f}"
    figures = (
        row.rank,
        row.name,
        f"{row.played:,}",
        row.win_percent,
        f"{row.mean:.2f}",
        edge,
        row.days_won,
        row.streak,
    )
    return [*map(str, figures), row.form]


def isolated(name: str) -> str:
    """Return a name that can't reorder the figures beside it, if it is written from right to left."""
    return f"\u2068{name}\u2069" if any(bidirectional(letter) in ("R", "AL") for letter in name) else name


def score_text(result: Result) -> str:
    return f"{result.score or 'X'}/{VARIANTS[result.game].tries}{'*' if result.hard else ''}"


def card(result: Result, light: bool, high_contrast: bool) -> list[str]:
    """Return the lines of one result: who, the score, and the grid."""
    return [
        result.player,
        score_text(result),
        *grid(result.clues, VARIANTS[result.game], light, high_contrast),
    ]


def for_chat(table: Table) -> str:
    """Return a line a player, since chat apps don't keep columns."""
    lines = [f"🏆 {table.heading}", ""]
    for row in table.rows:
        edge = "" if row.edge is None else f" {row.edge:+.2f}"
        facts = [
            f"mean {row.mean:.2f}",
            f"won {row.won} of {row.played}",
            counted(row.days_won, "day") + " best",
        ]
        if row.streak > 1:
            facts.append(f"🔥{row.streak}")
        lines.append(f"{_MEDALS.get(row.rank, f'{row.rank}.')} {isolated(row.name)}{edge} · {' · '.join(facts)}")
    return "\n".join([*lines, "", *table.notes])


def changes(before: League, after: League) -> list[str]:
    """Return what a change did to the players, in words."""
    lines = []
    for name in dict.fromkeys([*before.players(), *before.names]):
        was, now = before.shown(name), after.shown(name)
        if was != now:
            lines.append(f"{was} is now {now}." if was and now else f"Removed {was}." if was else f"Readmitted {now}.")
    if after.me and after.me != before.me:
        lines.append(f"You are {after.me}" + ("." if after.me in after.players() else ", who has no results yet."))
    return list(dict.fromkeys(lines))


def versus_text(match: HeadToHead) -> str:
    one, other = map(isolated, match.players)
    if not match.means:
        return f"{one} and {other} have no puzzle in common."
    return (
        f"{one} {match.wins[0]} – {match.wins[1]} {other}, with {counted(match.draws, 'draw')}. "
        f"Means {match.means[0]:.2f} and {match.means[1]:.2f} over {counted(match.shared, 'shared puzzle')}."
    )


def as_csv(table: Table) -> str:
    out = io.StringIO()
    out.write(",".join(Standing._fields[:-1]) + "\n")
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for row in table.rows:
        # A spreadsheet would run a name that begins like a formula. Quotes keep a ; from starting a new cell.
        name = "'" + row.name if row.name.startswith(tuple("=+-@＝＋－＠")) else row.name
        writer.writerow([name, *row[1:-1]])
    return out.getvalue()


def as_json(table: Table) -> dict[str, Any]:
    return {
        "league": table.league.name,
        "plays": table.league.plays,
        "game": table.variant.name,
        "lang": table.lang,
        "notes": table.notes,
        "players": [row._asdict() for row in table.rows],
    }
