"""All that a player keeps, as an export or a merge needs it."""

from collections.abc import Callable
from dataclasses import dataclass

from ..daily.player import Player
from ..league.kept import Leagues
from ..lists.own_lists import OwnLists
from ..store.home import Home


@dataclass(frozen=True)
class Belongings:
    home: Home
    player: Player
    lists: OwnLists
    leagues: Callable[[], Leagues]
    tell: Callable[[str], None]
