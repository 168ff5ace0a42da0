"""Whole strategies: the best one for a list, and what following the hints does on someone else's."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.language import Language, upper
from ..core.text import Refusal
from ..core.variants import Variant
from ..solver import strategy
from ..solver.strategy import Paths, Progress
from ..storage import wordlists
from . import advice


class Played(NamedTuple):
    paths: Paths
    unknown: list[str]  # answers that are not in our lists


class Strategist:
    def __init__(self, variant: Variant, language: Language, mode: str, opener: str | None, length: int | None) -> None:
        variant.require_standard()
        if variant.gives_first_letter:
            raise Refusal("not_applicable", f"{variant.title} has no one opener, since its first letter is given")
        self.mode, self.opener = mode, advice.read_words([opener], variant, language)[0] if opener else None
        self.length = length or len(self.opener or "") or wordlists.daily_lengths(variant, language)[0]
        self.solver, self.words = advice.solver_for(language, self.length)
        if self.opener and self.opener not in self.words:
            raise Refusal("not_a_word", f"{upper(self.opener)} is not in the list of {self.length}-letter words")

    def best(self, width: int | None, progress: Progress) -> Paths:
        solver = self.solver
        guesses = solver.start().guesses
        return strategy.solve(solver.words, solver.answers, guesses, self.mode, self.opener, width, progress)

    def against(self, answers: Sequence[str]) -> Played:
        hidden = dict.fromkeys(map(self.words.language.fold, answers))
        paths = self.solver.play_out([word for word in hidden if word in self.words], self.mode, self.opener)
        return Played(paths, [word for word in hidden if word not in paths])
