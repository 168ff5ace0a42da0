"""Copy a text, say truthfully whether that worked, and show it either way."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.widgets import Static

from ... import clipboard
from ...play import wording
from .overlay import Overlay


class ShareScreen(Overlay):
    BINDINGS = [Binding("enter", "close")]

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text

    def heading(self) -> str:
        return self.say("Share")

    def body(self) -> ComposeResult:
        self.status = Static("…", markup=False, classes="centred strong")
        yield self.status
        yield Center(Static(self.text, markup=False, id="shared"), classes="spaced")

    def share_text(self) -> str:
        """Asked again while open, it copies again and opens nothing new."""
        app = self.wordle
        app.uncopied = self.text

        def copy() -> clipboard.Outcome:
            outcome = clipboard.copy(self.text, lambda code: app.call_later(app.write_to_terminal, code))
            if outcome.copied:
                app.uncopied = ""
            return outcome

        self.in_background(copy, lambda outcome: self.status.update(wording.copy_outcome(*outcome, self.say)))
        return ""

    def on_mount(self) -> None:
        self.share_text()
