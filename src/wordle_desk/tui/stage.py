"""What every screen is handed, and what it may ask of the app. No screen knows the app, or another screen.

The messages do without `__eq__` and `__repr__`, which the first frame would wait for.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from ..core.game import Game
from ..core.text import Refusal, Translator
from ..daily.puzzles import Choice
from ..daily.session import Session
from ..desk import Desk
from ..race import rivalry
from .paint.tiles import Painter, Tile

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..daily.logged.logbook import Draft
    from ..league.additions import Added
    from ..race.contest import Contest
    from ..race.invitation import Invitation

DATA_AT_RISK = ("not_saved", "unreadable", "newer_format")  # the refusals that must be acknowledged


class Stage:
    def __init__(self, desk: Desk, session: Session, painter: Painter) -> None:
        self.desk, self.session, self.painter = desk, session, painter
        self._contest: tuple[Game, Contest | None] | None = None
        self.helper_tiles: dict[tuple[str, str, int], list[Tile]] = {}  # what was typed there, for each kind of game
        self.last_addition: tuple[str | None, Added] | None = None  # to a league, which can be undone
        self.undoable: list[Callable[[], int]] = []  # each takes back some days that were counted from their grids

    @property
    def contest(self) -> "Contest | None":
        """The friends who race the open game. Each key asks, so they are looked up only when it is read anew."""
        if not self._contest or self._contest[0] is not self.session.game:
            self._contest = self.session.game, rivalry.contest(self.session)
        return self._contest[1]

    def forget_the_contest(self) -> None:
        """Another window may have opened a reply."""
        self._contest = None

    @property
    def say(self) -> Translator:
        return self.session.say


@dataclass(eq=False, repr=False)
class OpenGame(Message):
    game: Choice | Session


@dataclass(eq=False, repr=False)
class OpenSlowly(Message):
    """Open a game that takes a moment to make."""

    make: "Callable[[], Session]"


@dataclass(eq=False, repr=False)
class OpenLeague(Message):
    pasted: str
    player: str = ""  # whose it is, if that has been asked


@dataclass(eq=False, repr=False)
class ResultsPasted(Message):
    """Share texts or a chat, pasted onto the board."""

    text: str
    asked_for: range = range(0)  # the days whose results are the player's own without asking


@dataclass(eq=False, repr=False)
class OpenLog(Message):
    number: int | None = None
    draft: "Draft | None" = None


@dataclass(eq=False, repr=False)
class Configure(Message):
    key: str
    value: object


@dataclass(eq=False, repr=False)
class Copy(Message):
    text: str


@dataclass(eq=False, repr=False)
class Refused(Message):
    refusal: Refusal


class HistoryChanged(Message):
    """By something other than the open game."""


@dataclass(eq=False, repr=False)
class Compare(Message):
    """Show a finished game beside its rivals'."""

    session: Session


@dataclass(eq=False, repr=False)
class OpenReview(Message):
    """On top of the screen that asks."""

    session: Session
    turn: int | None = None  # from 0, to open at


@dataclass(eq=False, repr=False)
class Invite(Message):
    """Copy a message for a friend. It is made once the player has a name to sign it with."""

    make: "Callable[[], Invitation]"
