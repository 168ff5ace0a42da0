"""What friends have sent a player, who won, and what the player has decided about those friends."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from ..core.game import LOST, WON, Game
from . import invitation
from .invitation import Invitation

DRAWN = "drawn"
MY_WORD = "my word"  # what a race is against, in place of a game, if the player chose the word


def _cost(game: Game) -> float:
    return game.taken if game.status == WON else float("inf")


def outcome(mine: Game, theirs: Game) -> str:
    """Return WON, DRAWN or LOST for two finished games. Fewer guesses win, and two losses draw."""
    return DRAWN if _cost(mine) == _cost(theirs) else WON if _cost(mine) < _cost(theirs) else LOST


def places(games: Sequence[Game]) -> list[int]:
    """Return each finished game's place, counting from 1. Equal games share one."""
    return [1 + sum(_cost(other) < _cost(game) for other in games) for game in games]


@dataclass(frozen=True)
class Race:
    """One code that a friend sent."""

    code: str = field(repr=False)
    received: datetime
    against: tuple[str, ...] = field(repr=False)  # the ids of the player's games that it was opened with: mostly one
    page: str = field(default="", compare=False)  # the address of the link that it came in, where a reply can be opened

    @cached_property
    def sent(self) -> Invitation:
        return invitation.read(self.code)

    @property
    def sender(self) -> str:
        """A friend is the name in the code, in any case."""
        return self.sent.name.casefold()

    @property
    def key(self) -> tuple[object, ...]:
        """Two friends may have one name, so their games tell them apart."""
        puzzle, guesses = self.sent.puzzle, self.sent.game and self.sent.game.guesses
        return self.sender, puzzle.variant.name, puzzle.lang, puzzle.answers, puzzle.tries, puzzle.number, guesses

    def fits(self, game: Game) -> bool:
        """Return whether a game that it was opened with still has its word. A day's may have been logged since."""
        theirs = self.sent.puzzle
        return game.puzzle.word == theirs.word if game.is_wordless else game.puzzle.answers == theirs.answers

    @property
    def seniority(self) -> tuple[object, ...]:
        return self.sent.game is None, self.received, self.code


@dataclass(frozen=True)
class Races:
    received: tuple[Race, ...] = ()  # oldest first
    friends: Mapping[str, str] = field(default_factory=dict)  # the player's own name for a sender
    chosen: frozenset[str] = field(default=frozenset(), repr=False)  # the code of each word that the player has set
    sent: frozenset[str] = field(default=frozenset(), repr=False)  # and of each game of theirs that they have sent

    def name(self, race: Race) -> str:
        """Return what the player calls the sender, which is nothing if they gave no name."""
        return self.friends.get(race.sender) or race.sent.name

    def senders(self, name: str) -> set[str]:
        """Return everyone whom the player knows by a name."""
        aliases = {sender for sender, shown in self.friends.items() if shown.casefold() == name.casefold()}
        return aliases | {race.sender for race in self.received if self.name(race).casefold() == name.casefold()}


def first_of_each(races: Iterable[Race]) -> tuple[Race, ...]:
    """Return each race once, against every game of the player's that it was opened with."""
    standing: dict[tuple[object, ...], Race] = {}
    for race in sorted(races, key=lambda race: race.seniority):
        first = standing.setdefault(race.key, race)
        if not set(race.against) <= set(first.against) or (race.page and not first.page):
            against = tuple(sorted({*first.against, *race.against}))
            standing[race.key] = replace(first, against=against, page=first.page or race.page)
    return tuple(sorted(standing.values(), key=lambda race: (race.received, race.code)))
