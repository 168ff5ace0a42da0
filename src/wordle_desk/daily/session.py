"""One open game. Every move is saved before it is acknowledged."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, Self

from ..core import share
from ..core.game import CHALLENGE, DAILY, WEB, WON, Game, Puzzle, read_guess
from ..core.language import AnyWords, Language, Words
from ..core.text import Refusal, Translator
from ..store.settings import Settings
from ..words import catalogues, wordlists
from ..words.keyboards import keyboard
from .player import Player
from .puzzles import USUAL, Choice
from .streak.stats import Stats

AFTER_MIDNIGHT = "new_day"  # a refusal's code
_NOT_YET_FETCHED = "?????"  # holds the place of the web game's word, and is never stored


def _with_keys_for(game: Game, language: Language) -> Language:
    """Add a game's letters to the keyboard, since the player's list may have been replaced after it began."""
    words = [*game.puzzle.answers, *game.guesses]
    if not language.own or game.is_wordless or language.alphabet.issuperset("".join(words)):
        return language
    return language._replace(keyboard=keyboard([*words, *language.alphabet]))


class Session:
    """A game that is open."""

    def __init__(self, player: Player, game: Game, language: Language, word: str | None = None) -> None:
        self.player, self.language = player, _with_keys_for(game, language)
        self._usual_word = self._word = word  # None follows the setting
        self.invited_by: str | None = None  # the code with a sender that opened it, if one did
        self.opened_because = ""  # what the player should know of that: see race/deciding.py
        self._take(game)
        self._was_current = game.puzzle.number == player.clock.today or (self.category == DAILY and not game.over)

    def _take(self, saved: Game) -> None:
        self._saved_puzzle, self.game = saved.puzzle, self._with_chosen_word(saved)

    def _with_chosen_word(self, saved: Game) -> Game:
        """Until its first guess, a game is saved with our word, and is played with whichever is chosen now."""
        puzzle, today = saved.puzzle, self.player.clock.today
        wants_web = (self._word or self.player.settings.word) == WEB
        if saved.begun or not (wants_web and puzzle.is_the_webs_game and puzzle.number == today):
            return saved
        return saved._replace(puzzle=puzzle.with_web_word(self.player.web_word.known(today) or _NOT_YET_FETCHED))

    @property
    def _as_saved(self) -> Game:
        return (
            self.game._replace(puzzle=self._saved_puzzle)
            if self.puzzle.word == WEB and not self.game.begun
            else self.game
        )

    def __repr__(self) -> str:
        return f"<Session {share.heading(self.puzzle)}: {self.game.status}, guesses made: {len(self.game.guesses)}>"

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def puzzle(self) -> Puzzle:
        return self.game.puzzle

    @cached_property
    def words(self) -> Words:
        words = wordlists.words(self.language, self.puzzle.length)
        is_from_another_list = self.language.own and not all(answer in words for answer in self.puzzle.answers)
        return AnyWords(self.language) if is_from_another_list and self.puzzle.kind != CHALLENGE else words

    @property
    def is_watching(self) -> bool:
        """Whether the player chose this word, and only looks at their friends' games."""
        return False

    @property
    def say(self) -> Translator:
        speaks = self.player.preferences.interface_language(self.language.code)
        return catalogues.translator(speaks).with_capitals(self.language.capitals)

    @property
    def category(self) -> str:
        """Which statistics the game belongs to, or will if it is played now."""
        now = self.player.clock.now()
        return (self.game if self.game.over else self.game._replace(begun=self.game.begun or now, moved=now)).category

    @property
    def counted_with(self) -> str:
        """The category whose statistics are shown beside it. A drill has none of its own."""
        return DAILY if self.game.drill else self.category

    @property
    def outdated(self) -> bool:
        """Whether this puzzle was the one to play when it was opened, and there is a newer one."""
        return self._was_current and (self.puzzle.number or 0) < self.player.clock.today

    @property
    def awaits_word(self) -> bool:
        """Whether the first guess must wait for the web game's word."""
        return self.puzzle.word == WEB and self.puzzle.answers == (_NOT_YET_FETCHED,) and not self.game.begun

    def fetch_word(self) -> None:
        """Get the word that is awaited, if any. It changes nothing here, so any thread may call it."""
        if self.awaits_word and self.puzzle.number == (today := self.player.clock.today):
            self.player.web_word.fetch(today)
            self._require_the_same_day(today)

    def _require_the_same_day(self, today: int) -> None:
        """Refuse a guess on the web game's word after midnight, when that day has fallen back to our word."""
        if self.player.clock.today != today:
            raise Refusal(AFTER_MIDNIGHT, "Midnight has passed, so there is a new word. No try was spent")

    def choose_word(self, word: str | None) -> None:
        """Play this day with our word, the web game's, or the setting's. A begun game keeps its own."""
        self._word = word
        self.catch_up()

    def roll_over(self) -> bool:
        """Move on to today's puzzle if midnight passed before the first guess, which would no longer count."""
        if not self.outdated:
            return False
        self.catch_up()
        if self.game.taken:
            return False
        mode, self._word = self.game.mode, self._usual_word
        todays = self.player.daily(self.puzzle.variant, self.language, self.player.clock.today)
        self._take(todays if todays.taken else todays.in_mode(mode))
        self.__dict__.pop("words", None)  # the length may differ
        return True

    def spelled(self, word: str) -> str:
        return self.words.spelled(word)

    def change(self, move: Callable[[Game], Game]) -> None:
        def on_the_chosen_word(saved: Game) -> Game:
            played = self._with_chosen_word(saved)
            moved = move(played)
            return moved if moved.begun or played is saved else moved._replace(puzzle=saved.puzzle)

        before, history = self.game, self.player.history
        self._take(history.change(self.game.id, self._if_unsaved, on_the_chosen_word))
        if self.game.over and not before.over:
            history.defer(history.store.verify)

    def _if_unsaved(self) -> Game:
        """Return the game as it is if the history has none: a day's may have been removed, or recounted."""
        if self.game.begun and self.puzzle.number is not None:
            with suppress(Refusal):  # its list has gone too
                return self.player.unplayed(self.puzzle.variant, self.language, self.puzzle.number)
        return self._as_saved

    def guess(self, text: str, watching: bool = False) -> None:
        """Play a guess. A player who is `watching` the board is refused if it has moved on elsewhere."""
        seen, words, today = self.game, self.words, self.player.clock.today
        self.player.history.catch_up()
        if not seen.begun and seen.puzzle.is_the_webs_game:  # another window may have begun it, or the setting changed
            with suppress(Refusal):  # the move will say what is wrong
                self.catch_up()
            if self.awaits_word:
                read_guess(text, seen.puzzle.variant, self.language, seen.puzzle.length)  # this much needs no answer
                self.fetch_word()

        def move(game: Game) -> Game:
            if watching and game.guesses != seen.guesses:
                raise Refusal("moved_on", "This game has moved on in another window")
            if seen.puzzle.word == WEB and not game.begun and game.puzzle.number == today:
                self._require_the_same_day(today)
            return game.play(text, words, self.player.clock.now())

        try:
            self.change(move)
        except Refusal as refusal:
            if refusal.code == "not_saved":
                raise Refusal(
                    "not_saved", "The guess was not saved: can't write {path}: {cause}", **refusal.fields
                ) from None
            raise
        if not seen.begun and seen.puzzle.number == today:
            with suppress(Refusal):
                self._note_a_slow_clock(today)

    def _note_a_slow_clock(self, today: int) -> None:
        """Remember that this game was begun while the clock was behind.

        Later on, it would look just like an old game that came from another computer.
        """
        variant, lang = self.puzzle[:2]
        latest, baseline = (
            self.player.history.latest_dailies(variant, lang, 1),
            self.player.record.baseline(variant, lang),
        )
        days = [*(game.puzzle.number or 0 for game in latest if game.begun), baseline.last_day if baseline else 0]
        if max(days) > today:
            self.player.occasions.add_begun_behind(self.game.id, max(days))

    def in_mode(self, mode: str | None) -> Self:
        """Return the session in the mode that was asked for as it was opened, if any was."""
        if mode and (mode != self.game.mode or not self.game.taken):
            self.set_mode(mode)
        return self

    def set_mode(self, mode: str) -> None:
        self.change(lambda game: game.in_mode(mode))

    def give_up(self) -> None:
        self.change(lambda game: game.given_up(self.player.clock.now()))

    def catch_up(self) -> None:
        """Take in what another process did to this game."""
        self._take(self.player.history.game(self.game.id) or self._if_unsaved())

    def share_text(self, in_words: bool = False) -> str:
        settings = self.player.settings
        # It is for others who play this game, so the system's language has no say in it.
        say = catalogues.translator(self.language.code) if settings.ui_lang == "system" else self.say
        return share.share_text(
            self.game, settings.light, settings.high_contrast, say if settings.speak or in_words else None, in_words
        )

    def race_code(self) -> str:
        """Return the code that invites a friend to race this finished game, or replies to one who sent it."""
        return self.player.rivalry.code(self)

    def solution(self) -> list[tuple[str, str]]:
        """Return each answer in capitals, with its definition where we have one."""
        language, answers = self.language, () if self.game.is_wordless else self.puzzle.answers
        return [(language.upper(self.spelled(word)), wordlists.definition(language, word)) for word in answers]

    def as_json(self) -> dict[str, Any]:
        game, puzzle = self.game, self.puzzle
        return {
            "game": puzzle.variant.name,
            "lang": puzzle.lang,
            "number": puzzle.number,
            "status": game.status,
            "tries": puzzle.tries,
            "length": puzzle.length,
            "guesses": list(map(self.spelled, game.guesses)),
            "boards": [
                {"clues": clues, "answer": self.spelled(answer) if game.over and not game.is_wordless else None}
                for clues, answer in zip(game.clues, puzzle.answers, strict=True)
            ],
            "mode": game.mode,
            "hints": len(game.hints),
            "category": self.category,
            "word": puzzle.word,
            "logged": game.logged,
            "score": game.taken if game.status == WON else None,
            **self.player.rivalry.rivals_as_json(self),
        } | ({"first_letter": puzzle.given} if puzzle.given else {})

    def calendar(self) -> dict[int | None, Game]:
        """Return this game's dailies by number."""
        return {
            game.puzzle.number: game for game in self.player.history.games(self.puzzle.variant, self.puzzle.lang, DAILY)
        }

    def stats(self) -> Stats:
        return self.player.record.stats(self.puzzle.variant, self.puzzle.lang, self.counted_with)


def open_game(player: Player, choice: Choice = USUAL, finished: bool = False) -> Session:
    """Return a day's game or a practice game as it stands. With `finished`, practice means the last one that ended."""
    player.history.catch_up()
    word = None if choice.word is None else str(player.preferences.checked("word", choice.word))
    variant, language = player.variant_and_language(choice)
    if choice.number is not None and not variant.daily:
        raise Refusal("not_applicable", "{game} has no daily puzzle", game=variant.title)
    if choice.practice or not variant.daily:
        game = player.practice(variant, language, choice, finished)
    else:
        game = player.daily(variant, language, player.clock.today if choice.number is None else choice.number)
    return Session(player, game, language, word).in_mode(choice.mode)
