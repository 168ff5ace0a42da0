"""What the user can say about a spreadsheet, where it can't be told from its cells."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....core.variants import WORDLE, Variant


@dataclass(frozen=True)
class Hints:
    variant: Variant = WORDLE
    lang: str = WORDLE.lang
    dates: str | None = None  # one of `stamps.ORDERS`
    year: int | None = None  # of the first row, if the dates have none
    number: int | None = None  # the first puzzle, if the rows are only counted
    columns: Sequence[str] = ()  # the headings of those with scores

    @property
    def tries(self) -> int:
        return self.variant.tries or 0
