"""Record, correct and remove dailies that were played in the web game. Nothing here uses the network."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...core.clues import Turn, is_solved
from ...core.game import OWN, Game, Puzzle, read_guess
from ...core.hard_mode import NORMAL
from ...core.language import Language
from ...core.text import Phrase, Refusal, quoted
from ...core.variants import WORDLE, Variant
from .. import puzzles
from ..player import Player
from ..puzzles import Choice
from ..session import Session, open_game
from ..share_text.result import Result
from ..typed import read_words
from ..versions import are_alike
from . import rules

UNLIKE_THE_GRID = Phrase("Those words give other colours than the grid did. If one is mistyped, log them again.")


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

    def __init__(
        self, player: Player, number: int | None = None, game: str | None = None, lang: str | None = None
    ) -> None:
        """In another game or language, words can be added only to a day that has a score."""
        self._choice = Choice(game, lang, number) if game or lang else Choice(WORDLE.name, WORDLE.lang, number)
        self.player, self.session = player, open_game(player, self._choice._replace(word=OWN))

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def draft(self) -> Draft | None:
        """The game that is logged for this day, if any."""
        game = self.game
        return Draft(game.guesses, game.puzzle.answers[0], game.mode) if game.logged and game.guesses else None

    def preview(self, draft: Draft) -> Game:
        """Return the game that logging would store, or refuse it."""
        return self._logging(draft)(self.game)

    def unknown_words(self, draft: Draft) -> list[str]:
        game = self.preview(draft)
        return [word for word in dict.fromkeys(game.guesses + game.puzzle.answers) if word not in self.session.words]

    def is_unlike_its_grid(self, draft: Draft) -> bool:
        posted, typed = self.game, self.preview(draft)
        return posted.is_wordless and not are_alike(posted, typed)

    def log(self, draft: Draft) -> Session:
        return self._change(self._logging(draft))

    def scored(self, text: str) -> Result:
        """Return the day as a score such as 3, 3/6, 3/6* or X tells it."""
        puzzle = self.game.puzzle
        found = re.fullmatch(rf"([0-9]{{1,2}}|x)(?:/{puzzle.tries})?(\*)?", text.strip().lower())
        score = int(found[1]) if found and found[1] != "x" else None
        if not found or score not in (None, *range(1, (puzzle.tries or 0) + 1)):
            raise Refusal("bad_score", "{text} is not a score: give 1 to {n}, or X", text=quoted(text), n=puzzle.tries)
        return Result("", puzzle.variant.name, puzzle.lang, puzzle.number or 0, score, bool(found[2]))

    def remove(self) -> Session:
        ours = self._our_puzzle()
        return self._change(lambda saved: rules.removed(saved, ours))

    def _our_puzzle(self) -> Puzzle:
        return puzzles.daily(self.game.puzzle.variant, self.session.language, self.game.puzzle.number or 0)

    def _logging(self, draft: Draft) -> Callable[[Game], Game]:
        if not draft.guesses:
            raise Refusal("not_finished", "Give the words that you guessed")
        *guesses, answer = map(self._read, [*draft.guesses, draft.answer or draft.guesses[-1]])
        game, ours = self.game, self._our_puzzle()
        mode = game.mode if game.is_wordless and draft.mode == NORMAL else draft.mode
        may_be_ours = game.logged and game.puzzle.word == OWN
        is_its_loss = game.is_wordless and not game.posted and not draft.answer
        if may_be_ours and ((answer,) == ours.answers or is_its_loss or not ours.is_the_webs_game):
            return lambda saved: rules.with_words(saved, ours, guesses, mode, self.player.clock.now())
        if not ours.is_the_webs_game:
            raise Refusal("not_logged", "Outside English Wordle, log the day’s score first, and then its words")
        if is_its_loss:
            raise Refusal("not_finished", "That day was a loss, so give the answer too")
        return lambda saved: rules.with_words(saved, ours.with_web_word(answer), guesses, mode, self.player.clock.now())

    def _read(self, text: str) -> str:
        language, puzzle = self.session.language, self.game.puzzle
        if len(read_guess(text, puzzle.variant, language)) != puzzle.length:
            raise Refusal("bad_length", "{word} does not have {n} letters", word=quoted(text), n=puzzle.length)
        return read_words([text], puzzle.variant, language)[0]

    def _change(self, move: Callable[[Game], Game]) -> Session:
        self.session.change(move)
        return open_game(self.player, self._choice._replace(number=self.game.puzzle.number))
