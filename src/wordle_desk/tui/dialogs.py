"""Small overlays that ask something. One is open at a time: it closes before its answer is acted on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from ..core.text import Refusal, printable
from .overlay import Overlay
from .screen import typed
from .stage import Stage
from .widgets.buttons import Buttons
from .widgets.lines import Panel, Shortcut

Choices = Mapping[str, Callable[[], object]]
_STEPS = {"up": -1, "down": 1, "tab": 1, "pageup": -8, "pagedown": 8}


class Dialog(Overlay):
    is_a_dialog = True

    def __init__(self, stage: Stage, title: str = "") -> None:
        super().__init__(stage)
        self.caption = title

    @property
    def takes_any_text(self) -> bool:
        return True  # a question waits for its answer

    def heading(self) -> str:
        return self.caption

    def answer(self, then: Callable[[], object]) -> None:
        if self.is_active:
            self.action_close()
            with self.refusals():
                then()


class Question(Dialog):
    """A text and buttons, of which the first has the focus."""

    def __init__(self, stage: Stage, text: RenderableType, choices: Choices, title: str = "") -> None:
        super().__init__(stage, title)
        self.text, self.choices = text, {label: partial(self.answer, then) for label, then in choices.items()}
        self.buttons: Buttons | None = None

    def content(self) -> ComposeResult:
        yield Static(self.text, markup=False, classes="centred")

    def body(self) -> ComposeResult:
        yield from self.content()
        self.buttons = Buttons(self.choices, "spaced")
        yield self.buttons

    def relabel(self) -> None:
        super().relabel()
        self.shortcut_bar.display = False  # the buttons say it all

    def take_key(self, event: events.Key) -> bool:
        if event.key != "enter":
            return super().take_key(event)
        if not (self.focused and self.buttons and self.buttons.press_focused()):  # it is not drawn yet
            next(iter(self.choices.values()))()
        return True


class Uncopied(Question):
    """A text that may not have reached the clipboard, shown so that it can be selected."""

    def __init__(self, stage: Stage, reason: str, text: str) -> None:
        super().__init__(stage, reason, {stage.say("OK"): lambda: None}, stage.say("Share"))
        self.shared = text

    def content(self) -> ComposeResult:
        yield from super().content()
        yield Center(Static(self.shared, markup=False, classes="snug"), classes="spaced")

    def text_to_share(self) -> str:
        return self.shared


class Ask(Dialog):
    """Asks for a line of text, and again with the reason if the answer is refused."""

    def __init__(
        self, stage: Stage, question: str, then: Callable[[str], object], value: str = "", may_be_empty: bool = False
    ) -> None:
        super().__init__(stage)
        self.question, self.then, self.value, self.may_be_empty = question, then, value, may_be_empty

    def body(self) -> ComposeResult:
        yield Static(self.question, markup=False)
        yield Input(self.value, max_length=1000, classes="spaced")

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("Enter", self.say("OK"), "focused.submit")]

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not (event.value.strip() or self.may_be_empty) or not self.is_active:
            return
        app = self.app
        self.action_close()
        try:
            self.then(event.value.strip())
        except Refusal as refusal:
            question = self.question.partition("\n\n")[0]
            app.push_screen(
                Ask(self.stage, f"{question}\n\n{self.say.refusal(refusal)}", self.then, event.value, self.may_be_empty)
            )


class Pick(Dialog):
    def __init__(self, stage: Stage, title: str, choices: Choices) -> None:
        super().__init__(stage, title)
        self.choices = choices

    def body(self) -> ComposeResult:
        yield OptionList(*map(Content, self.choices))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(list(self.choices.values())[event.option_index])


class Search(Dialog):
    """Choices that follow what is typed. Each key is taken at once, so that Enter never acts on an older list."""

    AUTO_FOCUS = ""
    LONGEST = 1000  # characters

    def __init__(self, stage: Stage, title: str, advice: str, choices: Callable[[str], Choices]) -> None:
        super().__init__(stage, title)
        self.advice, self.choices_for = advice, choices
        self.typing, self.chosen, self.choices = "", 0, choices("")

    def body(self) -> ComposeResult:
        self.prompt, self.options = Panel(classes="fitted"), OptionList(classes="spaced")
        self.options.can_focus = False
        yield from (Static(self.advice, markup=False, classes="muted"), self.prompt, self.options)

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("Enter", self.say("Choose"), "screen.choose")]

    def on_mount(self) -> None:
        self._show()

    def prompt_text(self) -> Text:
        return Text.assemble((f"› {self.typing}", "bold"), (" ", "reverse"))

    def rows(self) -> Iterable[Content | Text]:
        return map(Content, self.choices)

    def _show(self) -> None:
        if self.is_composed and self.is_active:
            self.prompt.show(self.prompt_text())
            self.options.set_options(self.rows())
            self.options.highlighted = self.chosen

    def type(self, text: str) -> None:
        self.typing, self.chosen = text[: self.LONGEST], 0
        self.choices = self.choices_for(self.typing)
        self._show()

    def take_key(self, event: events.Key) -> bool:
        if event.key == "enter":
            self.action_choose()
        elif event.key in _STEPS:
            self.chosen = (self.chosen + _STEPS[event.key]) % max(1, len(self.choices))
            self._show()
        elif event.key == "backspace" or typed(event):
            self.type(self.typing[:-1] if event.key == "backspace" else self.typing + typed(event))
        else:
            return super().take_key(event)
        return True

    def take_paste(self, text: str) -> bool:
        self.type(self.typing + printable(text[: self.LONGEST]))
        return True

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.chosen = event.option_index
        self.action_choose()

    def action_choose(self) -> None:
        if self.choices:
            self.answer(list(self.choices.values())[self.chosen])
