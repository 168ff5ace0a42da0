"""What every face calls: open a puzzle, guess, save. Each feature's folder is imported only when it is used."""

from functools import partial
from typing import TYPE_CHECKING

from .. import old_paths
from ..storage.settings import Settings
from .desk import Desk
from .puzzles import UNLIMITED, Choice
from .session import Session

__all__ = ["UNLIMITED", "Choice", "Desk", "Session", "Settings"]

if not TYPE_CHECKING:  # so that our own use of an old path is an error
    __getattr__ = partial(old_paths.attribute, __name__)
