"""One player's desk, which puts the parts together for the faces. Nothing below it imports it."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from .daily.clock import Clock, local_now
from .daily.history import History
from .daily.player import Player
from .daily.puzzles import USUAL, Choice
from .daily.session import Session, open_game
from .race import rivalry
from .store import paths
from .store.home import Home, Memory
from .store.occasions import Occasions
from .store.preferences import Preferences
from .store.settings import Settings
from .sync.watch import CopyWatch
from .web.word import FetchedWord
from .words.folders import Languages

if TYPE_CHECKING:  # a feature is loaded when it is first used, so that the daily game waits for none
    from .league.handle import LeagueHandle
    from .league.kept import Leagues
    from .league.organiser import Organiser
    from .lists.own_lists import OwnLists
    from .sync.belongings import Belongings


class Desk:
    """One player's settings and history."""

    def __init__(
        self,
        listener: Callable[[str], object] = lambda notice: None,
        now: Callable[[], datetime] = local_now,
        *,
        home: str | os.PathLike[str] | Home | None = None,
    ) -> None:
        """Open the files in a folder: by default the user's own, which the app and the commands use."""
        home = paths.users_home() if home is None else home
        self.home = home if isinstance(home, Home) else Home(paths.expanded(home))
        self.listener, self.clock = listener, Clock(now)
        self.notices: list[str] = []
        self.languages = Languages(lambda: self.lists)
        self.preferences, self.occasions = Preferences(self.home, self.languages, self.tell), Occasions(self.home)
        self.history, self._copies = History(self.tell, self.home), CopyWatch(self.belongings)
        self.history.now, self.history.catch_up = self.now, partial(self._copies.merge, self.history)
        self.player = Player(
            self.history, self.clock, self.preferences, self.languages, self.occasions, FetchedWord(self.home), rivalry
        )
        self.record = self.player.record
        self.history.catch_up()

    @classmethod
    def in_memory(cls, now: Callable[[], datetime] = local_now, *, own_lists: bool = False) -> Self:
        """Return a desk that keeps nothing on disk. With `own_lists`, it can play the user's word lists."""
        return cls(now=now, home=Memory(paths.own_lists() if own_lists else None))

    def __repr__(self) -> str:
        return "<Desk in memory>" if isinstance(self.home, Memory) else f"<Desk at {self.home.folder}>"

    def tell(self, notice: str) -> None:
        """Pass on what the user should know but did not ask for, such as that a backup was restored."""
        self.notices.append(notice)
        self.listener(notice)

    def now(self) -> datetime:
        return self.clock.now()

    @property
    def today(self) -> int:
        return self.clock.today

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def configure(self, key: str, value: object) -> None:
        self.preferences.change(key, value)

    def open(self, choice: Choice = USUAL, finished: bool = False) -> Session:
        """Return the chosen game as it stands. With `finished`, practice means the last one that ended."""
        if choice.challenge is None:
            return open_game(self.player, choice, finished)
        from .race.opening import open_code

        return open_code(self.player, choice.challenge, choice.word).in_mode(choice.mode)

    @cached_property
    def lists(self) -> "OwnLists":
        from .lists.own_lists import OwnLists

        return OwnLists(self.home)

    def belongings(self) -> "Belongings":
        from .sync.belongings import Belongings

        return Belongings(self.home, self.player, self.lists, self.leagues, self.tell)

    # The league

    def leagues(self) -> "Leagues":
        from .league.kept import Leagues

        store = Leagues(self.tell, self.home)
        store.now, store.catch_up = self.now, partial(self._copies.merge, store)
        return store

    def organiser(self, name: str | None = None) -> "Organiser":
        from .league.organiser import Organiser

        return Organiser(self.leagues(), self.player, name)

    def league(self, name: str | None = None) -> "LeagueHandle":
        """Return the league of this name, which its first result makes. By default, the first league."""
        from .league.handle import LeagueHandle

        return LeagueHandle(partial(self.organiser, name))

    def own_notes(self, name: str | Path) -> str:
        """Return the text of a file of the player's own results. The league's readers know a chat, and refuse it."""
        from .league import chat_files

        return chat_files.one_persons_text(chat_files.read([name], with_talk=False), self.today)
