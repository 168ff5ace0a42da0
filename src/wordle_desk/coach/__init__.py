"""Hints, reviews and habits: the solver put to work. Its names load when first used, since most need NumPy."""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = {
    "..daily.typed": ("MOST_TURNS", "read_turns", "read_words"),
    ".helper": ("Advice", "advise", "advise_game"),
    ".hints": ("STEPS", "facts", "take_hint"),
    ".reviews": ("review_game", "review_words", "walk_through"),
    ".solvers": ("Effort", "solver_for"),
}
__all__ = [
    "MOST_TURNS", "STEPS", "Advice", "Effort", "advise", "advise_game", "facts", "read_turns", "read_words",
    "review_game", "review_words", "solver_for", "take_hint", "walk_through",
]  # fmt: skip

if TYPE_CHECKING:
    from ..daily.typed import MOST_TURNS, read_turns, read_words
    from .helper import Advice, advise, advise_game
    from .hints import STEPS, facts, take_hint
    from .reviews import review_game, review_words, walk_through
    from .solvers import Effort, solver_for
else:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(module, __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
