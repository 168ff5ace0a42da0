"""A language, its words, and how typed text becomes its letters."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from .text.phrases import Capitals

LENGTHS = range(4, 12)
RAREST, OFFENSIVE = 5, 6  # tiers of commonness run from 1, an everyday word


def is_language_code(text: str) -> bool:
    """Return whether the text can name a language, and so a folder and a word of a share text."""
    return bool(re.fullmatch(r"[a-z][a-z0-9_-]{0,31}", text))


def lower(text: str) -> str:
    """Return the text composed and in lower case, still one character a letter."""
    # "İ".lower() is two characters long.
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).replace("İ", "i").lower())


def without_marks(letter: str) -> str:
    """Return a letter without its accent, and nothing for a mark that stands alone."""
    return "" if unicodedata.category(letter) == "Mn" else unicodedata.normalize("NFD", letter)[0]


def upper(text: str) -> Capitals:
    """Return the text in capitals, leaving alone a letter such as ß or ı that has no capital of its own."""
    return Capitals("".join(letter.upper() if letter.upper().lower() == letter else letter for letter in text))


class OwnWords(NamedTuple):
    """The words of a player's own list, which are read only when it is played."""

    edition: str  # tells them from any other words. A list that was removed has none
    listed: Callable[[str], Sequence[str]]  # given "answers" or "guesses"


NO_WORDS = OwnWords("", lambda name: ())


class Language(NamedTuple):
    """What `language.toml` says."""

    code: str
    name: str
    keyboard: Sequence[str]
    lengths: Sequence[int]
    length: int = 5  # of the daily puzzle
    script: str = "letters"  # a variant plays every language of its script
    folds_accents: bool = False
    shows_accents: bool = False  # its lists spell words with accents that are folded
    expansions: Mapping[str, str] = {}
    start: int | None = None  # if set, the answers are played in order from this puzzle number
    own: OwnWords | None = None  # if it is a list of the player's
    opener: str = ""  # the best familiar first guess for its daily answers, which takes minutes to find
    same_letters: Mapping[str, str] = {}  # forms that are scored as another letter, such as ς as σ
    capitals: Mapping[str, str] = {}  # those that differ from the usual ones, such as İ for i

    @property
    def alphabet(self) -> frozenset[str]:
        return frozenset("".join(self.keyboard)) - {" "}

    def spell(self, text: str) -> str:
        """Return the text as the lists write it: one character a tile, accents kept."""
        text = unicodedata.normalize("NFC", text).replace("I", "ı") if "ı" in self.capitals else text
        return lower(text).translate({ord(letter): long for letter, long in self.expansions.items()})

    def fold(self, text: str) -> str:
        """Return the text as it is scored: accents that make no letter of the alphabet are dropped."""
        spelled = self.spell(text)
        spelled = spelled.translate(str.maketrans(dict(self.same_letters))) if self.same_letters else spelled
        if not self.folds_accents or spelled.isascii():
            return spelled
        foreign = set(spelled) - self.alphabet
        return spelled.translate({ord(letter): without_marks(letter) for letter in foreign})

    def upper(self, text: str) -> str:
        return upper(text).as_in(self.capitals)


class Words:
    """A language's words of one length, folded. They stay one text until a list is needed, which a guess never does."""

    def __init__(self, language: Language, answers: str = "", guesses: str = "") -> None:
        """Each text has a word on each line, as it is spelled."""
        self.language, self._answers = language, answers
        self._spelled = f"\n{guesses}\n{answers}\n"
        self._folded = language.fold(self._spelled)
        self._has_accents = self._folded != self._spelled

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.language.fold(self._answers).split()))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return dict(zip(self._folded.split(), self._spelled.split(), strict=True))

    @property
    def guesses(self) -> tuple[str, ...]:
        """Every accepted word, the answers among them."""
        return tuple(self._spellings)

    def __contains__(self, word: str) -> bool:
        return word.split() == [word] and f"\n{word}\n" in self._folded

    def spelled(self, word: str) -> str:
        """Return the word with its accents."""
        return self._spellings.get(word, word) if self._has_accents else word


class AnyWords(Words):
    """For a game whose list has gone: any row of letters is taken, since nobody can say what the list held."""

    def __contains__(self, word: str) -> bool:
        return word.isalpha()
