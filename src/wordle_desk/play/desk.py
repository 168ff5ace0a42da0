"""One user's settings and history, and the games opened from them."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import NamedTuple, Self

from ..core import challenge
from ..core.game import ARCHIVE, CHALLENGE, DAILY, PRACTICE, Game, Puzzle, daily_id
from ..core.hard_mode import NORMAL
from ..core.language import Language
from ..core.schedule import number_on
from ..core.stats import Stats, statistics
from ..core.text import Refusal, Translator
from ..core.variants import VARIANTS, WORDLE, Variant
from ..storage import paths, settings, wordlists
from ..storage.history import History
from ..storage.home import Home, Memory
from . import puzzles
from .fetched import FetchedWord
from .puzzles import USUAL, Choice
from .session import Session


def local_now() -> datetime:
    return datetime.now().astimezone()


class Daily(NamedTuple):
    """One of today's puzzles."""

    variant: Variant
    language: Language
    game: Game | None
    streak: int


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
        self.home = home if isinstance(home, Home) else Home(paths.home() if home is None else paths.expanded(home))
        self.listener, self.now = listener, now
        self.notices: list[str] = []
        self.settings = settings.load(self.tell, self.home)
        self.history = History(self.tell, self.home)
        self.web_word = FetchedWord(self.home)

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

    @property
    def today(self) -> int:
        return number_on(self.now())

    def until_next_puzzle(self) -> timedelta:
        now = self.now()
        # Midnight has its own UTC offset on the night that the clocks change.
        midnight = datetime.combine(now.date() + timedelta(days=1), time())
        in_local_zone = now.utcoffset() == now.astimezone().utcoffset()
        return (midnight.astimezone() if in_local_zone else midnight.replace(tzinfo=now.tzinfo)) - now

    def configure(self, key: str, value: object) -> None:
        key = settings.known_key(key)
        change = {key: settings.read_value(key, value, self.home)}
        self.settings = self.settings._replace(**change)  # type: ignore[arg-type]
        settings.save(change, self.tell, self.home)

    def setting(self, key: str) -> tuple[str, settings.Value]:
        """Return a setting's proper name, and its value."""
        name = settings.known_key(key)
        return name, getattr(self.settings, name)

    def choices(self, key: str) -> Sequence[settings.Value]:
        """Return what a setting can be."""
        return settings.CHOICES[key](self.home) if key in settings.CHOICES else (False, True)

    def languages(self, script: str | None = None) -> list[Language]:
        return wordlists.languages(script, self.home)

    def variant_and_language(self, choice: Choice) -> tuple[Variant, Language]:
        return puzzles.variant_and_language(choice, self.settings, self.home)

    def translator(self, lang: str) -> Translator:
        return wordlists.translator(lang if self.settings.ui_lang == "auto" else self.settings.ui_lang)

    def open(self, choice: Choice = USUAL, finished: bool = False) -> Session:
        """Return the chosen game as it stands. With `finished`, practice means the last one that ended."""
        word = None if choice.word is None else str(settings.read_value("word", choice.word))
        if choice.challenge is not None:
            puzzle = challenge.decode(choice.challenge)
            _, language = self.variant_and_language(Choice(puzzle.variant.name, puzzle.lang))
            id = f"{CHALLENGE}/{challenge.encode(puzzle)}"
            game = self.history.game(id) or self._new(id, puzzle)
        else:
            variant, language = self.variant_and_language(choice)
            if choice.number is not None and not variant.daily:
                raise Refusal("not_applicable", "{game} has no daily puzzle", game=variant.title)
            if choice.practice or not variant.daily:
                game = self._practice(variant, language, choice, finished)
            else:
                game = self._daily(variant, language, self.today if choice.number is None else choice.number)
        session = Session(self, game, language, word)
        if choice.mode and (choice.mode != game.mode or not game.guesses):
            session.set_mode(choice.mode)
        return session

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

    def left_from_yesterday(self, session: Session) -> Game | None:
        """Return yesterday's game, if this is today's puzzle and that one can still be finished."""
        puzzle = session.puzzle
        if puzzle.number != self.today:
            return None
        game = self.history.game(daily_id(puzzle.variant, puzzle.lang, self.today - 1))
        return game if game and game.guesses and not game.over and game.category == DAILY else None

    def daily(self, variant: Variant, lang: str) -> Game | None:
        """Return today's game, if it has been opened."""
        return self.history.game(daily_id(variant, lang, self.today))

    def stats(self, variant: Variant, lang: str, category: str = DAILY) -> Stats:
        games = self.history.games(variant, lang, DAILY if category == ARCHIVE else category)
        baseline = self.history.baseline() if (variant, lang) == (WORDLE, WORDLE.lang) else None
        return statistics(games, category, variant.tries, self.now(), baseline)

    def dailies(self) -> list[Daily]:
        """Return Wordle in each language, each other game in its own, and whatever else has been played."""
        languages = {language.code: language for language in self.languages()}
        found = []
        for variant in (variant for variant in VARIANTS.values() if variant.daily):
            for language in (language for language in languages.values() if language.script == variant.script):
                game = self.daily(variant, language.code)
                streak = self.stats(variant, language.code).streaks.current
                if variant is WORDLE or language.code == variant.lang or game or streak:
                    found.append(Daily(variant, language, game, streak))
        return found

    def all_of_today(self) -> str:
        """Return the share text of each of today's finished puzzles."""
        done = [Session(self, one.game, one.language) for one in self.dailies() if one.game and one.game.over]
        if not done:
            raise Refusal("not_finished", "Finish the game first")
        return "\n\n".join(session.share_text() for session in done)

    def is_new_to(self, variant: Variant) -> bool:
        """Return whether to show this game's how-to-play, which is true only once."""
        path, known = self.home.introduced, []
        with suppress(Refusal, OSError):
            known = self.home.read(path).split()
        if variant.name in known or self.history.has_played(variant):
            return False
        with suppress(Refusal):
            self.home.write(path, "\n".join([*known, variant.name]) + "\n")
        return True
