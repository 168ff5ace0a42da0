"""Bring in the figures from the web game's statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.streaks import Baseline
from ..core.text import Phrase, Refusal
from ..storage.records import baseline_record, checked_baseline
from .desk import Desk


class Typed(NamedTuple):
    """The figures on the web game's statistics screen, in its order."""

    played: int
    win_percent: int | None
    current_streak: int
    max_streak: int
    wins: Sequence[int]  # in one guess, in two, and so on

    @property
    def won(self) -> int:
        """The bars are exact, but may be left out, or lack the wins from before the web game counted them."""
        counted, percent = sum(self.wins), self.win_percent
        if percent is None or abs(100 * counted / self.played - percent) < 1:
            return counted
        if 100 * counted / self.played > percent:
            raise Refusal(
                "bad_figure",
                "The wins add up to {n:,}, which is more than {percent}% of the games",
                n=counted,
                percent=percent,
            )
        return round(self.played * percent / 100)


def import_typed(desk: Desk, typed: Typed) -> list[str]:
    if not typed.played:  # an empty form must not replace real figures
        raise Refusal("bad_figure", "{name} is empty", name=Phrase("Played"))
    baseline = Baseline(
        typed.played, typed.won, typed.current_streak, typed.max_streak, tuple(typed.wins), None, desk.now()
    )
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
