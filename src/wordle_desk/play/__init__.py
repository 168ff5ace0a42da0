"""What every face calls: open a puzzle, guess, save. Each feature's folder is imported only when it is used."""

from ..storage.settings import Settings
from .desk import Desk
from .puzzles import UNLIMITED, Choice
from .session import Session

__all__ = ["UNLIMITED", "Choice", "Desk", "Session", "Settings"]
