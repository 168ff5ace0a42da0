"""One-line widgets: plain centred text, and the key hints."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.style import Style
from textual.widget import Widget


class Line(Widget):
    """Text that is never markup, and is redrawn only when it changes."""

    ALLOW_SELECT = False
    text = ""

    def show(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.refresh()

    def render(self) -> Content:
        return Content(self.text)


class Shortcut(NamedTuple):
    key: str
    label: str
    action: str


class Shortcuts(Widget):
    """Hints that can be clicked. Those before the last are dropped from the right until the rest fit."""

    ALLOW_SELECT = False

    def __init__(self, hints: Sequence[Shortcut] = ()) -> None:
        super().__init__()
        self.hints = hints
        self.auto_links = False

    def show(self, hints: Sequence[Shortcut]) -> None:
        if hints != self.hints:
            self.hints = hints
            self.refresh()

    def render(self) -> Content:
        hints = list(self.hints)
        while len(hints) > 1 and sum(cell_len(hint.key + hint.label) + 3 for hint in hints) - 2 > self.size.width:
            del hints[-2]
        return Content("  ").join(
            Content.assemble((hint.key, "bold $foreground"), f" {hint.label}").stylize(
                Style.from_meta({"@click": hint.action})
            )
            for hint in hints
        )
