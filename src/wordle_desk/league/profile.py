"""One player's page."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from math import floor
from statistics import fmean

from ..core.schedule import day_of
from ..core.text import Translator
from ..core.text.charts import columns
from ..core.text.dates import day_name
from .honours import Honours, tally
from .model import LOSS, pick_player
from .periods import WEEK, Period
from .recap import longest_streak, undisputed
from .report import Table, deciding_figure, progress_as_json, rank
from .standings import Standing, equal_spans, head_to_head
from .wording import dates


@dataclass(frozen=True)
class Profile:
    table: Table
    row: Standing
    honours: Honours

    @classmethod
    def of(cls, name: str, table: Table, honours: Honours) -> "Profile":
        rows = {row.name: row for row in table.rows}
        return cls(table, rows[pick_player(name, list(rows))], honours)

    @property
    def histogram(self) -> dict[str, int]:
        counts = Counter(self.row.results.values())
        wins = range(self.table.variant.boards, self.table.tries + 1)
        return {str(score): counts[score] for score in wins} | {LOSS: counts[None]}

    def summary(self, say: Translator) -> str:
        row, table = self.row, self.table
        if not table.is_ranked:
            return say("{n:,} played, {percent}% won", n=row.played, percent=row.win_percent)
        return say(
            "#{rank} of {players:,}: {figure} · {n:,} played, {percent}% won",
            rank=rank(row, table),
            players=len(table.rows),
            figure=deciding_figure(row, table.rules),
            n=row.played,
            percent=row.win_percent,
        )

    def facts(self, today: date, say: Translator) -> Iterator[tuple[str, str]]:
        """Yield a label and its value. Of equal games, the latest is named."""
        row, found, loss = self.row, self.honours, self.table.tries + 1
        if sure := undisputed(row, self.table.conflicts):
            best = min(sure, key=lambda day: (sure[day] or loss, -day))
            worst = max(sure, key=lambda day: (sure[day] or loss, day))
            for label, day in ((say("Best game"), best), (say("Worst game"), worst)):
                yield label, f"{sure[day] or LOSS} · {day_name(day_of(day), today, say)}"
        for label, weeks in ((say("Best week"), found.best_weeks), (say("Worst week"), found.worst_weeks)):
            if row.name in weeks:
                total, first = weeks[row.name]
                yield label, f"{total} · {say(dates(Period(WEEK, first, first + 6), today))}"
        yield say("Weeks won"), say("{n:,}", n=tally(found.weeks)[row.name])
        yield say("Months won"), say("{n:,}", n=tally(found.months)[row.name])
        yield say("Streak"), f"{row.streak} · {say('best')} {longest_streak(row, self.table.conflicts)}"

    def form(self, width: int, height: int, today: date, say: Translator) -> list[str]:
        """Return a heading, a chart of the mean on a scale, and its dates. Fewer guesses stand taller."""
        scores, loss, room = self.row.results, self.table.rules.loss_in(self.table.tries), width - 6
        starts = equal_spans(min(scores), max(scores), room, 7 if max(scores) - min(scores) >= 56 else 1)
        first, last, step = starts[0], max(scores), starts.step
        spans = ([scores[day] or loss for day in range(start, start + step) if day in scores] for start in starts)
        means = [fmean(span) if span else None for span in spans]
        best = floor(2 * min(filter(None, means))) / 2
        worst = floor(2 * max(filter(None, means))) / 2 + 0.5
        stretch = max(1, min(4, room // len(means)))
        chart = columns([mean and -mean for mean in means for _ in range(stretch)], -worst, -best, height)
        scale = [say("{n:.1f}", n=best), *[""] * (height - 2), say("{n:.1f}", n=worst)]
        start, end = (day_name(day_of(day), today, say) for day in (first, last))
        return [
            say("Form: mean guesses, {n:,} {n:day|days} at a time. Taller is better.", n=step),
            *(f"{label:>4} {'┤' if label else '│'}{line}" for label, line in zip(scale, chart, strict=True)),
            f"      {start} {end.rjust(len(chart[0]) - len(start) - 1)}" if last > first else f"      {start}",
        ]

    def as_json(self) -> dict[str, object]:
        row, table = self.row, self.table
        matches = (head_to_head(row, other, table.tries, table.rules) for other in table.rows if other is not row)
        return row._asdict() | {
            "histogram": self.histogram,
            "weeks_won": tally(self.honours.weeks)[row.name],
            "months_won": tally(self.honours.months)[row.name],
            "versus": [match._asdict() for match in matches],
            **progress_as_json(table),
        }
