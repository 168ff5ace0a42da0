"""The missed days that stand between a player and their last streak, and may have been played on a phone."""

from dataclasses import dataclass
from datetime import date

from ...core.game import DAILY, WON, Puzzle
from ...core.schedule import day_of
from ...core.text import Phrase, Translator
from ...core.text.dates import day_name
from .record import Record

HOLIDAY = 45  # days: a longer gap was no holiday
LEAST_RUN = 2  # a shorter streak is no record, and its end is no news


@dataclass(frozen=True)
class Gap:
    days: range
    streak: int  # that came before it

    def named(self, today: date, say: Translator) -> str:
        first, last = (day_name(day_of(number), today, say) for number in (self.days[0], self.days[-1]))
        return first if first == last else f"{first} – {last}"

    def offer(self, today: date, say: Translator) -> Phrase:
        return Phrase(
            "{days}: did you play on a phone? If so, your streak of {n:,} goes on.",
            days=self.named(today, say),
            n=self.streak,
        )


def latest(record: Record, puzzle: Puzzle) -> Gap | None:
    """Return the gap just before the current streak, in a game that a phone has."""
    variant, lang = puzzle.variant, puzzle.lang
    if not variant.standard or variant.boards > 1:
        return None
    games = record.history.latest_dailies(variant, lang, HOLIDAY, up_to=record.clock.today)
    are_won = {one.puzzle.number: one.status == WON for one in games if one.over and one.category == DAILY}
    if baseline := record.baseline(variant, lang):
        are_won |= dict.fromkeys(range(baseline.last_day, baseline.last_day - HOLIDAY, -1), True)
    if are_won.get(record.clock.today) is False:
        return None
    recent = range(record.clock.today - 1, record.clock.today - HOLIDAY, -1)
    last = next((number for number in recent if not are_won.get(number)), None)
    before = next((number for number in recent if last is not None and number <= last and number in are_won), None)
    if last is None or before is None or before == last:
        return None
    streak = record.streak(variant, lang, before=before + 1)
    return Gap(range(before + 1, last + 1), streak) if streak >= LEAST_RUN else None
