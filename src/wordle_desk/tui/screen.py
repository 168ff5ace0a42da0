"""What every screen has."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from rich.text import Text
from textual import events
from textual.message import Message
from textual.screen import Screen

from ..core.text import Refusal, Translator, printable
from ..daily.session import Session
from ..desk import Desk
from . import background
from .paint.tiles import Painter
from .stage import Refused, Stage
from .widgets.lines import packed

T = TypeVar("T")


def typed(event: events.Key) -> str:
    """Return the character that a key types, if any. Alt+A arrives as a printable a."""
    return event.character or "" if event.is_printable and "alt+" not in event.key else ""


class DeskScreen(Screen[Any]):
    is_a_dialog = False

    def __init__(self, stage: Stage, about: Session | None = None) -> None:
        """A screen may be `about` another game than the one on the board."""
        super().__init__()
        self.stage, self._about = stage, about

    @property
    def session(self) -> Session:
        return self._about or self.stage.session

    @property
    def desk(self) -> Desk:
        return self.stage.desk

    @property
    def say(self) -> Translator:
        return self.stage.say

    @property
    def painter(self) -> Painter:
        return self.stage.painter

    @property
    def takes_any_text(self) -> bool:
        """Whether a colon or a question mark is typed here, and so opens neither the palette nor the help."""
        return False

    def take_key(self, event: events.Key) -> bool:
        """Handle a key at once, and return whether it was taken. See `WordleApp.on_event`."""
        return False

    def take_paste(self, text: str) -> bool:
        return False

    def restyle(self) -> None:
        """Redraw, since a setting has changed."""

    def chosen_game(self) -> Session | None:
        """Return the game that the cursor is on, if the screen lists games."""
        return None

    def text_to_share(self) -> str:
        return self.session.share_text()

    def undo(self) -> bool:
        """Undo something of the screen's own, and return whether it has such a thing."""
        return False

    def request(self, message: Message) -> None:
        """Ask the app for something. It arrives even if this screen has closed."""
        self.app.post_message(message)

    def ask(self, dialog: Screen[Any]) -> None:
        self.app.push_screen(dialog)

    def toast(self, *lines: str, seconds: float = 4) -> None:
        self.app.clear_notifications()
        texts = [printable(self.say(line)) for line in lines]
        texts[:-1] = (text + "." * text[-1:].isalnum() for text in texts[:-1])  # since the next may share its line
        said = packed(list(map(Text, texts)), " ", self.app.size.width - 2)
        self.app.notify("\n".join(line.plain for line in said), markup=False, timeout=seconds)

    def refuse(self, refusal: Refusal) -> None:
        self.request(Refused(refusal))

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Show the reason for a refusal in this block."""
        try:
            yield
        except Refusal as refusal:
            self.refuse(refusal)

    def in_background(
        self,
        job: Callable[[], T],
        done: Callable[[T], object],
        refused: Callable[[Refusal], object] | None = None,
        group: str = "latest",
        must_finish: bool = False,
    ) -> None:
        background.start(self, job, done, refused or self.refuse, group, must_finish)
