"""The page under the league's tabs."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.geometry import Size
from textual.widgets import OptionList

from ..widgets.lines import Panel
from .drawing import Block
from .pages import Page, aside_width


class PageView(Container):
    def compose(self) -> ComposeResult:
        self.lead, self.rows = Panel(id="lead"), OptionList()
        self.notes, self.below, self.aside = Panel(id="notes"), Panel(id="below"), Panel(id="aside")
        yield Vertical(self.lead, self.rows, self.notes, self.below, id="sheet")
        yield self.aside

    def show(self, page: Page, room: Size, is_the_same_view: bool) -> None:
        """Room goes to the rows, then to the rules under them, then to the rest. A long history leaves half."""
        beside = aside_width(room) if page.aside else 0
        news = self._fitted([[Text(" ".join(page.news), "bold")]] * bool(page.news), room.width - beside, 4, True)[1:]
        lead = [*(Text.assemble(" " * bool(page.rows), line) for line in news), *page.lead]
        left = room.height - len(lead)
        rows = min(page.height, left - 3 if page.lead or beside else left * 2 // 5)
        notes = self._fitted([[Text(" ".join(page.notes))]] * bool(page.notes), room.width - beside, left - rows, True)
        below = self._fitted(page.below if beside else page.aside, room.width - beside, left - rows - len(notes))
        aside = self._fitted(page.aside, beside, room.height + 1)[1:] if beside else []
        self.set_class(not page.rows, "-plain")
        self.aside.styles.width = beside
        for panel, lines in ((self.lead, lead), (self.notes, notes), (self.below, below), (self.aside, aside)):
            panel.display = bool(lines)
            panel.show(Text("\n").join(lines))
        at = self.rows.highlighted or 0 if is_the_same_view else 0
        self._show_rows(page.rows, left - len(notes) - len(below), at)

    def _show_rows(self, rows: Sequence[Text], height: int, at: int) -> None:
        self.rows.display, self.rows.styles.max_height = bool(rows), max(1, height)
        self.rows.set_options(rows)
        if rows:
            self.rows.highlighted = min(at, len(rows) - 1)
            self.screen.set_focus(self.rows, scroll_visible=False)

    def _fitted(self, blocks: Sequence[Block], width: int, height: int, may_cut: bool = False) -> Block:
        """Return the entries that fit, wrapped, with a blank line before each block."""
        lines: Block = []
        for block in blocks:
            for at, entry in enumerate(block):
                pieces = [*[Text()] * (not at), *entry.wrap(self.app.console, max(1, width - 2))]
                if len(lines) + len(pieces) > height:
                    return [*pieces[: height - 1], pieces[height - 1][:-2] + "…"] if may_cut and height > 1 else lines
                lines += pieces
        return lines
