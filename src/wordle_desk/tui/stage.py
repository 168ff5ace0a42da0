"""What every screen is handed, and what it may ask of the app. No screen knows the app, or another screen.

The messages do without `__eq__` and `__repr__`, which the first frame would wait for.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from ..core.text import Refusal, Translator
from ..daily.puzzles import Choice
from ..daily.session import Session
from ..desk import Desk
from .paint.tiles import Painter, Tile

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..coach.walkthrough import Walkthrough
    from ..daily.logged.logbook import Draft
    from ..league.additions import Added
    from ..race.invitation import Invitation

DATA_AT_RISK = ("not_saved", "unreadable", "newer_format")  # the refusals that must be acknowledged


class Stage:
    def __init__(self, session: Session, painter: Painter) -> None:
        self.session, self.painter = session, painter
        self.helper_tiles: dict[tuple[str, str, int], list[Tile]] = {}  # what was typed there, for each kind of game
        self.last_addition: tuple[str | None, Added] | None = None  # to a league, which can be undone
        self.undoable: list[Callable[[], int]] = []  # each takes back some days that were counted from their grids
        self.review: Walkthrough | Refusal | None = None  # of the open game once it is over, as far as it has come

    @property
    def desk(self) -> Desk:
        return self.session.desk

    @property
    def say(self) -> Translator:
        return self.session.say


@dataclass(eq=False, repr=False)
class OpenGame(Message):
    game: Choice | Session


@dataclass(eq=False, repr=False)
class OpenLeague(Message):
    pasted: str
    player: str = ""  # whose it is, if that has been asked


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


class ReviewSharpened(Message):
    pass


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
