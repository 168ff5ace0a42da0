"""One open game. Every move is saved before it is acknowledged."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..core import share
from ..core.game import DAILY, Game, Puzzle
from ..core.language import Language, Words, upper
from ..core.stats import Stats
from ..core.text import Refusal, Translator
from ..storage import wordlists
from .puzzles import Choice

if TYPE_CHECKING:
    from .desk import Desk


class Session:
    """A game that is open on a desk."""

    def __init__(self, desk: "Desk", game: Game, language: Language) -> None:
        self.desk, self.game, self.language = desk, game, language
        self._was_current = game.puzzle.number == desk.today or (self.category == DAILY and not game.over)

    def __repr__(self) -> str:
        return f"<Session {share.heading(self.puzzle)}: {self.game.status}, guesses made: {len(self.game.guesses)}>"

    @property
    def puzzle(self) -> Puzzle:
        return self.game.puzzle

    @cached_property
    def words(self) -> Words:
        return wordlists.words(self.language, self.puzzle.length)

    @property
    def say(self) -> Translator:
        return self.desk.translator(self.language.code)

    @property
    def category(self) -> str:
        """Which statistics the game belongs to, or will if it is played now."""
        now = self.desk.now()
        return (self.game if self.game.over else self.game._replace(begun=self.game.begun or now, moved=now)).category

    @property
    def outdated(self) -> bool:
        """Whether this puzzle was the one to play when it was opened, and there is a newer one."""
        return self._was_current and (self.puzzle.number or 0) < self.desk.today

    def roll_over(self) -> bool:
        """Move on to today's puzzle if midnight passed before the first guess, which would no longer count."""
        if not self.outdated:
            return False
        self.catch_up()
        if self.game.guesses:
            return False
        mode, self.game = self.game.mode, self.desk.open(Choice(self.puzzle.variant.name, self.puzzle.lang)).game
        if not self.game.guesses:
            self.game = self.game.in_mode(mode)
        self.__dict__.pop("words", None)  # the length may differ
        return True

    def spelled(self, word: str) -> str:
        return self.words.spelled(word)

    def change(self, move: Callable[[Game], Game]) -> None:
        before, self.game = self.game, self.desk.history.change(self.game, move)
        if self.puzzle.kind == DAILY and self.game.over and not before.over:
            self.desk.history.back_up()

    def guess(self, text: str, watching: bool = False) -> None:
        """Play a guess. A player who is `watching` the board is refused if it has moved on elsewhere."""
        seen, words = self.game, self.words

        def move(game: Game) -> Game:
            if watching and game.guesses != seen.guesses:
                raise Refusal("moved_on", "This game has moved on in another window")
            return game.play(text, words, self.desk.now())

        try:
            self.change(move)
        except Refusal as refusal:
            if refusal.code == "not_saved":
                raise Refusal(
                    "not_saved", "The guess was not saved: can't write {path}: {cause}", **refusal.fields
                ) from None
            raise

    def set_mode(self, mode: str) -> None:
        self.change(lambda game: game.in_mode(mode))

    def give_up(self) -> None:
        self.change(lambda game: game.given_up(self.desk.now()))

    def catch_up(self) -> None:
        """Take in what another process did to this game."""
        self.game = self.desk.history.game(self.game.id) or self.game

    def share_text(self) -> str:
        settings = self.desk.settings
        return share.share_text(self.game, settings.light, settings.high_contrast, self.say if settings.speak else None)

    def solution(self) -> list[tuple[str, str]]:
        """Return each answer in capitals, with its definition where we have one."""
        return [(upper(self.spelled(word)), wordlists.definition(self.language, word)) for word in self.puzzle.answers]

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
                {"clues": clues, "answer": self.spelled(answer) if game.over else None}
                for clues, answer in zip(game.clues, puzzle.answers, strict=True)
            ],
            "mode": game.mode,
            "hints": len(game.hints),
            "category": self.category,
        } | ({"first_letter": puzzle.given} if puzzle.given else {})

    def calendar(self) -> dict[int | None, Game]:
        """Return this game's dailies by number."""
        return {
            game.puzzle.number: game for game in self.desk.history.games(self.puzzle.variant, self.puzzle.lang, DAILY)
        }

    def stats(self) -> Stats:
        return self.desk.stats(self.puzzle.variant, self.puzzle.lang, self.category)
