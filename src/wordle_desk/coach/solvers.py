"""A solver for each list, kept while the list stays as it is; and a judge, whose findings are kept on disk."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..core.language import Language, Words
from ..core.variants import Variant
from ..solver.ranking import Solver
from ..words import wordlists

if TYPE_CHECKING:
    from ..solver.cores import Crew
    from ..solver.judge import Judge, Memo

_METHOD = 4  # raise it when the solver would find something else, so that nothing stale is read from a cache


class Effort(NamedTuple):
    """How slow work may be done."""

    cache: Path | None = None  # the file that keeps what it finds
    is_wanted: Callable[[], bool] = lambda: True  # once this is false, `Unwanted` is raised
    crew: "Crew | None" = None  # of workers, who share the longest searches


USUAL_EFFORT = Effort()


@dataclass(frozen=True)
class _WordList:
    language: Language = field(compare=False)
    length: int
    edition: tuple[object, ...]


def solver_for(language: Language, length: int, *also: str, as_answers: bool = False) -> tuple[Solver, Words]:
    """Return the solver for a list, which also knows these words: as guesses, or as answers."""
    word_list = _WordList(language, length, wordlists.edition(language))
    solver, words = _solver(word_list)
    added = _added(language, words, also, as_answers)
    return _solver(word_list, as_answers, *added) if added else (solver, words)


def _retired(language: Language) -> set[str]:
    """Return the answers that have been replaced, which the puzzles before then still have."""
    return {one.old for one in wordlists.replacements(language)}


def is_an_answer(word: str, words: Words) -> bool:
    return word in words.answers or word in _retired(words.language)


def _added(language: Language, words: Words, also: Sequence[str], as_answers: bool) -> list[str]:
    retired = _retired(language) if also else ()
    return [word for word in also if word not in (words.answers if as_answers else words) or word in retired]


@lru_cache(maxsize=4)
def _solver(word_list: _WordList, as_answers: bool = False, *also: str) -> tuple[Solver, Words]:
    language, length = word_list.language, word_list.length
    words = wordlists.words(language, length)
    answers = words.answers or wordlists.answers(language, length)  # which refuses, naming the lengths there are
    answers += tuple(word for word in also if as_answers or word in _retired(language))
    tiers, familiar = wordlists.tiers(language, length), wordlists.familiar(language, length)
    return Solver(answers, words.guesses + also, tiers, familiar), words


@lru_cache(maxsize=4)
def _fingerprint(word_list: _WordList) -> int:
    return wordlists.fingerprint(word_list.language, word_list.length)


def cache_key(language: Language, length: int, key: str, *also: str) -> str:
    """Return a key in the cache's corner for one list, to which these words were added."""
    fingerprint = _fingerprint(_WordList(language, length, wordlists.edition(language)))
    return f"{' '.join([str(_METHOD), str(fingerprint), *also])}: {key}"


def memo_for(language: Language, length: int, effort: Effort, *also: str) -> "Memo":
    from ..store import cache

    return lambda key, work: cache.kept(effort.cache, cache_key(language, length, key, *also), work)


def judge_for(
    variant: Variant, language: Language, length: int, mode: str, effort: Effort, *also: str, as_answers: bool = False
) -> tuple["Judge", Words]:
    from ..solver.cores import ALONE
    from ..solver.judge import DodgersJudge, Judge

    solver, words = solver_for(language, length, *also, as_answers=as_answers)
    added = _added(language, words, also, as_answers)
    memo = memo_for(language, length, effort, *(f"{word}{'!' * as_answers}" for word in added))
    kind = DodgersJudge if variant.dodge else Judge
    return kind(solver, mode, memo, effort.is_wanted, effort.crew or ALONE, language.opener), words
