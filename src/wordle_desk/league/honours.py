"""Who won each decided week and month, and each player's best and worst weeks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..daily.share_text.result import Result
from .periods import MONTH, WEEK, Period, around
from .recap import Feat, undisputed
from .report import Table
from .standings import Standing, standings


@dataclass(frozen=True)
class Title:
    period: Period
    winners: list[Standing]

    def as_json(self) -> dict[str, object]:
        return {"first": self.period.first, "last": self.period.last, "winners": [row.name for row in self.winners]}


@dataclass(frozen=True)
class Honours:
    weeks: list[Title] = field(default_factory=list)  # oldest first
    months: list[Title] = field(default_factory=list)
    # Of the weeks in which a player has seven undisputed scores: the total, and the first puzzle.
    best_weeks: dict[str, tuple[int, int]] = field(default_factory=dict)
    worst_weeks: dict[str, tuple[int, int]] = field(default_factory=dict)

    @property
    def best_week(self) -> Feat | None:
        """The first to set a record holds it."""
        if best := min(self.best_weeks.values(), default=None):
            return Feat([name for name, week in self.best_weeks.items() if week == best], *best)
        return None

    @property
    def longest_reign(self) -> Feat | None:
        """The most weeks won in a row."""
        runs: dict[tuple[str, int], int] = {}
        for title in self.weeks:
            for row in title.winners:
                runs[row.name, title.period.first] = runs.get((row.name, title.period.first - 7), 0) + 1
        longest = max(runs.values(), default=0)
        holders = dict.fromkeys(name for (name, _), run in runs.items() if run == longest)
        return Feat(list(holders), longest) if longest > 1 else None


def tally(titles: Sequence[Title]) -> Counter[str]:
    return Counter(row.name for title in titles for row in title.winners)


def honours(table: Table) -> Honours:
    """Return those of the weeks and months that are decided, and ended within the table's period."""
    found, loss, today = Honours(), table.rules.loss_in(table.tries), table.today
    by_day: dict[int, list[Result]] = defaultdict(list)
    for result in table.results:
        by_day[result.number].append(result)

    def finished(unit: str) -> Iterator[tuple[Period, list[Standing]]]:
        posted = (number for number in sorted(by_day) if number in table.closed)
        for period in dict.fromkeys(around(number, unit, table.rules) for number in posted):
            if period.last in table.span and table.reach.decides(period, today):
                results = [one for number in range(period.first, period.last + 1) for one in by_day.get(number, ())]
                yield period, standings(results, table.tries, today, rules=table.rules, closed=table.closed)

    def titles(period: Period, rows: list[Standing]) -> list[Title]:
        return [Title(period, [row for row in rows if row.rank == 1])] if rows[1:] else []

    for period, rows in finished(WEEK):
        found.weeks.extend(titles(period, rows))
        for row in (row for row in rows if len(undisputed(row, table.conflicts)) == 7):
            week = sum(score or loss for score in row.results.values()), period.first
            found.best_weeks[row.name] = min(week, found.best_weeks.get(row.name, week))
            found.worst_weeks[row.name] = max(week, found.worst_weeks.get(row.name, week))
    found.months.extend(title for period, rows in finished(MONTH) for title in titles(period, rows))
    return found
