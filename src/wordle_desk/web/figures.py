"""Bring in the figures from the web game's statistics."""

from collections.abc import Sequence
from datetime import datetime, time
from typing import NamedTuple

from ..core.game import DAILY
from ..core.schedule import FIRST_DAY, day_of
from ..core.text import Phrase, Refusal
from ..core.text.dates import dated
from ..core.variants import WORDLE
from ..daily.baseline import Baseline
from ..daily.exported import checked_baseline
from ..daily.records import baseline_record
from ..daily.streak.record import Record
from ..daily.streak.stats import streaks_of


class Typed(NamedTuple):
    """The figures on the web game's statistics screen. All but the streak may be left out."""

    current_streak: int | None
    max_streak: int | None = None
    played: int | None = None
    win_percent: int | None = None
    wins: Sequence[int] = (0,) * 6  # in one guess, in two, and so on

    @classmethod
    def of(cls, figures: Baseline) -> "Typed":
        """Return what a player would have typed. A figure that they never gave is left out."""
        if figures.is_only_a_streak:
            longest = figures.max_streak if figures.max_streak > figures.current_streak else None
            return cls(figures.current_streak, longest, wins=figures.distribution)
        percent = round(100 * figures.won / max(1, figures.played))
        return cls(figures.current_streak, figures.max_streak, figures.played, percent, figures.distribution)

    def as_figures(self, now: datetime) -> Baseline:
        """What is left out is the least that it can be."""
        if self.current_streak is None or not (self.current_streak or self.played):  # it must not replace real figures
            raise Refusal("bad_figure", "{name} is empty", name=Phrase("Current streak"))
        longest = self.current_streak if self.max_streak is None else self.max_streak
        if self.played:
            played, won = self.played, self._won(self.played)
        else:
            won = max(longest, sum(self.wins))
            played = max(won, round(100 * won / (self.win_percent or 100)))
        figures = Baseline(played, won, self.current_streak, longest, tuple(self.wins), None, now)
        return checked_baseline(baseline_record(figures))

    def _won(self, played: int) -> int:
        """The bars are exact, but may be left out, or lack the wins from before the web game counted them."""
        counted, percent = sum(self.wins), self.win_percent
        if percent is None and not counted:
            raise Refusal("bad_figure", "{name} is empty", name=Phrase("Win %"))
        if percent is None or abs(100 * counted / played - percent) < 1:
            return counted
        if 100 * counted / played > percent:
            said = Phrase(
                "The wins add up to {n:,}, which is more than {percent}% of the games", n=counted, percent=percent
            )
            raise Refusal("bad_figure", "{reason}", reason=said)
        return round(played * percent / 100)


def import_typed(record: Record, typed: Typed, as_of: int | None = None) -> list[str]:
    before = record.figures()
    if before and Typed.of(before) == typed._replace(wins=tuple(typed.wins)):  # its percentage has lost the exact wins
        return import_baseline(record, before, as_of)
    return import_baseline(record, typed.as_figures(record.clock.now()), as_of)


def import_baseline(record: Record, baseline: Baseline, as_of: int | None = None) -> list[str]:
    """Store the figures, whose last game is the puzzle `as_of` if that is given, and return what happened."""
    before, streak = record.figures(), record.streak(WORDLE, WORDLE.lang)
    baseline = _dated(record, baseline, before) if as_of is None else _as_of(record, baseline, as_of)
    stands = Phrase("The last game in those figures was on {date}.", date=dated(day_of(baseline.last_day)))
    if before and before.same_figures(baseline) and before.last_day == baseline.last_day:
        lines: list[str] = [Phrase("These figures are already here: nothing changed."), stands]
        if as_of is None and streak < before.current_streak:  # they may have been brought under a slow clock
            today = day_of(record.clock.today)
            lines.append(Phrase("If that day is wrong, give the right one, such as: --as-of {date}", date=today))
        return lines
    record.history.set_baseline(baseline)

    took = Phrase("Took {figures} from the web game.", figures=baseline.described)
    if before:
        took = Phrase("Took {figures} from the web game, in place of the earlier figures.", figures=baseline.described)
    streak_now = record.streak(WORDLE, WORDLE.lang)
    if streak_now < baseline.current_streak and baseline.last_won is not None and as_of is None:
        stands = Phrase(
            "Their last win was on {date}, so that streak is over, or the figures are old.",
            date=dated(day_of(baseline.last_won)),
        )
    elif streak_now < baseline.current_streak:
        stands = Phrase(
            "The last game in those figures was on {date}. "
            "Log the days that you have played since, and the streak goes on.",
            date=dated(day_of(baseline.last_day)),
        )
    return [took, stands, Phrase("Your streak here was {before:,}, and is now {now:,}.", before=streak, now=streak_now)]


def _as_of(record: Record, figures: Baseline, number: int) -> Baseline:
    """The game of that day is among the figures, and so is never counted again."""
    if number == figures.last_won:
        return figures
    if not 0 <= number <= record.clock.today:
        raise Refusal("bad_figure", "The figures’ date should be from {first} to today", first=FIRST_DAY)
    now = record.clock.now()
    when = now if number == record.clock.today else datetime.combine(day_of(number), time(23, 59, 59), now.tzinfo)
    return figures._replace(last_won=number if figures.current_streak else None, imported=when)


def _dated(record: Record, new: Baseline, before: Baseline | None) -> Baseline:
    """New figures count up to today, and a correction keeps the date of what it corrects."""
    if before and before.last_day > record.clock.today + 1:  # they were brought under a clock that ran ahead
        return new._replace(imported=record.clock.now())
    if not before or new.last_won not in (None, before.last_won):
        return new
    corrected = new._replace(last_won=before.last_won, imported=before.imported)
    if new.current_streak == before.current_streak:
        return corrected
    if new.played != before.played:
        return new
    # The same games with another streak: it was mistyped, and may have been alive then or be so now.
    dailies = record.history.games(WORDLE, WORDLE.lang, DAILY)
    return max(corrected, new, key=lambda figures: streaks_of(dailies, record.clock.now(), figures).current)
