"""A row of buttons."""

from collections.abc import Callable, Mapping

from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button


class Buttons(Horizontal):
    DEFAULT_CSS = """
    Buttons { height: auto; align-horizontal: center; }
    Buttons > Button.-style-default, Buttons > Button.-style-default:hover, Buttons > Button.-style-default.-active {
        height: 3; min-width: 0; margin-right: 1; line-pad: 1; tint: transparent; text-style: bold;
        color: $key-ink; background: $key; border: inner $key;
    }
    Buttons > Button.-style-default:focus {
        color: $primary-ink; background: $primary; background-tint: transparent; border: inner $primary;
        text-style: bold;
    }
    /* In sixteen colours, Textual has rules of its own, and bold would turn black into grey. */
    Buttons > Button.-style-default:ansi, Buttons > Button.-style-default:ansi:hover {
        color: $key-ink; background: $key; border: inner $key; text-style: none;
    }
    Buttons > Button.-style-default:ansi:focus {
        color: $primary-ink; background: $primary; border: inner $primary; text-style: none;
    }
    Buttons.-flat > Button.-style-default { height: 1; border: none !important; }
    Buttons > Button.-style-default:ansi:nocolor { border: round $foreground; }
    Buttons > Button.-style-default:ansi:nocolor:focus { text-style: bold reverse; }
    """
    BINDINGS = [Binding("left", "app.focus_previous"), Binding("right", "app.focus_next")]

    def __init__(self, choices: Mapping[str, Callable[[], object]], classes: str = "") -> None:
        self.choices = {Button(Content(label)): then for label, then in choices.items()}
        super().__init__(*self.choices, classes=classes)

    def press_focused(self) -> bool:
        """Press at once, so that the keys typed next reach whatever this opens."""
        focused = self.screen.focused if self.is_attached else None
        then = next((then for button, then in self.choices.items() if button is focused), None)
        if then:
            then()
        return then is not None

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.choices[event.button]()
