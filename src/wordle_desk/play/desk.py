"""One user's settings and history, and the games opened from them."""

import os
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, time, timedelta
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, Self

from ..core import challenge
from ..core.game import ARCHIVE, CHALLENGE, DAILY, PRACTICE, Game, Puzzle, daily_id
from ..core.hard_mode import NORMAL
from ..core.language import Language
from ..core.schedule import LAST_NUMBER, number_on
from ..core.stats import Baseline, Stats, statistics, streaks_of
from ..core.text import Refusal, Translator
from ..core.variants import VARIANTS, WORDLE, Variant
from ..storage import paths, settings, wordlists
from ..storage.history import History
from ..storage.home import Home, Memory
from . import puzzles
from .occasions import Occasions
from .puzzles import USUAL, Choice
from .session import Session
from .system_language import preferred_languages
from .web.word import FetchedWord

if TYPE_CHECKING:
    from ..storage.database import Database
    from ..storage.leagues import Leagues

_FIRST_PAGE = 48  # games
_SPARE = 12  # of a page's games may be unfinished or from a wrong clock, and so hide that the streak goes on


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
        home = paths.users_home() if home is None else home
        self.home = home if isinstance(home, Home) else Home(paths.expanded(home))
        self.listener, self.now = listener, now
        self.notices: list[str] = []
        self.settings = settings.load(self.tell, self.home)
        self.history = History(self.tell, self.home)
        # A face that must not wait sets this, to run the slow checks after a game's last guess in the background.
        self.defer: Callable[[Callable[[], None]], object] | None = None
        self.web_word, self.occasions = FetchedWord(self.home), Occasions(self.home)
        self.history.now, self._merging = now, Lock()
        self.merge_copies()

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
        from ..storage.leagues import Leagues

        store = Leagues(self.tell, self.home)
        store.now = self.history.now
        return store

    def merge_copies(self, database: "Database | None" = None) -> bool:
        """Merge any backup or conflict copy that the history has not met, and return whether there was one."""
        database = database or self.history
        if not self._merging.acquire(blocking=False):  # another thread is at it
            return False
        try:
            if unmerged := database.unmerged_copies():
                from .sync.copies import merge_copies

                return merge_copies(self, database, unmerged)
            return False
        except Refusal:  # whatever is done next will say what is wrong
            return False
        finally:
            self._merging.release()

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
        try:
            return puzzles.variant_and_language(choice, self.settings, self.home)
        except Refusal as refusal:
            if (
                refusal.code != "unknown_lang"
                or not choice.lang
                or not (words := self.history.words_played(choice.lang))
            ):
                raise
        from ..storage import own_lists

        return VARIANTS[choice.game or WORDLE.name], own_lists.removed(choice.lang, words, self.home)

    @cached_property
    def _system_language(self) -> str:
        return next(filter(wordlists.is_built_in, preferred_languages()), "en")

    def interface_language(self, lang: str) -> str:
        """Return the language of messages, while a game in this one is open."""
        chosen = self.settings.ui_lang
        return self._system_language if chosen == "system" else lang if chosen == "auto" else chosen

    def translator(self, lang: str) -> Translator:
        return wordlists.translator(self.interface_language(lang))

    def open(self, choice: Choice = USUAL, finished: bool = False) -> Session:
        """Return the chosen game as it stands. With `finished`, practice means the last one that ended."""
        self.merge_copies()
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

    def baseline(self, variant: Variant, lang: str) -> Baseline | None:
        return self.history.baseline() if (variant, lang) == (WORDLE, WORDLE.lang) else None

    def games(self, variant: Variant, lang: str, category: str = DAILY) -> list[Game]:
        """Return the games of a category's kind. Dailies and archive games are one kind."""
        return self.history.games(variant, lang, DAILY if category == ARCHIVE else category)

    def stats(self, variant: Variant, lang: str, category: str = DAILY) -> Stats:
        self.merge_copies()
        return statistics(
            self.games(variant, lang, category), category, variant.tries, self.now(), self.baseline(variant, lang)
        )

    def streak(self, variant: Variant, lang: str, before: int | None = None) -> int:
        """Return the current streak, or that of the morning before a puzzle. It reads no further back than it must."""
        today, last = (self.today, LAST_NUMBER) if before is None else (before, before - 1)
        now, baseline, count = (
            self.now() + timedelta(days=today - self.today),
            self.baseline(variant, lang),
            _FIRST_PAGE,
        )
        while True:
            latest = games = self.history.latest_dailies(variant, lang, count, up_to=last)
            if any((game.puzzle.number or 0) > today + 1 for game in latest):
                games = latest + self.history.latest_dailies(variant, lang, count, up_to=today + 1)
            streak = streaks_of(games, now, baseline).current
            if len(latest) < count or streak < count - _SPARE:
                return streak
            count *= 4

    def _todays(self) -> Iterator[Daily]:
        """Yield every game in every language, with no streaks."""
        languages = self.languages()
        for variant in (variant for variant in VARIANTS.values() if variant.daily):
            for language in (language for language in languages if language.script == variant.script):
                yield Daily(variant, language, self.daily(variant, language.code), 0)

    def dailies(self) -> list[Daily]:
        """Return Wordle in each language, each other game in its own, and whatever else has been played."""
        found = (one._replace(streak=self.streak(one.variant, one.language.code)) for one in self._todays())
        return [
            one
            for one in found
            if one.variant is WORDLE or one.language.code == one.variant.lang or one.game or one.streak
        ]

    def all_of_today(self) -> str:
        """Return the share text of each of today's finished puzzles."""
        done = [Session(self, one.game, one.language) for one in self._todays() if one.game and one.game.over]
        if not done:
            raise Refusal("not_finished", "Finish the game first")
        return "\n\n".join(session.share_text() for session in done)

    def is_new_to(self, variant: Variant) -> bool:
        """Return whether to show this game's how-to-play, which is true only once."""
        return not self.history.has_played(variant) and self.is_first_time(variant.name)

    def needs_the_welcome(self) -> bool:
        """Return whether this is the first daily Wordle, which is true only once."""
        return not self.history.has_played(WORDLE, [DAILY]) and self.is_first_time(WORDLE.name)

    def needs_the_rules(self, variant: Variant) -> bool:
        """As `is_new_to`, but someone who begins with a friend's challenge still gets the welcome later."""
        if variant is not WORDLE:
            return not self.history.has_played(variant, [DAILY]) and self.is_first_time(variant.name)
        is_welcomed = WORDLE.name in self.occasions or self.history.has_played(WORDLE, [DAILY])
        return not is_welcomed and self.is_first_time("rules")

    def is_first_time(self, occasion: str) -> bool:
        """Return True the first time that an occasion is named, and never again."""
        if is_new := occasion not in self.occasions:
            self.occasions.add(occasion)
        return is_new
