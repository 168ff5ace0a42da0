"""Widgets that only show text: a panel of it, and the line of shortcuts."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.content import Content
from textual.geometry import Region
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


def packed(entries: Sequence[Text], gap: str, width: int) -> list[Text]:
    """Return the entries in as few lines as they fit, with none broken."""
    lines = list(entries[:1])
    for entry in entries[1:]:
        joined = Text(gap).join([lines[-1], entry])
        lines[-1:] = [joined] if joined.cell_len <= width else [lines[-1], entry]
    return lines


class Shortcut(NamedTuple):
    key: str
    label: str
    action: str
    is_minor: bool = False  # the first to go when room is short


class Shortcuts(Widget):
    """Keys that can be clicked too. The minor ones, then those before the last, are dropped until the rest fit."""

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
            shortcuts.remove(next((one for one in reversed(shortcuts) if one.is_minor), shortcuts[-2]))
        return Content("  ").join(
            Content.assemble((one.key, "bold $foreground"), f" {one.label}").stylize(
                Style.from_meta({"@click": one.action})
            )
            for one in shortcuts
        )


def place(widget: Widget, region: Region) -> None:
    """Put a widget there, or hide it if the region is empty. Nothing is laid out again unless it moved."""
    widget.display = bool(region)
    if region:
        widget.styles.offset, widget.styles.width, widget.styles.height = region.offset, region.width, region.height
