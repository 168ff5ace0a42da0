"""One player's desk, which puts the parts together for the faces. Nothing below it imports it."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from .core.text import Refusal
from .daily.clock import Clock, local_now
from .daily.history import FIGURES, History
from .daily.player import Player
from .daily.puzzles import USUAL, Choice
from .daily.session import Session, open_game
from .daily.streak.record import Record
from .daily.versions import GAMES, RECOUNTS
from .race import rivalry
from .race.topics import FRIENDS
from .store import older_files, set_aside
from .store.home import Home, Memory, expanded, users_home
from .store.index import Index
from .store.mending import OLDER_FILES, Progress, no_progress
from .store.occasions import Occasions
from .store.preferences import Preferences
from .store.settings import Settings
from .store.store import Store
from .web.word import FetchedWord
from .words.folders import Languages

if TYPE_CHECKING:  # a feature is loaded when it is first used, so that the daily game waits for none
    from .league.handle import LeagueHandle
    from .league.kept import Leagues
    from .league.organiser import Organiser
    from .lists.kept import OwnLists
    from .sync.export import Belongings
    from .sync.parts import Part


class Desk:
    """One player's settings and history."""

    def __init__(
        self,
        listener: Callable[[str], object] = lambda notice: None,
        now: Callable[[], datetime] = local_now,
        *,
        home: str | os.PathLike[str] | Home | None = None,
        progress: Progress = no_progress,
        is_glancing: bool = False,
    ) -> None:
        """Open the files in a folder: by default the user's own, which the app and the commands use.

        A desk that `is_glancing` leaves its notices for the next one.
        """
        home = users_home() if home is None else home
        self.home = home if isinstance(home, Home) else Home(expanded(home))
        self.listener, self.clock, self.occasions = listener, Clock(now), Occasions(self.home)
        self.notices: list[str] = []
        self._lender: Home | None = None  # whose word lists a desk in memory plays
        self.store = store = Store(self.home, self.now, self.occasions)
        store.progress, store.is_glancing = progress, is_glancing
        self.history = History(store, self.catch_up, self.tell)
        self.record = Record(self.history, self.clock)
        store.watchers = {
            (GAMES, RECOUNTS): self.history.settle,
            (FIGURES,): self.record.settle,
            (FRIENDS,): self._settle_races,
            ("lists", "words/"): lambda index, topics: self.lists.settle(index, topics),
            ("league/",): lambda index, topics: self.leagues().settle(index, topics),
        }
        self.languages = Languages(lambda: self.lists)
        self.catch_up()  # first, since a setting may name a list
        self.preferences = Preferences(self.home, self.languages, self.tell)
        self.player = Player(
            self.record, self.preferences, self.languages, self.occasions, FetchedWord(self.home), rivalry
        )

    @classmethod
    def in_memory(cls, now: Callable[[], datetime] = local_now, *, own_lists: bool = False) -> Self:
        """Return a desk that keeps nothing on disk. With `own_lists`, it can play the user's word lists."""
        desk = cls(now=now, home=Memory())
        desk._lender = users_home() if own_lists else None
        return desk

    def __repr__(self) -> str:
        return f"<Desk at {self.home.folder}>" if self.home.is_on_disk else "<Desk in memory>"

    def tell(self, notice: str) -> None:
        """Pass on what the user should know but did not ask for, such as that two computers differed."""
        self.notices.append(notice)
        self.listener(notice)

    def catch_up(self) -> None:
        """Take in what a sync has brought, and tell of it."""
        with suppress(Refusal), self.store.alone():  # whatever is done next will say what is wrong
            self._bring_in_older_files()
            self.store.look()
            self.pass_on_news()
            if reminder := set_aside.reminder(self.store, self.occasions):
                self.tell(reminder)

    def pass_on_news(self) -> None:
        for notice in self.store.news():
            self.tell(notice)

    def _bring_in_older_files(self) -> None:
        with suppress(Refusal), self.store.alone():
            found = older_files.signatures(self.home)
            if found and found != self.store.use(lambda index: index.get(OLDER_FILES)):
                from .sync.older import bring_in

                if bring_in(self.store, self._parts(), sum(size for size, *_ in found.values())):
                    self.store.note(lambda index: index.put(OLDER_FILES, OLDER_FILES, found))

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
        if choice.drill or choice.turn is not None:
            from .coach.drills import open_drill

            return open_drill(self.player, choice, finished)
        if choice.challenge is None:
            return open_game(self.player, choice, finished)
        from .race.opening import open_code

        return open_code(self.player, choice.challenge, choice.word).in_mode(choice.mode)

    # Exports and imports

    def belongings(self) -> "Belongings":
        from .sync.export import Belongings

        return Belongings(
            self.store, self.preferences, self.record, self._parts(), lambda: Desk.in_memory().belongings()
        )

    def add_a_transfer(self, message: str) -> list[str]:
        from .transfer import receiving

        done = receiving.add(self.player, receiving.look_at(self.player, message))
        return [*done.holds, *receiving.outcome(self.player, done)]

    def _parts(self) -> "list[Part]":
        from .daily.carrying import CarriedGames
        from .league.carrying import CarriedLeagues
        from .lists.carrying import CarriedLists
        from .race.carrying import CarriedRaces

        return [
            CarriedGames(self.record),
            CarriedRaces(self.store),
            CarriedLists(self.lists),
            CarriedLeagues(self.leagues()),
        ]

    # Races and word lists

    def _settle_races(self, index: Index, topics: list[str]) -> None:
        from .race import kept

        kept.settle(self.store, index, topics)

    @cached_property
    def lists(self) -> "OwnLists":
        from .lists.kept import OwnLists

        self.lists = lists = OwnLists(self.store)  # at once, since borrowing comes back here
        if self._lender:
            from .lists.carrying import CarriedLists

            CarriedLists(lists).borrow(self._lender)
        return lists

    # The league

    def leagues(self) -> "Leagues":
        from .league.kept import Leagues

        return Leagues(self.store, self.catch_up)

    def has_a_league(self) -> bool:
        return bool(self.store.topics("league/")) and bool(self.leagues().names())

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
