"""A menu whose rows are settings to turn, or things to do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option


class Dial(NamedTuple):
    key: str
    label: str
    choices: Mapping[Any, str] = {}  # each value's name; a row without any is an action
    value: Any = None
    group: str = ""  # named beside its first row


class Dials(OptionList):
    BINDINGS = [Binding("left", "turn(-1)"), Binding("right,space", "turn(1)")]

    @dataclass
    class Turned(Message):
        key: str
        value: Any

    @dataclass
    class Chosen(Message):
        key: str

    dials: Sequence[Dial] = ()

    def show(self, dials: Sequence[Dial]) -> None:
        self.dials, at = dials, self.highlighted or 0
        width = max(cell_len(dial.label) for dial in dials if dial.choices) + 2
        longest = max(cell_len(dial.choices[dial.value]) for dial in dials if dial.choices)
        room, margin = self.app.size.width - longest - 10, max(cell_len(dial.group) for dial in dials) + 2
        margin = margin if dials[0].group and margin + width <= room else 0
        width = max(4, min(width, room))  # in a narrow window, the groups' names and then the labels give way
        self.clear_options()
        for before, dial in zip([None, *dials], dials, strict=False):
            is_first = not before or (before.group or bool(before.choices)) != (dial.group or bool(dial.choices))
            if before and is_first:
                self.add_option(None)
            text = (
                f"{set_cell_size(dial.label, width - 1)} ‹ {dial.choices[dial.value]} ›" if dial.choices else dial.label
            )
            self.add_option(Option(Content.assemble((set_cell_size(dial.group * is_first, margin), "bold"), text)))
        self.highlighted = at

    def action_turn(self, step: int) -> None:
        dial = self.dials[self.highlighted or 0]
        if values := list(dial.choices):
            # It moves on at once, so that a second turn made before the redraw starts from here.
            turned = dial._replace(value=values[(values.index(dial.value) + step) % len(values)])
            self.dials = [turned if one is dial else one for one in self.dials]
            self.post_message(self.Turned(turned.key, turned.value))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.dials[event.option_index].choices:
            self.action_turn(1)
        else:
            self.post_message(self.Chosen(self.dials[event.option_index].key))
