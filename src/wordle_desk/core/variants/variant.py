"""The record that says how a game is played. Its defaults are Wordle's."""

from collections.abc import Callable, Mapping, Sequence
from operator import eq
from typing import NamedTuple

from ..clues import Turn, score
from ..hard_mode import MODES, NORMAL
from ..language import Words
from ..text import Phrase, Refusal

GUESS_THE_WORD = Phrase("Guess the word in {tries} {tries:try|tries}. Each guess must be a real word.")


def in_word_list(guess: str, words: Words) -> None:
    if guess not in words:
        raise Refusal("not_a_word", "Not in word list")


def as_typed(text: str) -> tuple[str, str]:
    return text, ""


class Variant(NamedTuple):
    name: str
    title: str
    lang: str = "en"
    script: str = "letters"
    boards: int = 1
    tries: int | None = 6
    lengths: Sequence[int] = ()  # of the daily's answers, where the language has them; else the language's own
    daily: bool = True
    gives_first_letter: bool = False  # and shows the letters found so far on the next row

    # Turns typed text into letters, and says what is left over that may still become one.
    compose: Callable[[str], tuple[str, str]] = as_typed
    check: Callable[[str, Words], None] = in_word_list
    score: Callable[[str, str], str] = score
    solves: Callable[[str, str], bool] = eq
    # If set, picks the answer anew before each guess is scored, from the earlier turns and all answers.
    dodge: Callable[[str, Sequence[Turn], Sequence[str]], str] | None = None

    emoji: Mapping[str, str] = {"G": "🟩", "Y": "🟨", "-": "⬛"}  # one for each mark that it gives
    colours: Mapping[str, str] = {}  # a hue's name, for a mark that differs from the theme
    round_marks: str = ""
    rules: Sequence[str] = (GUESS_THE_WORD,)
    summary: str = Phrase("one word")  # a few words that tell it from the others
    nicknames: str = ""  # what else people call it

    @property
    def standard(self) -> bool:
        """Whether it has one board and the standard clue, as a game typed into the helper must."""
        return self.boards == 1 and self.has_advice

    @property
    def has_advice(self) -> bool:
        """Whether its games get hints and a review. The solver knows only the standard clue."""
        return self.score is score

    @property
    def has_drills(self) -> bool:
        return self.has_advice and self.boards == 1 and not self.dodge

    @property
    def modes(self) -> Sequence[str]:
        """With several boards, the clues could demand more than one guess can hold."""
        return MODES if self.boards == 1 else (NORMAL,)

    def require_advice(self) -> None:
        if not self.has_advice:
            raise Refusal("not_applicable", "Hints, the helper and review don't apply to {game}", game=self.title)

    def require_standard(self) -> None:
        self.require_advice()
        if not self.standard:
            raise Refusal(
                "not_applicable", "{game} has hints and a review only for a game played here", game=self.title
            )
