"""What friends have sent a player, who won, and what the player has decided about those friends."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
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
class Friend:
    """What the player has decided about a sender."""

    shown: str | None  # another name for them
    decided: datetime
    removed: datetime | None = None  # what they sent up to then is gone


@dataclass(frozen=True)
class Races:
    received: tuple[Race, ...] = ()  # oldest first
    friends: Mapping[str, Friend] = field(default_factory=dict)  # by sender
    chosen: frozenset[str] = field(default=frozenset(), repr=False)  # the code of each word that the player has set

    def name(self, race: Race) -> str:
        """Return what the player calls the sender, which is nothing if they gave no name."""
        friend = self.friends.get(race.sender)
        return (friend and friend.shown) or race.sent.name

    def with_race(self, code: str, against: str, now: datetime) -> "Races":
        race = Race(code, now, (against,))
        # It comes after a removal, and after what that friend sent before, whatever the clock says.
        earlier = [one.received for one in self.received if one.key == race.key]
        return self.merged(Races((replace(race, received=_after([self._removed(race.sender), *earlier], now)),)))

    def also_against(self, new_ids: Mapping[str, str]) -> "Races":
        """Return the races once some of the player's games have moved to other days."""
        moved = (
            replace(race, against=(new_ids[id],)) for race in self.received for id in race.against if id in new_ids
        )
        return self.merged(Races(tuple(moved)))

    def _removed(self, sender: str) -> datetime | None:
        return self.friends[sender].removed if sender in self.friends else None

    def renamed(self, old: str, new: str, now: datetime) -> "Races":
        """The old name is remembered. A name that another friend has makes the two into one."""
        decided = self._decide({*self._senders(old), *self._senders(new), new.casefold()}, now)
        return replace(self, friends={**self.friends, **{key: replace(one, shown=new) for key, one in decided.items()}})

    def without(self, name: str, now: datetime) -> "Races":
        senders = self._senders(name)
        last = _after((race.received for race in self.received if race.sender in senders), now)
        removals = {key: Friend(None, one.decided, last) for key, one in self._decide(senders, now).items()}
        return self.merged(Races(friends=removals))

    def _senders(self, name: str) -> set[str]:
        aliases = {key for key, friend in self.friends.items() if (friend.shown or "").casefold() == name.casefold()}
        return aliases | {race.sender for race in self.received if self.name(race).casefold() == name.casefold()}

    def _decide(self, senders: set[str], now: datetime) -> dict[str, Friend]:
        """Return each sender's entry, with a time that follows the last decision on any of them."""
        time = _after((self.friends[key].decided for key in senders & self.friends.keys()), now)
        return {key: Friend(None, time, self._removed(key)) for key in senders}

    def merged(self, other: "Races") -> "Races":
        """Return the races of both, and the later of each decision. Either may be the other."""
        friends = dict(self.friends)
        for key, theirs in other.friends.items():
            both = (friends.get(key, theirs), theirs)
            later = max(both, key=lambda friend: (friend.decided, friend.shown or ""))
            friends[key] = replace(later, removed=max((one.removed for one in both if one.removed), default=None))

        standing: dict[tuple[object, ...], Race] = {}
        for race in sorted({*self.received, *other.received}, key=lambda race: race.seniority):
            if (friend := friends.get(race.sender)) and friend.removed and race.received <= friend.removed:
                continue
            first = standing.setdefault(race.key, race)
            if not set(race.against) <= set(first.against):
                standing[race.key] = replace(first, against=tuple(sorted({*first.against, *race.against})))
        received = tuple(sorted(standing.values(), key=lambda race: (race.received, race.code)))
        return Races(received, friends, self.chosen | other.chosen)


def _after(times: Iterable[datetime | None], now: datetime) -> datetime:
    return max([now, *(time + timedelta(microseconds=1) for time in times if time)])
