"""The position that a drill begins from, and traps for a player who has no mistakes of their own to practise."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Self

from ...core.clues import Turn, score
from ...core.game import Game
from ...core.hard_mode import NORMAL
from ...core.language import Language
from ...core.variants import Variant
from ...daily.puzzles import usual_length
from ..solvers import solver_for

LEAST_CANDIDATES = 3
_MOST_IN_A_TRAP, _OPENERS = 20, 30
_WORTH_A_THOUGHT = 0.15  # guesses between the best word and the worst of those that fit


@dataclass(frozen=True)
class Setup:
    variant: Variant = field(hash=False)
    length: int
    prefix: str  # the letter that the game gives, if any
    turns: tuple[Turn, ...]
    mode: str
    tries: int | None
    source: str = field(default="", compare=False)

    @classmethod
    def before(cls, game: Game, turn: int) -> Self:
        """Return the position before a game's turn, counted from 0."""
        puzzle, source = game.puzzle, game.drill.source if game.drill else game.id
        turns = tuple(game.boards[0][:turn])
        return cls(puzzle.variant, puzzle.length, puzzle.given, turns, game.mode, puzzle.tries, source)

    @classmethod
    def of(cls, drill: Game) -> Self:
        return cls.before(drill, drill.drill.given if drill.drill else 0)

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(guess for guess, _ in self.turns)

    def candidates(self, language: Language) -> list[str]:
        """Return our answers that give the same clues."""
        solver, _ = solver_for(language, self.length)
        fitting = solver.answers
        for turn in self.turns:
            fitting = solver.words.fitting(fitting, turn)
        return [word for word in solver.named(fitting) if word.startswith(self.prefix)]


def traps(variant: Variant, language: Language, mode: str, met: Iterable[Setup]) -> Iterator[Setup]:
    """Yield positions with many look-alikes, in which it matters what is played. A small list may have only others.

    Words that were `met` in other drills count for nothing, so that one family is not asked again and again.
    """
    length = usual_length(variant, language)
    solver, _ = solver_for(language, length)
    answers, families = solver.named(solver.answers), defaultdict(list)
    for word in answers:
        for at in range(variant.gives_first_letter, length):
            families[word[:at], word[at + 1 :]].append(word)
    likely = solver.named(
        solver.words.promising(solver.answers, solver.answers, solver.weights[solver.answers], _OPENERS)
    )
    stale = {word for setup in met if not setup.source for word in (*setup.guesses, *setup.candidates(language))}

    def appeal(family: list[str]) -> float:
        return (len(family) if len(stale.intersection(family)) < 2 else 1) * random.uniform(0.5, 1)

    others = []
    for family in sorted(families.values(), key=appeal, reverse=True)[:300]:
        answer, *alike = random.sample(family, len(family))
        prefix = answer[0] * variant.gives_first_letter
        opener = random.choice([word for word in (answers if prefix else likely) if word.startswith(prefix)])
        # In hard mode there is nothing left to choose once a look-alike has been played.
        second = [word for word in alike if score(opener, word) == score(opener, answer) and mode == NORMAL]
        for guesses in ([opener, *second[:1]], [opener], []) if answer != opener else ():
            turns = tuple((guess, score(guess, answer)) for guess in guesses)
            setup = Setup(variant, length, prefix, turns, mode, variant.tries)
            words = setup.candidates(language)
            if (
                len(set(words) & set(family)) > LEAST_CANDIDATES
                and len(words) <= _MOST_IN_A_TRAP
                and _matters(setup, language)
            ):
                yield setup
                break
            others += [(not turns, len(words) > _MOST_IN_A_TRAP, -len(words), setup)] * (len(words) >= LEAST_CANDIDATES)
    yield from (setup for *_, setup in sorted(others, key=lambda one: one[:3]))


def _matters(setup: Setup, language: Language) -> bool:
    solver, _ = solver_for(language, setup.length)
    position = solver.after(solver.listed_only(solver.start(setup.prefix)), setup.turns, setup.mode)
    worst = max(one.cost for one in solver.evaluate(position.candidates, position.candidates))
    return worst - solver.suggest(position, 1)[0].cost >= _WORTH_A_THOUGHT
