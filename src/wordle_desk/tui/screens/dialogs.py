"""Small overlays: a notice, a question, a line of text, a choice."""

from collections.abc import Callable, Mapping, Sequence

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from ...core.text import Refusal
from ..widgets.lines import Shortcut
from .overlay import Overlay


class Notice(Overlay):
    BINDINGS = [Binding("enter", "close")]

    def __init__(self, content: RenderableType, title: str = "") -> None:
        super().__init__()
        self.notice, self.caption = content, title

    def heading(self) -> str:
        return self.caption

    def body(self) -> ComposeResult:
        yield Static(self.notice, markup=False)


class Confirm(Overlay):
    BINDINGS = [Binding("enter", "agree")]

    def __init__(self, question: str, verb: str, then: Callable[[], object]) -> None:
        super().__init__()
        self.question, self.verb, self.then = question, verb, then

    def body(self) -> ComposeResult:
        yield Static(self.question, markup=False, classes="centred")

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("Enter", self.verb, "screen.agree")]

    def action_agree(self) -> None:
        if self.is_active:
            self.action_close()
            with self.wordle.refusals():
                self.then()


class Ask(Overlay):
    """Asks for a line of text, and again with the reason if the answer is refused."""

    def __init__(self, question: str, then: Callable[[str], object], value: str = "") -> None:
        super().__init__()
        self.question, self.then, self.value = question, then, value

    def body(self) -> ComposeResult:
        yield Static(self.question, markup=False)
        yield Input(self.value, max_length=1000, classes="spaced")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not event.value.strip() or not self.is_active:
            return
        app = self.wordle
        self.action_close()
        try:
            self.then(event.value.strip())
        except Refusal as refusal:
            question = self.question.partition("\n\n")[0]
            app.push_screen(Ask(f"{question}\n\n{app.session.say.refusal(refusal)}", self.then, event.value))


class Pick(Overlay):
    def __init__(self, title: str, choices: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self.caption, self.choices = title, choices

    def heading(self) -> str:
        return self.caption

    def body(self) -> ComposeResult:
        yield OptionList(*map(Content, self.choices))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.action_close()
            with self.wordle.refusals():
                list(self.choices.values())[event.option_index]()
