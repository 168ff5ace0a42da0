"""A message for a friend, shown as it is copied."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Static

from ....core.invitation import Invitation
from ....play.race import sending
from ...stage import Copy, Invite, Stage
from ..dialogs import Ask, Dialog, Question


def dialog(stage: Stage, make: Callable[[], Invitation], request: Callable[[Invite], object]) -> Dialog:
    """Return the message, or first the question of who signs it."""
    sent = make()  # refuses now, not after the question

    def sign(name: str) -> None:
        sending.take_name(stage.desk, name)
        request(Invite(make))

    if sending.should_ask_for_a_name(stage.desk):
        return Ask(stage, stage.say("Your name, for your friends to see:"), sign, may_be_empty=True)
    return InvitationScreen(stage, sent)


class InvitationScreen(Question):
    def __init__(self, stage: Stage, sent: Invitation) -> None:
        say, self.message = stage.say, sending.message(sent, stage.say)
        title = say("Reply") if sent.reply else say("Challenge a friend")
        super().__init__(stage, say("Paste this into your chat:"), {say("OK"): lambda: None}, title)

    def content(self) -> ComposeResult:
        yield Static(self.text, markup=False, classes="muted")
        yield Static(self.message.text, markup=False, id="message")

    def on_mount(self) -> None:
        self.request(Copy(self.message.text))

    def text_to_share(self) -> str:
        return self.message.text
