"""What every face calls: open a puzzle, guess, save.

The other modules are imported only by the faces that need them.
"""

from ..storage.settings import Settings
from .desk import Desk
from .puzzles import UNLIMITED, Choice
from .session import Session

__all__ = ["UNLIMITED", "Choice", "Desk", "Session", "Settings"]
