"""What every screen is handed, and what it may ask of the app. No screen knows the app, or another screen."""

from typing import TYPE_CHECKING

from textual.message import Message

from ..core.text import Refusal, Translator
from ..play import Choice, Desk, Session
from .paint.tiles import Painter, Tile

if TYPE_CHECKING:
    from ..play.advice.walkthrough import Walkthrough
    from ..play.league.additions import Added
    from ..play.web.logbook import Draft

DATA_AT_RISK = ("not_saved", "unreadable", "newer_format")  # the refusals that must be acknowledged


class Stage:
    def __init__(self, session: Session, painter: Painter) -> None:
        self.session, self.painter = session, painter
        self.helper_tiles: dict[tuple[str, str, int], list[Tile]] = {}  # what was typed there, for each kind of game
        self.last_addition: tuple[str | None, Added] | None = None  # to a league, which can be undone
        self.review: Walkthrough | Refusal | None = None  # of the open game once it is over, as far as it has come

    @property
    def desk(self) -> Desk:
        return self.session.desk

    @property
    def say(self) -> Translator:
        return self.session.say


class OpenGame(Message):
    def __init__(self, game: Choice | Session) -> None:
        super().__init__()
        self.game = game


class OpenLeague(Message):
    def __init__(self, pasted: str) -> None:
        super().__init__()
        self.pasted = pasted


class OpenLog(Message):
    def __init__(self, number: int | None = None, draft: "Draft | None" = None) -> None:
        super().__init__()
        self.number, self.draft = number, draft


class Configure(Message):
    def __init__(self, key: str, value: object) -> None:
        super().__init__()
        self.key, self.value = key, value


class Copy(Message):
    def __init__(self, text: str, is_unseen: bool = False) -> None:
        """A text that the player has not seen is shown with the confirmation."""
        super().__init__()
        self.text, self.is_unseen = text, is_unseen


class Refused(Message):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__()
        self.refusal = refusal


class HistoryChanged(Message):
    """By something other than the open game."""


class ReviewSharpened(Message):
    pass
