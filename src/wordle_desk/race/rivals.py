"""The running score against each friend, and renaming or removing one."""

from dataclasses import dataclass, field

from ..core.game import LOST, WON, Game
from ..core.names import checked_name
from ..core.text import Phrase, Refusal, quoted
from ..daily.player import Player
from . import kept
from .kept import A_FRIEND
from .races import DRAWN, MY_WORD, Race, Races, outcome


@dataclass(frozen=True)
class Meeting:
    """One race, from the player's side."""

    name: str
    theirs: Game
    mine: Game | None  # once it is finished
    code: str = field(repr=False)

    @property
    def outcome(self) -> str | None:
        return outcome(self.mine, self.theirs) if self.mine else None


@dataclass(frozen=True)
class Score:
    name: str
    meetings: tuple[Meeting, ...]  # latest first

    def count(self, outcome: str) -> int:
        return sum(one.outcome == outcome for one in self.meetings)

    def as_json(self) -> dict[str, object]:
        return {"name": self.name, **{kind: self.count(kind) for kind in (WON, DRAWN, LOST)}}


def meetings(player: Player) -> list[Meeting]:
    """Return every race, latest first. A word that the player chose makes none."""
    player.history.catch_up()
    known = kept.read(player.history.store)
    sent = [race for race in known.received if race.sent.game and MY_WORD not in race.against]
    games = player.history.games_by_id({id for race in sent for id in race.against})
    unnamed = player.preferences.translator(player.settings.lang)(A_FRIEND)
    names, found = dict[str, str](), dict[object, Meeting]()
    for race in sent:
        name, mine = known.name(race), _my_game(race, games)
        shown = names.setdefault(name.casefold(), name or unnamed)
        if theirs := race.sent.game:  # it may have come under two names that are now one friend's
            found.setdefault(
                (shown, mine.id if mine else race.code, theirs.guesses), Meeting(shown, theirs, mine, race.code)
            )
    return list(reversed(found.values()))


def _my_game(race: Race, games: dict[str, Game]) -> Game | None:
    """A day's game may have been given another word since the race was opened."""
    played = (games[id] for id in race.against if id in games and race.fits(games[id]))
    return min((game for game in played if game.over), key=lambda game: (game.moved, game.id), default=None)


def scores(every: list[Meeting]) -> list[Score]:
    """Return the score against each friend, the latest to race first."""
    by_name: dict[str, list[Meeting]] = {}
    for meeting in every:
        by_name.setdefault(meeting.name, []).append(meeting)
    return [Score(name, tuple(theirs)) for name, theirs in by_name.items()]


def rename(player: Player, old: str, new: str) -> Phrase:
    if not (new := checked_name(new)):
        raise Refusal("bad_name", "The new name is empty")
    known, name = _friend(player, old)
    # The old name is remembered. A name that another friend has makes the two into one.
    kept.rename(player.history.store, dict.fromkeys({*known.senders(name), *known.senders(new), new.casefold()}, new))
    return Phrase("{old} is now {new}.", old=name or A_FRIEND, new=new)


def remove(player: Player, typed: str) -> Phrase:
    known, name = _friend(player, typed)
    kept.remove(player.history.store, known.senders(name))
    return Phrase("{name} is no longer a rival.", name=name or A_FRIEND)


def _friend(player: Player, typed: str) -> tuple[Races, str]:
    """Return all races, and the name of the friend who is meant."""
    known = kept.read(player.history.store)
    unnamed = {A_FRIEND, player.preferences.translator(player.settings.lang)(A_FRIEND)}
    names = dict.fromkeys(map(known.name, known.received))
    wanted = checked_name(typed).casefold()
    fitting = [name for name in names if wanted in map(str.casefold, [name] if name else unnamed)]
    if not fitting:
        friends = ", ".join([name or A_FRIEND for name in names][:20]) or "–"
        raise Refusal(
            "unknown_friend", "{name} has not raced you. These have: {known}", name=quoted(typed), known=friends
        )
    return known, fitting[0]
