"""What the user can say about a spreadsheet, and how they are asked to where it is in doubt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ....core.text import Refusal
from ....core.variants import WORDLE, Variant
from .blocks import Column

SCORE, NAME, DAY, LOSS, GAME, NOTHING = JOBS = ("score", "name", "day", "loss", "game", "nothing")  # of a column


@dataclass(frozen=True)
class Hints:
    variant: Variant = WORDLE
    lang: str = WORDLE.lang
    dates: str | None = None  # one of `stamps.ORDERS`
    year: int | None = None  # of the first row, if the dates have none
    number: int | None = None  # the first puzzle, if the rows are only counted
    columns: Sequence[str] = ()  # those with scores, by heading or by number from 1
    jobs: Mapping[str, str] = field(default_factory=dict)  # by column, likewise

    @property
    def tries(self) -> int:
        return self.variant.tries or 0


class Doubt(Refusal):
    """A sheet can be read in two ways, or in none. An option settles it, or a job for one of some columns."""

    def __init__(self, cause: str, question: str, option: str, columns: Sequence[Column] = ()) -> None:
        code = "unclear_dates" if option.startswith("--dates") else "unclear_sheet"
        super().__init__(code, "{cause}. Say {question} with {option}", cause=cause, question=question, option=option)
        self.cause, self.option, self.columns = cause, option.split()[0], columns
