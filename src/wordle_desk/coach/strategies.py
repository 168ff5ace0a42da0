"""Whole strategies: the best one for a list, and what following the hints does on someone else's."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from .. import coach
from ..core.hard_mode import NORMAL
from ..core.language import Language, upper
from ..core.text import Refusal
from ..core.variants import Variant
from ..daily.puzzles import usual_length
from ..solver import sure
from ..solver.cores import ALONE, Crew
from ..solver.exact import Paths
from ..solver.openers import Contest, Standing
from ..solver.strategy import Planner, Progress, Strategy


class Played(NamedTuple):
    paths: Paths
    unknown: list[str]  # answers that are not in our lists


class Strategist:
    def __init__(self, variant: Variant, language: Language, mode: str, opener: str | None, length: int | None) -> None:
        variant.require_standard()
        if variant.gives_first_letter:
            raise Refusal(
                "not_applicable", "{title} has no one opener, since its first letter is given", title=variant.title
            )
        self.mode, self.opener = mode, coach.read_words([opener], variant, language)[0] if opener else None
        self.length = length or len(self.opener or "") or usual_length(variant, language)
        self.solver, self.words = coach.solver_for(language, self.length)
        if self.opener and self.opener not in self.words:
            raise Refusal(
                "not_a_word",
                "{opener} is not in the list of {length}-letter words",
                opener=upper(self.opener),
                length=self.length,
            )

    def plan(self, width: int | None, progress: Progress, crew: Crew = ALONE) -> Strategy:
        solver = self.solver
        planner = Planner(solver.words, solver.answers, solver.start().guesses, self.mode, width, crew)
        return planner.best(self.opener, progress)

    def all_openers(self, crew: Crew = ALONE) -> Generator[Standing, None, None]:
        if self.mode != NORMAL:
            raise Refusal(
                "not_applicable",
                "All openers can be tried only in normal mode: in {mode} mode each needs a search of its own",
                mode=self.mode,
            )
        solver, guesses = self.solver, self.solver.start().guesses
        return Contest(solver.words, solver.answers, guesses, crew).standings(guesses)

    def against(self, answers: Sequence[str], progress: Progress = lambda done, steps: None) -> Played:
        hidden = dict.fromkeys(map(self.words.language.fold, answers))
        paths = sure.play_out(
            self.solver, [word for word in hidden if word in self.words], self.mode, self.opener, progress
        )
        return Played(paths, [word for word in hidden if word not in paths])
