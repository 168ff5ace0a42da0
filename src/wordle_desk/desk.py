"""One player's desk. It opens games, and hands everything else to a named part."""

import os
from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING, Self

from . import words as wordlists
from .core.game import PRACTICE, Game, Puzzle, daily_id
from .core.hard_mode import NORMAL
from .core.language import Language
from .core.schedule import number_on
from .core.text import Refusal
from .core.variants import VARIANTS, WORDLE, Variant
from .daily import puzzles
from .daily.history import History
from .daily.puzzles import USUAL, Choice
from .daily.session import Session
from .daily.streak.record import Record
from .store import paths, settings
from .store.home import Home, Memory
from .store.occasions import Occasions
from .store.preferences import Preferences
from .sync.watch import CopyWatch
from .web.word import FetchedWord

if TYPE_CHECKING:
    from .league.handle import LeagueHandle
    from .league.kept import Leagues


def local_now() -> datetime:
    return datetime.now().astimezone()


class Desk:
    """One player's settings and history."""

    def __init__(
        self,
        listener: Callable[[str], object] = lambda notice: None,
        now: Callable[[], datetime] = local_now,
        *,
        home: str | os.PathLike[str] | Home | None = None,
    ) -> None:
        """Open the files in a folder: by default the user's own, which the app and the commands use."""
        home = paths.users_home() if home is None else home
        self.home = home if isinstance(home, Home) else Home(paths.expanded(home))
        self.listener, self.now = listener, now
        self.notices: list[str] = []
        self.settings = settings.load(self.tell, self.home)
        self.history = History(self.tell, self.home)
        # A face that must not wait sets this, to run the slow checks after a game's last guess in the background.
        self.defer: Callable[[Callable[[], None]], object] | None = None
        self.web_word, self.occasions = FetchedWord(self.home), Occasions(self.home)
        self.preferences, self.record, self.copies = Preferences(self), Record(self), CopyWatch(self)
        self.history.now = now
        self.copies.merge()

    @classmethod
    def in_memory(cls, now: Callable[[], datetime] = local_now, *, own_lists: bool = False) -> Self:
        """Return a desk that keeps nothing on disk. With `own_lists`, it can play the user's word lists."""
        return cls(now=now, home=Memory(paths.own_lists() if own_lists else None))

    def __repr__(self) -> str:
        return "<Desk in memory>" if isinstance(self.home, Memory) else f"<Desk at {self.home.folder}>"

    def tell(self, notice: str) -> None:
        """Pass on what the user should know but did not ask for, such as that a backup was restored."""
        self.notices.append(notice)
        self.listener(notice)

    def leagues(self) -> "Leagues":
        from .league.kept import Leagues

        store = Leagues(self.tell, self.home)
        store.now = self.history.now
        return store

    def league(self, name: str | None = None) -> "LeagueHandle":
        """Return the league of this name, which its first result makes. By default, the first league."""
        from .league.handle import LeagueHandle

        return LeagueHandle(self, name)

    @property
    def today(self) -> int:
        return number_on(self.now())

    def configure(self, key: str, value: object) -> None:
        self.preferences.change(key, value)

    def languages(self, script: str | None = None) -> list[Language]:
        return wordlists.languages(script, self.home)

    def variant_and_language(self, choice: Choice) -> tuple[Variant, Language]:
        try:
            return puzzles.variant_and_language(choice, self.settings, self.home)
        except Refusal as refusal:
            if (
                refusal.code != "unknown_lang"
                or not choice.lang
                or not (words := self.history.words_played(choice.lang))
            ):
                raise
        from .lists import own_lists

        return VARIANTS[choice.game or WORDLE.name], own_lists.removed(choice.lang, words, self.home)

    def open(self, choice: Choice = USUAL, finished: bool = False) -> Session:
        """Return the chosen game as it stands. With `finished`, practice means the last one that ended."""
        self.copies.merge()
        word = None if choice.word is None else str(settings.read_value("word", choice.word, None))
        if choice.challenge is not None:
            from .race.opening import open_code

            session = open_code(self, choice.challenge, word)
        else:
            variant, language = self.variant_and_language(choice)
            if choice.number is not None and not variant.daily:
                raise Refusal("not_applicable", "{game} has no daily puzzle", game=variant.title)
            if choice.practice or not variant.daily:
                game = self._practice(variant, language, choice, finished)
            else:
                game = self._daily(variant, language, self.today if choice.number is None else choice.number)
            session = Session(self, game, language, word)
        if choice.mode and (choice.mode != session.game.mode or not session.game.taken):
            session.set_mode(choice.mode)
        return session

    def saved_or_new(self, id: str, puzzle: Puzzle) -> Game:
        return self.history.game(id) or self._new(id, puzzle)

    def _new(self, id: str, puzzle: Puzzle) -> Game:
        return Game(id, puzzle, self.settings.mode if self.settings.mode in puzzle.variant.modes else NORMAL)

    def _daily(self, variant: Variant, language: Language, number: int) -> Game:
        id = daily_id(variant, language.code, number)
        saved = self.history.game(id)
        if not (saved and saved.begun):  # one that was begun stays open if the clock goes back
            puzzles.check_number(number, self.today)
        return saved or self._new(id, puzzles.daily(variant, language, number))

    def _practice(self, variant: Variant, language: Language, choice: Choice, finished: bool) -> Game:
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
        return self.history.change(self._new(f"{PRACTICE}/{os.urandom(8).hex()}", puzzle), lambda game: game)
