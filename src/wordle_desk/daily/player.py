"""One player's side of the daily game: their history, clock and settings, and which game a choice means for them."""

import os
from typing import Any, Protocol

from ..core.game import PRACTICE, Game, Puzzle, daily_id
from ..core.hard_mode import NORMAL
from ..core.language import NO_WORDS, Language
from ..core.text import Refusal
from ..core.variants import VARIANTS, WORDLE, Variant
from ..store.occasions import Occasions
from ..store.preferences import Preferences
from ..store.settings import Settings
from ..words.folders import Languages
from ..words.keyboards import keyboard
from . import puzzles
from .history import History
from .puzzles import Choice
from .streak.record import Record


class WebWord(Protocol):
    """Where the web game's word comes from, for a player who has chosen it."""

    def known(self, number: int) -> str | None: ...

    def fetch(self, number: int) -> str: ...


class Rivalry(Protocol):
    """What races add to an open game."""

    def rivals_as_json(self, session: Any) -> dict[str, Any]: ...

    def code(self, session: Any) -> str: ...

    def follow(self, history: History, new_ids: dict[str, str]) -> None: ...


class Player:
    def __init__(
        self,
        record: Record,
        preferences: Preferences,
        languages: Languages,
        occasions: Occasions,
        web_word: WebWord,
        rivalry: Rivalry,
    ) -> None:
        self.history, self.clock, self.record = record.history, record.clock, record
        self.preferences, self.languages, self.occasions = preferences, languages, occasions
        self.web_word, self.rivalry = web_word, rivalry

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def variant_and_language(self, choice: Choice) -> tuple[Variant, Language]:
        """A list that was removed is still a language, with no words, for the games that were played in it."""
        try:
            return puzzles.variant_and_language(choice, self.settings, self.languages)
        except Refusal as refusal:
            lang = choice.lang or ""
            if refusal.code != "unknown_lang" or not (words := self.history.words_played(lang)):
                raise
        length = len(words[-1])
        return VARIANTS[choice.game or WORDLE.name], Language(
            lang, lang, keyboard(words), [length], length, own=NO_WORDS
        )

    def saved_or_new(self, id: str, puzzle: Puzzle) -> Game:
        return self.history.game(id) or self._new(id, puzzle)

    def _new(self, id: str, puzzle: Puzzle) -> Game:
        return Game(id, puzzle, self.settings.mode if self.settings.mode in puzzle.variant.modes else NORMAL)

    def daily(self, variant: Variant, language: Language, number: int) -> Game:
        id = daily_id(variant, language.code, number)
        saved = self.history.game(id)
        if not (saved and saved.begun):  # one that was begun stays open if the clock goes back
            puzzles.check_number(number, self.clock.today)
        return saved or self.unplayed(variant, language, number)

    def unplayed(self, variant: Variant, language: Language, number: int) -> Game:
        return self._new(daily_id(variant, language.code, number), puzzles.daily(variant, language, number))

    def practice(self, variant: Variant, language: Language, choice: Choice, finished: bool) -> Game:
        saved = [
            game
            for game in ([] if choice.fresh else self.history.games(variant, language.code, PRACTICE))
            if game.over == finished
            and choice.length in (None, game.puzzle.length)
            and choice.tries in (None, game.puzzle.tries or puzzles.UNLIMITED)
        ]
        if saved:
            return max(reversed(saved), key=lambda game: game.moved.timestamp() if finished and game.moved else 0)
        if finished:
            raise Refusal("not_finished", "Finish the game first")
        puzzle = puzzles.practice(variant, language, choice.length, choice.tries)
        # Saved at once, so that the next call resumes this word.
        game = self._new(f"{PRACTICE}/{os.urandom(8).hex()}", puzzle)
        self.history.merge([game], lambda saved, new: new)
        return game
