"""The quick look for backups and conflict copies, which a desk takes as it opens and before each guess."""

from threading import Lock
from typing import TYPE_CHECKING

from ..core.text import Refusal

if TYPE_CHECKING:
    from ..desk import Desk
    from ..store.database import Database


class CopyWatch:
    def __init__(self, desk: "Desk") -> None:
        self._desk, self._merging = desk, Lock()

    def merge(self, database: "Database | None" = None) -> bool:
        """Merge any copy that a database, by default the history, has not met. Return whether there was one."""
        database = database or self._desk.history
        if not self._merging.acquire(blocking=False):  # another thread is at it
            return False
        try:
            if unmerged := database.unmerged_copies():
                from .copies import merge_copies

                return merge_copies(self._desk, database, unmerged)
            return False
        except Refusal:  # whatever is done next will say what is wrong
            return False
        finally:
            self._merging.release()
