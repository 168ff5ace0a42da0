"""What friends have sent a player, who won, and what the player has decided about those friends."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from ..core.game import LOST, WON, Game
from . import invitation
from .invitation import Invitation

DRAWN = "drawn"
MY_WORD = "my word"  # what a race is against, in place of a game, if the player chose the word


def outcome(mine: Game, theirs: Game) -> str:
    """Return WON, DRAWN or LOST for two finished games. Fewer guesses win, and two losses draw."""
    my_cost, their_cost = (len(game.guesses) if game.status == WON else float("inf") for game in (mine, theirs))
    return DRAWN if my_cost == their_cost else WON if my_cost < their_cost else LOST


@dataclass(frozen=True)
class Race:
    """One code that a friend sent."""

    code: str = field(repr=False)
    received: datetime
    against: tuple[str, ...] = field(repr=False)  # the ids of the player's games that it was opened with: mostly one

    @cached_property
    def sent(self) -> Invitation:
        return invitation.read(self.code)

    @property
    def sender(self) -> str:
        """A friend is the name in the code, in any case."""
        return self.sent.name.casefold()

    @property
    def key(self) -> tuple[object, ...]:
        """A friend has one race on each puzzle."""
        puzzle = self.sent.puzzle
        return self.sender, puzzle.variant.name, puzzle.lang, puzzle.answers, puzzle.tries, puzzle.number

    @property
    def seniority(self) -> tuple[object, ...]:
        """The first game that a friend sends stands."""
        return self.sent.game is None, self.received, self.code


@dataclass(frozen=True)
class Races:
    received: tuple[Race, ...] = ()  # oldest first
    friends: Mapping[str, str] = field(default_factory=dict)  # the player's own name for a sender
    chosen: frozenset[str] = field(default=frozenset(), repr=False)  # the code of each word that the player has set

    def name(self, race: Race) -> str:
        """Return what the player calls the sender, which is nothing if they gave no name."""
        return self.friends.get(race.sender) or race.sent.name

    def senders(self, name: str) -> set[str]:
        """Return everyone whom the player knows by a name."""
        aliases = {sender for sender, shown in self.friends.items() if shown.casefold() == name.casefold()}
        return aliases | {race.sender for race in self.received if self.name(race).casefold() == name.casefold()}


def first_of_each(races: Iterable[Race]) -> tuple[Race, ...]:
    """Return each friend's race on each puzzle, against every game of the player's that it was opened with."""
    standing: dict[tuple[object, ...], Race] = {}
    for race in sorted(races, key=lambda race: race.seniority):
        first = standing.setdefault(race.key, race)
        if not set(race.against) <= set(first.against):
            standing[race.key] = replace(first, against=tuple(sorted({*first.against, *race.against})))
    return tuple(sorted(standing.values(), key=lambda race: (race.received, race.code)))
