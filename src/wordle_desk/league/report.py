"""A league's table as people take it away: for the chat, for a spreadsheet, for a program."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ..core.schedule import LAST_NUMBER, day_of
from ..core.share import grid, title
from ..core.text import Phrase, Translator, isolated
from ..core.variants import VARIANTS, Variant
from ..daily.share_text.result import Result
from .conflicts import Conflict
from .house_rules import MEAN, RATING, TOTAL, HouseRules
from .model import LOSS, WEB, League, pick_player
from .periods import ALL_TIME, Period
from .reach import Reach
from .standings import HeadToHead, Standing, head_to_head

SHOWN = (
    "#", Phrase("Player"), Phrase("Rating"), Phrase("Played"), Phrase("Win %"), Phrase("Mean"), Phrase("Days won"),
    Phrase("Streak"), Phrase("Form"),
)  # fmt: skip
BY_ORDER = {  # the figure that decides comes first
    RATING: SHOWN,
    TOTAL: (*SHOWN[:2], Phrase("Total"), Phrase("Missed"), *SHOWN[3:]),
    MEAN: (*SHOWN[:2], SHOWN[5], *SHOWN[3:5], *SHOWN[6:]),
}
WORDY = ("Player", "Form")  # the columns that are not figures
WAITS = "…"
OPEN_DAYS = Phrase("A day joins the totals once it is over and the chat has reached it.")
_ACTIVE_DAYS = 30  # someone who has been silent for longer is not waited for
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
    span: Period = ALL_TIME
    closed: range = range(LAST_NUMBER)  # the days that count in totals
    conflicts: Sequence[Conflict] = ()  # those in this game that wait to be settled
    reach: Reach = Reach()
    today: int = 0
    left_out: Sequence[Result] = ()  # those that had our word, in a league of the web game
    signature: str = ""  # the name that the user goes by elsewhere

    @property
    def rules(self) -> HouseRules:
        return self.league.house_rules

    @property
    def tries(self) -> int:
        return self.variant.tries or 0

    @property
    def me(self) -> str | None:
        return self.league.me or self.mine

    def as_json(self) -> dict[str, Any]:
        """As `league --json` reads back: JSON's keys are text."""
        players = [row._asdict() | {"results": {str(n): row.results[n] for n in row.results}} for row in self.rows]
        return as_json(self) | {"players": players}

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
        notes: list[str] = [self.rules.described(self.tries), plays]
        notes += self.on_another_word
        if any(row.provisional for row in self.rows):
            notes.append(Phrase("? marks a player with too few games to rank yet."))
        if self.rules.rank_by == TOTAL and self.has_open_days:
            notes.append(OPEN_DAYS)
        return notes

    @property
    def on_another_word(self) -> list[Phrase]:
        left_out = [one for one in self.left_out if one.number in self.span]
        return [of_another_word(left_out)] if left_out else []

    def signed(self, name: str) -> "Table":
        """Return the table with another name for the user. In a chat, everyone would take "You" for themselves."""
        if not self.mine or self.league.me or name in {one.player for one in self.results}:
            return self
        rows = [row._replace(name=name) if row.name == self.mine else row for row in self.rows]
        results = [one._replace(player=name) if one.player == self.mine else one for one in self.results]
        return self._replace(rows=rows, results=results, mine=name)

    @property
    def notes_with_totals(self) -> list[str]:
        """The grid has totals whatever ranks the players."""
        return list(dict.fromkeys([*self.notes, *[OPEN_DAYS] * self.has_open_days]))

    @property
    def is_decided(self) -> bool:
        return self.reach.decides(self.span, self.today)

    @property
    def is_ranked(self) -> bool:
        """One player alone has no rank. Nor has anyone, if totals rank them and no day has joined those yet."""
        return len(self.rows) > 1 and (self.rules.rank_by != TOTAL or any(row.total for row in self.rows))

    @property
    def due_conflicts(self) -> list[Conflict]:
        """Those of its period. A table of all time is on show for ever, so it has only the last month's."""
        since = self.closed.stop - _ACTIVE_DAYS if self.span == ALL_TIME else self.span.first
        return [one for one in self.conflicts if since <= one.stands.number <= self.span.last]

    def waits(self, row: Standing) -> bool:
        """Return whether a row has scores that are not in its total yet."""
        return any(number not in self.closed for number in row.results)

    @property
    def has_open_days(self) -> bool:
        return any(map(self.waits, self.rows))

    def yet_to_post(self, number: int) -> list[str]:
        """Return those without a result for a puzzle, of the players who have lately had one."""
        latest = min(number, self.closed.stop)
        active = {one.player for one in self.results if latest - _ACTIVE_DAYS <= one.number <= number}
        posted = {one.player for one in (*self.results, *self.left_out) if one.number == number}
        return sorted(active - posted, key=str.casefold)

    def versus(self, one: str, other: str) -> HeadToHead:
        rows = {row.name: row for row in self.rows}
        first, second = (rows[pick_player(name, list(rows))] for name in (one, other))
        return head_to_head(first, second, self.tries, self.rules)

    def day(self, number: int) -> list[Result]:
        """Return one puzzle's results, best first."""
        found = [result for result in self.results if result.number == number]
        return sorted(found, key=lambda result: (result.score is None, result.score))


