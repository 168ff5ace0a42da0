"""A solver for each list, kept while the list stays as it is."""

from dataclasses import dataclass, field
from functools import lru_cache

from ...core.language import Language, Words
from ...solver.ranking import Solver
from ...storage import wordlists


@dataclass(frozen=True)
class _WordList:
    language: Language = field(compare=False)
    length: int
    edition: tuple[object, ...]


def solver_for(language: Language, length: int, *also: str) -> tuple[Solver, Words]:
    """Return the solver for a list, which also knows these words."""
    word_list = _WordList(language, length, wordlists.edition(language, length))
    solver, words = _solver(word_list)
    unknown = tuple(word for word in also if word not in words)
    return _solver(word_list, *unknown) if unknown else (solver, words)


@lru_cache(maxsize=4)
def _solver(word_list: _WordList, *also: str) -> tuple[Solver, Words]:
    language, length = word_list.language, word_list.length
    words = wordlists.words(language, length)
    answers = words.answers or wordlists.answers(language, length)  # which refuses, naming the lengths there are
    return Solver(answers, words.guesses + also, wordlists.tiers(language, length)), words
