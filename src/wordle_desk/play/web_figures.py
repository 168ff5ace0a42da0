"""Bring in the figures from the web game's statistics."""

from collections.abc import Sequence

from ..core.streaks import Baseline
from ..core.text import Phrase
from ..storage.records import baseline_record, checked_baseline
from .desk import Desk


def import_typed(desk: Desk, played: int, current_streak: int, max_streak: int, wins: Sequence[int]) -> list[str]:
    """Take the figures that the web game's statistics screen shows."""
    baseline = Baseline(played, sum(wins), current_streak, max_streak, tuple(wins), None, desk.now())
    return import_baseline(desk, checked_baseline(baseline_record(baseline)))


def import_baseline(desk: Desk, baseline: Baseline) -> list[str]:
    before = desk.history.baseline()
    if before and before.same_figures(baseline):
        return [Phrase("These figures are already here: nothing changed.")]
    desk.history.set_baseline(baseline)
    desk.history.back_up()
    figures = Phrase(
        "{n:,} {n:game|games} and a streak of {streak:,}", n=baseline.played, streak=baseline.current_streak
    )
    if before:
        return [Phrase("Took {figures} from the web game, in place of the earlier figures.", figures=figures)]
    return [Phrase("Took {figures} from the web game.", figures=figures)]
