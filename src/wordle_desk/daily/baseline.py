"""The figures that a player brought from the web game."""

from datetime import datetime
from typing import NamedTuple

from ..core.schedule import number_on
from ..core.text import Phrase, Refusal


class Baseline(NamedTuple):
    """Figures brought from the web game. The games that are played here are added on top of them."""

    played: int
    won: int
    current_streak: int
    max_streak: int
    distribution: tuple[int, ...]  # wins in one guess, in two, and so on
    last_won: int | None  # a puzzle number, if the figures gave one
    imported: datetime  # the local time up to which they count, with its UTC offset

    def same_figures(self, other: "Baseline") -> bool:
        return self == other._replace(imported=self.imported)

    @property
    def is_only_a_streak(self) -> bool:
        """Whether the player gave only a streak, and perhaps the longest. The rest is then the least that it can be."""
        return self.current_streak > 0 and self.played == self.max_streak > sum(self.distribution)

    @property
    def described(self) -> Phrase:
        if self.is_only_a_streak:
            return Phrase("a streak of {streak:,}", streak=self.current_streak)
        return Phrase("{n:,} {n:game|games} and a streak of {streak:,}", n=self.played, streak=self.current_streak)

    def check(self) -> None:
        """Refuse figures that can't all be true."""
        wins, current, longest = max(self.won, sum(self.distribution)), self.current_streak, self.max_streak
        if wins > self.played:
            raise Refusal("bad_file", "There are more wins ({wins}) than games played ({n})", wins=wins, n=self.played)
        if current > longest:
            raise Refusal(
                "bad_file",
                "The current streak ({n}) is longer than the max streak ({longest})",
                n=current,
                longest=longest,
            )
        if longest > self.won:
            raise Refusal(
                "bad_file", "The max streak ({n}) is longer than the number of wins ({wins})", n=longest, wins=self.won
            )

    @property
    def last_day(self) -> int:
        """The last puzzle that the figures include."""
        return number_on(self.imported) if self.last_won is None else self.last_won

    @property
    def streak_days(self) -> range:
        return range(max(0, self.last_day - self.current_streak + 1), self.last_day + 1)
