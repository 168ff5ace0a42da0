"""Record, correct and remove dailies that were played in the web game. Nothing here uses the network."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...core import logged
from ...core.clues import Turn, is_solved
from ...core.game import OWN, Game
from ...core.hard_mode import NORMAL
from ...core.language import Language
from ...core.stats import is_covered
from ...core.text import Phrase, Refusal, quoted
from ...core.variants import WORDLE, Variant
from .. import puzzles
from ..desk import Desk
from ..puzzles import Choice
from ..session import Session
from ..typed import read_words

COVERED = Phrase("The figures that you brought from the web game already count this day, so they stay as they are.")


class Draft(NamedTuple):
    """A game as it was typed."""

    guesses: Sequence[str]
    answer: str | None = None  # by default the last guess
    mode: str = NORMAL


def draft_from(variant: Variant, language: Language, turns: Sequence[Turn], mode: str) -> Draft | None:
    """Return the game that the helper saw, if it is over and could be a daily. A lost one lacks its answer."""
    guesses = [guess for guess, _ in turns]
    if (variant, language.code) != (WORDLE, WORDLE.lang) or not turns or len(guesses[0]) != language.length:
        return None
    if is_solved(turns[-1][1]) and len(turns) <= (WORDLE.tries or 0):
        return Draft(guesses, guesses[-1], mode)
    return Draft(guesses, None, mode) if len(turns) == WORDLE.tries else None


class Page:
    """One day in the logbook: by default today."""

    def __init__(self, desk: Desk, number: int | None = None) -> None:
        self.desk, self.session = desk, desk.open(Choice(WORDLE.name, WORDLE.lang, number, word=OWN))

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def draft(self) -> Draft | None:
        """The game that is logged for this day, if any."""
        return Draft(self.game.guesses, self.game.puzzle.answers[0], self.game.mode) if self.game.logged else None

    @property
    def is_covered(self) -> bool:
        baseline = self.desk.history.baseline()
        return baseline is not None and is_covered(self.game, baseline)

    def preview(self, draft: Draft) -> Game:
        """Return the game that logging would store, or refuse it."""
        return self._logging(draft)(self.game)

    def unknown_words(self, draft: Draft) -> list[str]:
        game = self.preview(draft)
        return [word for word in dict.fromkeys(game.guesses + game.puzzle.answers) if word not in self.session.words]

    def log(self, draft: Draft) -> Session:
        return self._change(self._logging(draft))

    def remove(self) -> Session:
        ours = puzzles.daily(WORDLE, self.session.language, self.game.puzzle.number or 0)
        return self._change(lambda saved: logged.removed(saved, ours, self.desk.now()))

    def _logging(self, draft: Draft) -> Callable[[Game], Game]:
        if not draft.guesses:
            raise Refusal("not_finished", "Give the words that you guessed")
        *guesses, answer = map(self._read, [*draft.guesses, draft.answer or draft.guesses[-1]])
        return lambda saved: logged.logged(saved, guesses, answer, draft.mode, self.desk.now())

    def _read(self, text: str) -> str:
        language = self.session.language
        if len(language.fold(text.strip())) != language.length:
            raise Refusal("bad_length", "{word} does not have {n} letters", word=quoted(text), n=language.length)
        return read_words([text], WORDLE, language)[0]

    def _change(self, move: Callable[[Game], Game]) -> Session:
        self.session.change(move)
        return self.desk.open(Choice(WORDLE.name, WORDLE.lang, self.game.puzzle.number))