def of_another_word(results: Iterable[Result]) -> Phrase:
    counts = ", ".join(f"{isolated(name)} {n}" for name, n in Counter(one.player for one in results).most_common(20))
    return Phrase(
        "Games that don’t count, since they had wordle-desk’s word and not the web game’s: {names}.", names=counts
    )


def shown_cells(row: Standing, table: Table, say: Translator, columns: Sequence[str]) -> dict[str, str]:
    """Return a row's text for each column."""
    found = {"#": rank(row, table), "Player": row.name, "Form": row.form}
    found |= {"Win %": str(row.win_percent), "Days won": str(row.days_won), "Streak": str(row.streak)}
    found |= {"Played": say("{n:,}", n=row.played), "Mean": say("{n:.2f}", n=row.mean)}
    found |= {"Total": say("{n:,}", n=row.total), "Missed": say("{n:,}", n=row.missed)}
    found |= {"Rating": say("{n:+.2f}", n=row.rating)}
    if table.waits(row):
        found["Total"] = (found["Total"] if row.total else "") + WAITS
    return {column: found[column] for column in columns}


def deciding_figure(row: Standing, rules: HouseRules, is_final: bool = True) -> Phrase:
    if rules.rank_by == TOTAL and row.missed and is_final:
        return Phrase("total {total:,}, {n:,} missed", total=row.total, n=row.missed)
    if rules.rank_by == TOTAL and row.missed:
        return Phrase("total {total:,}, {n:,} without a result", total=row.total, n=row.missed)
    if rules.rank_by == TOTAL:
        return Phrase("total {total:,}", total=row.total)
    return Phrase("mean {n:.2f}", n=row.mean) if rules.rank_by == MEAN else Phrase("rating {n:+.2f}", n=row.rating)


def rank(row: Standing, table: Table) -> str:
    return f"{row.rank}{'?' * row.provisional}" if table.is_ranked else ""


def medal(row: Standing, table: Table) -> str:
    """Medals wait until the period is decided."""
    return _MEDALS.get(row.rank, "") if table.is_ranked and not row.provisional and table.is_decided else ""


def score_text(result: Result) -> str:
    return f"{result.score or 'X'}/{VARIANTS[result.game].tries}{'*' if result.hard else ''}"


def card(result: Result, light: bool, high_contrast: bool) -> list[str]:
    """Return the lines of one result: who, the score, and the grid."""
    return [
        result.player,
        score_text(result),
        *grid(result.clues, VARIANTS[result.game], light, high_contrast),
    ]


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
    fields = [name for name in Standing._fields if name != "results"]
    out.write(",".join(fields) + "\n")
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for row in table.rows:
        writer.writerow([_as_text(row.name), *(getattr(row, field) for field in fields[1:])])
    return out.getvalue()


def grid_as_csv(table: Table) -> str:
    """Return a row for each day and a column for each player, with X for a loss and nothing for no result."""
    out = io.StringIO()
    names = (_as_text(row.name) for row in table.rows)
    csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_ALL).writerow(["Date", "Puzzle", *names])
    for number in sorted({number for row in table.rows for number in row.results}):
        scores = (row.results.get(number, "") for row in table.rows)
        csv.writer(out, lineterminator="\n").writerow(
            [day_of(number), number, *(LOSS if one is None else one for one in scores)]
        )
    return out.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run a name that begins like a formula. Its quotes keep a ; from starting a new cell."""
    return "'" + name if name.startswith(tuple("=+-@＝＋－＠")) else name


def progress_as_json(table: Table) -> dict[str, Any]:
    return {"decided": table.is_decided, "read_up_to": table.reach.read_up_to}


def as_json(table: Table) -> dict[str, Any]:
    return {
        "league": table.league.name,
        "plays": table.league.plays,
        "game": table.variant.name,
        "lang": table.lang,
        "rules": table.rules.as_json(table.tries),
        "notes": table.notes,
        **progress_as_json(table),
        "players": [row._asdict() for row in table.rows],
    }
