"""The line at the top of a whole screen."""

from collections.abc import Sequence

from textual.content import Content
from textual.style import Style
from textual.widget import Widget


class Tabs(Widget):
    """The views, and any period with its arrows. In a narrow window only the chosen view is named."""

    ALLOW_SELECT = False
    names: Sequence[str] = ()

    def show(
        self, names: Sequence[str], chosen: int, period: str = "", can_step: Sequence[bool] = (False, False)
    ) -> None:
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
        period = Content.assemble(back, button(self.period, "go_to", "bold"), on) if self.period else Content()
        tabs = Content("").join(
            button(f" {name} ", f"view({at})", "bold reverse" if at == self.chosen else "$muted")
            for at, name in enumerate(self.names)
        )
        if tabs.cell_length + period.cell_length > self.size.width:
            tabs = button(f" {self.names[self.chosen]} ▸", "next_view(1)", "bold reverse")
        return Content.assemble(tabs, " " * (self.size.width - tabs.cell_length - period.cell_length), period)
