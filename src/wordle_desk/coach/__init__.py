"""Hints, reviews and habits: the solver put to work. Its names load when first used, since most need NumPy."""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = ("..daily.typed", ".solvers", ".helper", ".hints", ".reviews")  # the lightest first
__all__ = [
    "MOST_TURNS", "STEPS", "Advice", "Effort", "advise", "advise_game", "facts", "read_turns", "read_words",
    "review_words", "solver_for", "take_hint", "walk_through",
]  # fmt: skip

if TYPE_CHECKING:
    from ..daily.typed import MOST_TURNS, read_turns, read_words
    from .helper import Advice, advise, advise_game
    from .hints import STEPS, facts, take_hint
    from .reviews import review_words, walk_through
    from .solvers import Effort, solver_for
else:

    def __getattr__(name: str) -> object:
        for path in _MODULES if name in __all__ else ():
            if hasattr(module := import_module(path, __name__), name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
