"""Widgets that only show text: a panel of it, and the line of shortcuts."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.content import Content
from textual.style import Style
from textual.widget import Widget


class Panel(Widget):
    """Text that is never markup, and is redrawn only when it changes."""

    ALLOW_SELECT = False
    text = Text()

    def show(self, text: Text | str) -> None:
        text = Text(text) if isinstance(text, str) else text
        if (text, text.style) != (self.text, self.text.style):
            self.text = text
            self.refresh(layout=self.styles.height is not None and self.styles.height.is_auto)

    def render(self) -> Text:
        return self.text


def spread(left: Text, right: Text, width: int) -> Text:
    """Return a line with these at its two ends."""
    left.truncate(max(1, width - right.cell_len - 1), overflow="ellipsis")
    return Text.assemble(left, " " * (width - left.cell_len - right.cell_len), right, no_wrap=True)


class Shortcut(NamedTuple):
    key: str
    label: str
    action: str


class Shortcuts(Widget):
    """Keys that can be clicked too. Those before the last are dropped from the right until the rest fit."""

    ALLOW_SELECT = False

    def __init__(self, shortcuts: Sequence[Shortcut] = ()) -> None:
        super().__init__()
        self.shortcuts = shortcuts
        self.auto_links = False

    def show(self, shortcuts: Sequence[Shortcut]) -> None:
        if shortcuts != self.shortcuts:
            self.shortcuts = shortcuts
            self.refresh()

    def render(self) -> Content:
        shortcuts = list(self.shortcuts)
        while len(shortcuts) > 1 and sum(cell_len(one.key + one.label) + 3 for one in shortcuts) - 2 > self.size.width:
            del shortcuts[-2]
        return Content("  ").join(
            Content.assemble((one.key, "bold $foreground"), f" {one.label}").stylize(
                Style.from_meta({"@click": one.action})
            )
            for one in shortcuts
        )
