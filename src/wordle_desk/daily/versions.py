"""From the events of one puzzle to its game. Two computers may each have played it, and the same one stands on both.

Each event holds the whole game as it then was. A game that was recounted for another day has its events in a topic
apart, one for each calendar, since one such event both empties a day and fills another.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from ..core.game import DAILY, Game
from ..core.schedule import LAST_NUMBER
from ..core.text import Phrase
from ..store import events
from ..store.events import Event
from .records import game_from

GAME = "game"  # the type of an event
GAMES, RECOUNTS = "game/", "recount/"  # how the topics begin
RULE = Phrase(
    "a game played on its day beats an archive game, a finished one an unfinished one, one played here a logged one, "
    "and then the first begun"
)


class Version(NamedTuple):
    game: Game
    event: Event

    @property
    def is_recounted(self) -> bool:
        return self.event.about.startswith(RECOUNTS)


def recounts_of(id: str) -> str:
    return RECOUNTS + id.rpartition("/")[0]


def mark_of(game: Game) -> int:
    """Return a mark that tells this attempt at a puzzle from any other, however many guesses it has by now."""
    return crc32(f"{game.begun and game.begun.isoformat()} {''.join(game.guesses[:1])}".encode()) % LAST_NUMBER


def readable(found: Iterable[Event]) -> list[Version]:
    """Return the games in events, but for any of a kind that only a newer release has."""
    versions = []
    for event in (event for event in found if event.type == GAME):
        with suppress(KeyError, TypeError, ValueError):
            versions.append(Version(game_from({"id": event.about.removeprefix(GAMES)} | event.value), event))
    return versions


def ranked(id: str, found: Sequence[Event]) -> list[Version]:
    """Return a puzzle's games, of which the first stands. `found` has its events, and its calendar's recounts."""
    alive = readable(events.live(found, GAME))
    # An older release kept a game's latest state, and so names none of those before it.
    later = alive + readable(event for event in found if not event.at)
    alive = [one for one in alive if not any(goes_on_from(other.game, one.game) for other in later)]
    return sorted((one for one in alive if one.game.id == id and not counts_earlier(one, alive)), key=_rank)


def counts_earlier(one: Version, alive: Iterable[Version]) -> bool:
    """Two computers may have recounted one game for different days. The earlier day keeps it."""
    same = (other for other in alive if other.event.key == one.event.key and other.is_recounted)
    return one.is_recounted and any((other.game.puzzle.number or 0) < (one.game.puzzle.number or 0) for other in same)


def goes_on_from(later: Game, earlier: Game) -> bool:
    return later.guesses != earlier.guesses and is_a_state_of(later, earlier) and not earlier.over


def is_a_state_of(later: Game, earlier: Game) -> bool:
    """Return whether both are one sitting, and the first has come at least as far."""
    is_one_sitting = (later.id, later.begun) == (earlier.id, earlier.begun) and not (later.logged or earlier.logged)
    return is_one_sitting and has_the_guesses_of(later, earlier)


def has_the_guesses_of(later: Game, earlier: Game) -> bool:
    return later.guesses[: len(earlier.guesses)] == earlier.guesses


def _rank(version: Version) -> tuple[object, ...]:
    game, event = version
    # A late move must not make a game give way to one that is no further, or the board would change under the player.
    was_begun_late = game._replace(moved=game.begun).category != DAILY
    was_finished_late = game.over and game.category != DAILY
    claims = (not game.begun, was_begun_late, version.is_recounted, not game.over, was_finished_late, game.logged)
    if game.logged:  # the one that says most, and of those the latest
        return *claims, game.is_wordless, not game.grid, -event.order[0], event.id
    return *claims, game.begun.timestamp() if game.begun else 0, -len(game.guesses), -len(game.hints), event.id


def are_alike(one: Game, other: Game) -> bool:
    """Compare as much as both records tell: the words, the grid, or only the score."""
    if not one.is_wordless and not other.is_wordless:
        return one.guesses == other.guesses
    return one.scores == other.scores and (one.clues == other.clues or not any(one.clues) or not any(other.clues))


def beaten(versions: Sequence[Version]) -> list[Version]:
    """Return the games that gave way to the one that stands, and are not merely other records of it."""
    return [one for one in versions[1:] if one.game.taken and not are_alike(one.game, versions[0].game)]
