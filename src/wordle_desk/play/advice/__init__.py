"""The solver, put to work for a player."""

from ..typed import MOST_TURNS, read_turns, read_words
from .helper import Advice, advise, advise_game
from .hints import STEPS, facts, take_hint
from .reviews import review_game, review_words, walk_through
from .solvers import Effort, solver_for

__all__ = [
    "MOST_TURNS", "STEPS", "Advice", "Effort", "advise", "advise_game", "facts", "read_turns", "read_words",
    "review_game", "review_words", "solver_for", "take_hint", "walk_through",
]  # fmt: skip
