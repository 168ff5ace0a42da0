"""A league for bots and notebooks, as docs/python.md offers it."""

import os
from collections.abc import Callable
from pathlib import Path

from ..core.text import Refusal
from ..core.text.phrases import ENGLISH
from . import chat_files, origins, recaps
from .additions import Added
from .organiser import Organiser
from .report import Table
from .wording import how_far


class LeagueHandle:
    def __init__(self, open: Callable[[], Organiser]) -> None:
        self._open = open  # afresh for each call, since a bot runs for months while others change the files

    def __repr__(self) -> str:
        return f"<League {self._open().name}>"

    def add(self, source: str | os.PathLike[str], player: str | None = None) -> Added:
        """Store a player's share text, or a whole chat as text or a path."""

        def whose() -> str:
            if not player or not player.strip():
                raise Refusal("no_player", "Share text has no name in it: say whose it is with player=")
            return player

        # What a player wrote is never taken for a file's name.
        if isinstance(source, str) and (player is not None or not os.path.exists(source)):  # noqa: PTH110 (Path's can raise)
            return self._open().add(chat_files.from_text(source), whose)
        return self._open().add(
            chat_files.read([Path(source)], with_talk=False), whose, origin=origins.origin_of(Path(source))
        )

    def standings(self, period: str = "all") -> Table:
        return self._open().season().table(period)

    def recap(self, period: str = "last-week") -> str:
        table = self.standings(period)
        return (
            recaps.message(table, self._open().clock.now().date(), ENGLISH)
            if table.rows
            else " ".join([f"{table.heading}: no results.", *how_far(table)])
        )
