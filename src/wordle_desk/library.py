"""The Python face: all that `wordle_desk` offers to bots and notebooks. See docs/python.md."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .core import clues
from .core.hard_mode import NORMAL
from .core.language import Language, lower
from .core.schedule import number_on
from .core.text import Refusal
from .core.variants import Variant
from .daily.clock import local_now
from .daily.puzzles import Choice
from .daily.session import Session
from .desk import Desk

if TYPE_CHECKING:
    from .coach import Advice
    from .coach.walkthrough import Walkthrough
    from .daily.share_text.result import Result

__all__ = ["Choice", "Desk", "Refusal", "Session", "hint", "read_results", "review", "score"]


def score(guess: str, answer: str) -> str:
    """Return the clue that a guess earns: G for right, Y for elsewhere and - for absent."""
    guess, answer = lower(guess.strip()), lower(answer.strip())
    if len(guess) < len(answer):
        raise Refusal("too_short", "Not enough letters")
    if len(guess) > len(answer):
        raise Refusal("too_long", "Too many letters")
    return clues.score(guess, answer)


def hint(
    clues: Sequence[str] = (), *, lang: str | None = None, mode: str = NORMAL, game: str | None = None
) -> "Advice":
    """Return the candidates and the best guesses after clues such as "crane=-Y--G"."""
    from . import coach

    variant, language = _chosen(game, lang)
    return coach.advise(variant, language, coach.read_turns(_listed(clues), variant, language), mode)


def review(
    words: Sequence[str],
    *,
    answer: str | None = None,
    lang: str | None = None,
    mode: str = NORMAL,
    game: str | None = None,
) -> "Walkthrough":
    """Return the skill and luck of each guess. The last is the answer, unless `answer` names it."""
    from . import coach

    return coach.review_words(*_chosen(game, lang), _listed(words), answer, mode)


def read_results(text: str) -> list["Result"]:
    """Return the daily results in one message. Talk, quotations and other sites' games give none."""
    from .daily.share_text import share_reader
    from .daily.share_text.result import Skipped

    found = share_reader.read("", "\n".join(text.splitlines()), number_on(local_now()))
    return [one for one in found if not isinstance(one, Skipped)]


def _chosen(game: str | None, lang: str | None) -> tuple[Variant, Language]:
    return Desk.in_memory(own_lists=True).player.variant_and_language(Choice(game, lang))


def _listed(texts: Sequence[str]) -> Sequence[str]:
    return texts.split() if isinstance(texts, str) else list(texts)
