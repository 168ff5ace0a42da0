"""What every face calls: open a puzzle, guess, save.

`advice`, `leagues`, `lists` and `transfer` are imported only by the faces that need them.
"""

from .desk import Desk
from .puzzles import UNLIMITED, Choice
from .session import Session

__all__ = ["UNLIMITED", "Choice", "Desk", "Session"]
