"""A box over the game, with a title and key hints. Esc or a click outside closes it."""

from collections.abc import Sequence
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input

from .screen import DeskScreen
from .widgets.lines import Shortcut, Shortcuts


class Overlay(DeskScreen, ModalScreen[None]):
    CSS_PATH = Path(__file__).with_suffix(".tcss")  # a relative one is looked for beside each subclass
    AUTO_FOCUS = "#body > *:can-focus, #body * > *:can-focus"
    BINDINGS = [
        Binding("up,pageup", "scroll_body(-3)"),
        Binding("down,pagedown", "scroll_body(3)"),
    ]

    is_composed = False  # keys are taken from the moment that it is opened, which is earlier

    @property
    def takes_any_text(self) -> bool:
        return isinstance(self.focused, Input)

    def heading(self) -> str:
        return ""

    def body(self) -> ComposeResult:
        yield from ()

    def foot(self) -> ComposeResult:
        """What stays in view while the body scrolls."""
        yield from ()

    def shortcuts(self) -> Sequence[Shortcut]:
        return ()

    def compose(self) -> ComposeResult:
        self.box, self.shortcut_bar = Vertical(id="box"), Shortcuts()
        self.relabel()
        with self.box:
            with VerticalScroll(id="body", can_focus=False):
                yield from self.body()
            yield from self.foot()
            yield self.shortcut_bar
        self.is_composed = True

    def relabel(self) -> None:
        self.box.border_title = Content(self.heading())
        self.shortcut_bar.show([*self.shortcuts(), Shortcut("Esc", self.say("Close"), "screen.close")])

    def take_key(self, event: events.Key) -> bool:
        if event.key == "escape":
            self.action_close()
        return event.key == "escape"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_mounted  # a key from the screen before can arrive first

    def action_close(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def action_scroll_body(self, lines: int) -> None:
        self.query_one("#body").scroll_relative(y=lines, animate=False)

    def on_click(self, event: events.Click) -> None:
        if not self.box.region.contains_point(event.screen_offset):
            self.action_close()
