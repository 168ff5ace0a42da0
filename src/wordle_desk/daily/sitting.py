"""A player who stays at the board: the row being typed, and the day that may turn meanwhile."""

from collections.abc import Callable

from ..core.text import Phrase
from .entry import Entry
from .session import Session

NEW_DAY = Phrase("A new day, and a new puzzle.")


class Sitting:
    def __init__(self, session: Session, on_new_day: Callable[[], object]) -> None:
        self.session, self._on_new_day = session, on_new_day
        self.entry = self._empty_row()
        self._next_was_offered = False

    def _empty_row(self) -> Entry:
        puzzle = self.session.puzzle
        return Entry(puzzle.variant, self.session.language, puzzle.length, puzzle.given)

    def watch_the_date(self) -> None:
        """Move to the new day's puzzle if midnight came before the first guess. What was typed comes along."""
        if self.session.roll_over():
            typed, self.entry = self.entry.text, self._empty_row()
            self.entry.paste(typed)
            self._on_new_day()

    def should_offer_the_next(self) -> bool:
        """Return whether this game is over and a newer puzzle waits, which is true only once."""
        if self._next_was_offered or not (self.session.outdated and self.session.game.over):
            return False
        self._next_was_offered = True
        return True

    def guess(self, text: str) -> None:
        self.watch_the_date()
        self.session.guess(text)

    def submit(self) -> None:
        """Guess the typed row. If it is refused, it stays to be edited."""
        self.watch_the_date()
        self.session.guess(self.entry.text, watching=True)
        self.entry.text = ""
