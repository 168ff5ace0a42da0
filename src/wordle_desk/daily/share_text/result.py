"""What a share text says: who took how many guesses for which puzzle."""

from collections.abc import Iterable
from typing import NamedTuple

from ...core.share import title
from ...core.text import Phrase
from ...core.variants import VARIANTS


class ResultKey(NamedTuple):
    """Whose result for which puzzle."""

    player: str
    game: str
    lang: str
    number: int


class Result(NamedTuple):
    player: str
    game: str
    lang: str
    number: int
    score: int | None  # None is a loss
    hard: bool = False
    grid: str = ""  # clues, with a space between rows and | between boards
    word: str | None = None  # OWN if the text says that it had our word, and so not the web game's

    @property
    def key(self) -> ResultKey:
        return self.key_for(self.player)

    def key_for(self, player: str) -> ResultKey:
        """Return the key of a player's result for the same puzzle."""
        return ResultKey(player, self.game, self.lang, self.number)

    @property
    def slot(self) -> tuple[object, ...]:
        """A player has one first result for each puzzle, and our word makes another puzzle of the same number."""
        return *self[:4], self.word

    @property
    def identity(self) -> tuple[object, ...]:
        """What makes it the same result, with or without its grid."""
        return *self.slot, self.score

    @property
    def path(self) -> str:
        """The key as text."""
        return f"{self.game}/{self.lang}/{self.number}/{self.player}"

    @property
    def puzzle(self) -> str:
        """Such as "Wordle 1,486"."""
        return Phrase("{name} {n:,}", name=title(VARIANTS[self.game], self.lang), n=self.number)

    @property
    def heading(self) -> str:
        return f"{self.puzzle} {self.score or 'X'}/{VARIANTS[self.game].tries}"

    @property
    def clues(self) -> list[list[str]]:
        return [board.split() for board in self.grid.split("|")]


def grid_of(clues: Iterable[Iterable[str]]) -> str:
    return "|".join(map(" ".join, clues))


class Skipped(NamedTuple):
    player: str
    heading: str
    reason: str
    game: str = ""  # another game's name
