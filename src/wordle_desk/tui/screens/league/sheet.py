"""The widgets of the league's screen: its tabs, and the page under them."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.style import Style
from textual.widget import Widget
from textual.widgets import OptionList

from ...widgets.lines import Panel
from .drawing import Block
from .pages import Page, aside_width


class Tabs(Widget):
    """The views, and the period with its arrows. In a narrow window only the chosen view is named."""

    ALLOW_SELECT = False
    names: Sequence[str] = ()

    def show(self, names: Sequence[str], chosen: int, period: str, can_step: Sequence[bool]) -> None:
        self.names, self.chosen, self.period, self.can_step, self.auto_links = names, chosen, period, can_step, False
        self.refresh()

    def render(self) -> Content:
        if not self.names:
            return Content()

        def button(text: str, action: str, style: str) -> Content:
            return Content.styled(text, style).stylize(Style.from_meta({"@click": f"screen.{action}"}))

        back, on = (
            button(arrow, f"step({step})", "bold") if can_step else Content("   ")
            for arrow, step, can_step in zip((" ‹ ", " › "), (-1, 1), self.can_step, strict=True)
        )
        period = Content.assemble(back, button(self.period, "go_to", "bold"), on)
        tabs = Content("").join(
            button(f" {name} ", f"view({at})", "bold reverse" if at == self.chosen else "$muted")
            for at, name in enumerate(self.names)
        )
        if tabs.cell_length + period.cell_length > self.size.width:
            tabs = button(f" {self.names[self.chosen]} ▸", "next_view(1)", "bold reverse")
        return Content.assemble(tabs, " " * (self.size.width - tabs.cell_length - period.cell_length), period)


class PageView(Container):
    def compose(self) -> ComposeResult:
        self.lead, self.rows = Panel(id="lead"), OptionList()
        self.notes, self.below, self.aside = Panel(id="notes"), Panel(id="below"), Panel(id="aside")
        yield Vertical(self.lead, self.rows, self.notes, self.below, id="sheet")
        yield self.aside

    def show(self, page: Page, room: Size, is_the_same_view: bool) -> None:
        """Room goes to the rows, then to the rules under them, then to the rest. A long history leaves half."""
        beside = aside_width(room) if page.aside else 0
        left = room.height - len(page.lead)
        rows = min(page.height, left - 3 if page.lead or beside else left * 2 // 5)
        notes = self._fitted([[Text(" ".join(page.notes))]] * bool(page.notes), room.width - beside, left - rows, True)
        below = self._fitted(page.below if beside else page.aside, room.width - beside, left - rows - len(notes))
        aside = self._fitted(page.aside, beside, room.height + 1)[1:] if beside else []
        self.set_class(not page.rows, "-plain")
        self.aside.styles.width = beside
        for panel, lines in ((self.lead, page.lead), (self.notes, notes), (self.below, below), (self.aside, aside)):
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
