"""A game is its puzzle and its guesses. Everything else is computed from those."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from . import hard_mode
from .clues import RIGHT, Turn, placed
from .language import LENGTHS, Language, Words, is_language_code, upper
from .schedule import LAST_NUMBER, number_on
from .text import Refusal
from .variants import WORDLE, Variant

DAILY, PRACTICE, CHALLENGE = KINDS = ("daily", "practice", "challenge")
DRILL = "drill"  # a kind that is in no statistics or history, and can't be sent
ARCHIVE = "archive"  # a daily puzzle that was played after its day
PLAYING, WON, LOST = "playing", "won", "lost"
OWN, WEB = SOURCES = ("own", "web")  # whose word a daily has: ours, or the web game's
MOST_TRIES = 999
LONGEST_INPUT = 100


class Puzzle(NamedTuple):
    variant: Variant
    lang: str
    answers: tuple[str, ...]  # one a board
    tries: int | None
    kind: str = DAILY
    number: int | None = None
    word: str = OWN

    def __repr__(self) -> str:
        """Without the answers, which a notebook or a traceback would show."""
        return f"<Puzzle {self.variant.name}/{self.lang}/{self.kind if self.number is None else self.number}>"

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def given(self) -> str:
        """What every guess must begin with."""
        return self.answers[0][0] if self.variant.gives_first_letter else ""

    @property
    def is_the_webs_game(self) -> bool:
        """Whether it is a day's English Wordle, the one puzzle that can have the web game's word."""
        return (self.variant, self.lang, self.kind) == (WORDLE, WORDLE.lang, DAILY)

    def with_web_word(self, answer: str) -> "Puzzle":
        return self._replace(answers=(answer,), word=WEB)

    def prompts(self, turns: Sequence[Turn]) -> dict[int, str]:
        """Return the letters that the next row shows before any is typed, by position."""
        return {0: self.given, **placed(turns)} if self.given else {}

    def is_sound(self) -> bool:
        """Return whether a puzzle that came from outside could have been made here."""
        return (
            len(set(self.answers)) == len(self.answers) == self.variant.boards
            and all(map(self.fits, self.answers))
            and is_language_code(self.lang)
            and (self.tries is None or self.variant.boards <= self.tries <= MOST_TRIES)
            and self.kind in KINDS
            and (self.number is not None) == (self.kind == DAILY)
            and 0 <= (self.number or 0) <= LAST_NUMBER
            and (self.word == OWN or (self.word == WEB and self.is_the_webs_game))
        )

    def fits(self, word: str) -> bool:
        return len(word) == self.length and len(word) in LENGTHS and word.isprintable() and " " not in word


class Drill(NamedTuple):
    """How a game began that is a position to practise."""

    given: int  # how many of its guesses
    place: int  # in its sitting, from 1
    source: str = ""  # the id of the game that it is from. A trap from the list has none
    habit: str = ""  # the one that its sitting is about, if the player chose one


class Game(NamedTuple):
    id: str
    puzzle: Puzzle
    mode: str = hard_mode.NORMAL
    guesses: tuple[str, ...] = ()
    hints: tuple[int, ...] = ()  # for each hint, how many guesses had been made
    gave_up: bool = False
    begun: datetime | None = None  # local time of the first guess, with its UTC offset
    moved: datetime | None = None  # and of the latest
    logged: bool = False  # it was played elsewhere, and typed in afterwards
    # A day that is known only from its share text has no guesses, and its puzzle's answer only holds the place.
    posted: int | None = None  # the guesses that it took, or 0 for a loss
    grid: tuple[str, ...] = ()  # its clues, if the text had them
    said_own: bool = False  # the text said that it had our word. Without that, the puzzle's `word` is only assumed
    drill: Drill | None = None

    def __repr__(self) -> str:
        return f"<Game {self.id}: {self.status}, guesses made: {len(self.guesses)}>"

    @property
    def is_wordless(self) -> bool:
        return self.posted is not None

    @property
    def surely_had_our_word(self) -> bool:
        return self.puzzle.word == OWN and (self.said_own or not self.is_wordless)

    @property
    def taken(self) -> int:
        """How many guesses were made."""
        return len(self.guesses) if self.posted is None else self.posted or self.puzzle.tries or 0

    @property
    def scores(self) -> list[int | None]:
        """For each board, the guess that solved it, counting from 1."""
        if self.is_wordless:
            return [self.posted or None]
        solves = self.puzzle.variant.solves
        return [
            next((turn for turn, guess in enumerate(self.guesses, 1) if solves(guess, answer)), None)
            for answer in self.puzzle.answers
        ]

    @property
    def boards(self) -> list[list[Turn]]:
        """Each board's turns. A solved board takes no more."""
        if self.is_wordless:
            return [[(" " * len(clue), clue) for clue in self.grid]]
        score = self.puzzle.variant.score
        return [
            [
                (guess, RIGHT * len(guess) if turn == solved else score(guess, answer))
                for turn, guess in enumerate(self.guesses[:solved], 1)
            ]
            for answer, solved in zip(self.puzzle.answers, self.scores, strict=True)
        ]

    @property
    def clues(self) -> list[list[str]]:
        return [[clue for _, clue in turns] for turns in self.boards]

    @property
    def status(self) -> str:
        if all(self.scores):
            return WON
        return LOST if self.gave_up or self.taken == self.puzzle.tries else PLAYING

    @property
    def over(self) -> bool:
        return self.status != PLAYING

    @property
    def category(self) -> str:
        """Which statistics it belongs to. A daily must be begun on its day and finished by the next."""
        number = self.puzzle.number
        if number is None or not self.begun or not self.moved:
            return self.puzzle.kind
        return DAILY if number_on(self.begun) <= number and number_on(self.moved) <= number + 1 else ARCHIVE

    def require_playing(self) -> None:
        if self.over:
            raise Refusal("game_over", "This game is over")

    def require_over(self) -> None:
        if not self.over:
            raise Refusal("not_finished", "Finish the game first")

    def require_sendable(self) -> None:
        if self.drill:
            raise Refusal("not_applicable", "A drill can’t be shared")
        self.require_over()

    def require_words(self) -> None:
        if self.is_wordless:
            raise Refusal("no_words", "Only the grid or the score of this game is known. Log its words first")

    def play(self, text: str, words: Words, now: datetime) -> "Game":
        """Return the game after one more guess, or refuse the guess with the first rule that it breaks."""
        self.require_playing()
        puzzle, variant, turns = self.puzzle, self.puzzle.variant, self.boards[0]
        guess = read_guess(text, variant, words.language, puzzle.length)
        if not guess.startswith(puzzle.given):
            raise Refusal("first_letter", "Guess must begin with {letter}", letter=upper(puzzle.given))
        if guess not in puzzle.answers:  # a saved game or a challenge outlives any change to the lists
            variant.check(guess, words)
        hard_mode.check(guess, turns, self.mode, variant.score)
        if variant.dodge:
            # Its present answer stays among the choices even if the list has lost it.
            choices = tuple(dict.fromkeys(words.answers + puzzle.answers))
            puzzle = puzzle._replace(answers=(variant.dodge(guess, turns, choices),))
        return self._replace(puzzle=puzzle, guesses=(*self.guesses, guess), begun=self.begun or now, moved=now)

    def in_mode(self, mode: str) -> "Game":
        if mode == self.mode:
            return self
        hard_mode.require_known(mode)
        if self.taken:
            raise Refusal("mode_locked", "Hard and ultra mode are chosen before the first guess")
        if mode not in self.puzzle.variant.modes:
            raise Refusal("not_applicable", "Hard and ultra mode need a game with one board")
        return self._replace(mode=mode)

    def given_up(self, now: datetime) -> "Game":
        self.require_playing()
        ended = self._replace(gave_up=True, begun=self.begun or now, moved=now)
        if ended.category == DAILY:
            raise Refusal("not_applicable", "A daily puzzle can't be given up")
        return ended


def read_guess(text: str, variant: Variant, language: Language, length: int | None = None) -> str:
    """Return typed text as the letters that are scored, refusing any other length than the one given."""
    # The line's end tells the variant that nothing more is coming.
    guess = "".join(variant.compose(language.fold(text.strip()[:LONGEST_INPUT]) + "\n")).strip()
    if length and len(guess) < length:
        raise Refusal("too_short", "Not enough letters")
    if length and len(guess) > length:
        raise Refusal("too_long", "Too many letters")
    return guess


def daily_id(variant: Variant, lang: str, number: int) -> str:
    """Return the id of a day's game, which is why a day's puzzle is played once."""
    return f"{variant.name}/{lang}/{number}"
