"""The quick look for backups and conflict copies, which a desk takes as it opens and before each guess."""

from collections.abc import Callable
from threading import Lock
from typing import TYPE_CHECKING

from ..core.text import Refusal
from ..store.database import Database

if TYPE_CHECKING:
    from .belongings import Belongings


class CopyWatch:
    def __init__(self, belongings: "Callable[[], Belongings]") -> None:
        self._belongings, self._merging = belongings, Lock()

    def merge(self, database: Database) -> bool:
        """Merge any copy that a database has not met. Return whether there was one."""
        if not self._merging.acquire(blocking=False):  # another thread is at it
            return False
        try:
            if unmerged := database.unmerged_copies():
                from .copies import merge_copies

                return merge_copies(self._belongings(), database, unmerged)
            return False
        except Refusal:  # whatever is done next will say what is wrong
            return False
        finally:
            self._merging.release()
