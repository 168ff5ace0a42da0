"""A link as a QR code, for a phone's camera."""

from rich.text import Text
from textual.app import ComposeResult

from .. import qr
from ..look import NONE
from .dialogs import Dialog
from .stage import Stage
from .widgets.lines import Panel


class QrScreen(Dialog):
    """It has no frame, since the code needs nearly every line of the window."""

    def __init__(self, stage: Stage, link: str) -> None:
        super().__init__(stage)
        self.link = link

    def body(self) -> ComposeResult:
        self.code = Panel(classes="fitted")
        yield self.code

    def on_resize(self) -> None:
        is_plain, (width, height) = self.painter.look.colour == NONE, self.app.size
        lines = qr.lines(self.link, is_page_light=is_plain and self.desk.settings.light)
        self.app.clear_notifications()
        self.shortcut_bar.display = len(lines) != height
        if len(lines) > height or len(lines[0]) > width:
            self.code.show(
                self.say("Make the window at least {size} to see the QR code.", size=f"{len(lines[0])}x{len(lines)}")
            )
        else:
            margin = " " * ((width - len(lines[0])) // 2)
            self.code.show(
                Text("\n", no_wrap=True).join(
                    Text.assemble(margin, (line, "" if is_plain else "#ffffff on #000000")) for line in lines
                )
            )
