"""A league's table as people take it away: for the chat, for a spreadsheet, for a program."""

import csv
import io
from typing import Any, NamedTuple

from ..core.share import grid, title
from ..core.text import Phrase, Translator, counted
from ..core.text import isolated as isolated
from ..core.text.phrases import ENGLISH
from ..core.tuples import as_dict, field_names, tuple_ends_with
from ..core.variants import VARIANTS, Variant
from .model import WEB, League, Result, pick_player
from .standings import METHOD, HeadToHead, Standing, head_to_head

COLUMNS = (
    "#", Phrase("Player"), Phrase("Played"), Phrase("Win %"), Phrase("Mean"), "Edge", Phrase("Days won"),
    Phrase("Streak"), Phrase("Form"),
)  # fmt: skip
SHOWN = (*COLUMNS[:2], Phrase("Rating"), *COLUMNS[2:5], *COLUMNS[6:])  # the rating says better what the edge said
WORDY = ("Player", "Form")  # the columns that are not figures
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@tuple_ends_with("leagues")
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
        return Phrase(
            "{league} · {game} · {period}",
            league=self.league.name,
            game=title(self.variant, self.lang),
            period=self.period,
        )

    @property
    def notes(self) -> list[str]:
        plays = Phrase("This league plays wordle-desk.")
        if self.league.plays == WEB and self.mine and not self.same_words:
            plays = Phrase(
                "This league plays the web game. {me}: includes wordle-desk games, whose words differ.", me=self.mine
            )
        elif self.league.plays == WEB:
            plays = Phrase("This league plays the web game.")
        has_provisional = any(row.provisional for row in self.rows)
        return [
            METHOD,
            plays,
            *([Phrase("? marks a player with too few games to rank yet.")] if has_provisional else []),
        ]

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


def shown_cells(row: Standing, say: Translator = ENGLISH) -> dict[str, str]:
    """Return a row's text for each of SHOWN."""
    found = dict(zip(COLUMNS, cells(row), strict=True))
    found |= {"#": f"{row.rank}?" if row.provisional else str(row.rank), "Rating": say("{n:+.2f}", n=row.rating)}
    found |= {"Played": say("{n:,}", n=row.played), "Mean": say("{n:.2f}", n=row.mean)}
    return {column: found[column] for column in SHOWN}


def ranked_name(row: Standing) -> str:
    """Return the name behind its medal or place, for a chat."""
    return f"{_MEDALS.get(row.rank, f'{row.rank}.')} {isolated(row.name)}"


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
        lines.append(f"{ranked_name(row)}{edge} · {' · '.join(facts)}")
    return "\n".join([*lines, "", *table.notes])


def changes(before: League, after: League) -> list[str]:
    """Return what a change did to the players, in words."""
    lines: list[str] = []
    for name in dict.fromkeys([*before.players(), *before.names]):
        was, now = before.shown(name), after.shown(name)
        if was and now and was != now:
            lines.append(Phrase("{old} is now {new}.", old=was, new=now))
        elif was != now:
            lines.append(Phrase("Removed {name}.", name=was) if was else Phrase("Readmitted {name}.", name=now))
    if after.me and after.me != before.me and after.me in after.players():
        lines.append(Phrase("You are {name}.", name=after.me))
    elif after.me and after.me != before.me:
        lines.append(Phrase("You are {name}, who has no results yet.", name=after.me))
    known = before.corrected_results()
    for key, result in after.corrected_results().items() if after.corrections != before.corrections else ():
        if result and known.get(key) != result:
            lines.append(Phrase("{name}’s result is now {result}.", name=key.player, result=result.heading))
        elif not result and known.get(key, True):
            lines.append(
                Phrase("{name}’s result for {puzzle} is struck.", name=key.player, puzzle=Result(*key, None).puzzle)
            )
    return list(dict.fromkeys(lines))


def versus_text(match: HeadToHead) -> str:
    one, other = map(isolated, match.players)
    if not match.means:
        return Phrase("{one} and {other} have no puzzle in common.", one=one, other=other)
    return Phrase(
        "{one} {wins} – {losses} {other}, with {draws:,} {draws:draw|draws}. "
        "Means {first:.2f} and {second:.2f} over {n:,} shared {n:puzzle|puzzles}.",
        one=one, other=other, wins=match.wins[0], losses=match.wins[1], draws=match.draws,
        first=match.means[0], second=match.means[1], n=match.shared,
    )  # fmt: skip


def as_csv(table: Table) -> str:
    out = io.StringIO()
    fields = [name for name in field_names(Standing) if name != "results"]
    out.write(",".join(fields) + "\n")
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for row in table.rows:
        # A spreadsheet would run a name that begins like a formula. Quotes keep a ; from starting a new cell.
        name = "'" + row.name if row.name.startswith(tuple("=+-@＝＋－＠")) else row.name
        writer.writerow([name, *(getattr(row, field) for field in fields[1:])])
    return out.getvalue()


def as_json(table: Table) -> dict[str, Any]:
    return {
        "league": table.league.name,
        "plays": table.league.plays,
        "game": table.variant.name,
        "lang": table.lang,
        "notes": table.notes,
        "players": [as_dict(row) for row in table.rows],
    }
