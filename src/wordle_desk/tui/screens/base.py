"""What every screen has."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

from textual import events
from textual.screen import Screen
from textual.worker import get_current_worker

from ...core.text import Refusal, Translator
from ...play import Desk, Session

if TYPE_CHECKING:
    from ..app import WordleApp

T = TypeVar("T")


def typed(event: events.Key) -> str:
    """Return the character that a key types, if any. Alt+A arrives as a printable a."""
    return event.character or "" if event.is_printable and "alt+" not in event.key else ""


class DeskScreen(Screen[Any]):
    @property
    def wordle(self) -> "WordleApp":
        return cast("WordleApp", self.app)

    @property
    def session(self) -> Session:
        return self.wordle.session

    @property
    def desk(self) -> Desk:
        return self.session.desk

    @property
    def say(self) -> Translator:
        return self.session.say

    def take_key(self, event: events.Key) -> bool:
        """Handle a key at once, and return whether it was taken. See `WordleApp.on_event`."""
        return False

    def take_paste(self, text: str) -> bool:
        return False

    def in_background(
        self,
        job: Callable[[], T],
        done: Callable[[T], object],
        refused: Callable[[Refusal], object] | None = None,
        group: str = "",
    ) -> None:
        """Run a slow job in a thread, so that keys never wait. A newer job's result replaces an older one's."""
        app = self.wordle

        def work() -> None:
            worker = get_current_worker()

            def deliver(receiver: Callable[[Any], object], value: object) -> None:
                if not worker.is_cancelled:
                    with app.refusals():
                        receiver(value)

            try:
                self.call_later(deliver, done, job())
            except Refusal as refusal:
                self.call_later(deliver, refused or app.refuse, refusal)

        self.run_worker(work, group=group or "latest", thread=True, exclusive=True)
