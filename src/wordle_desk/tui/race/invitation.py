"""A message for a friend, shown as it is copied."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from ... import qr
from ...look import NONE
from ...page import links
from ...race import sending
from ...race.invitation import Invitation
from ..dialogs import Ask, Dialog, Question
from ..stage import Copy, Invite, Stage
from ..widgets.lines import Panel


def dialog(stage: Stage, make: Callable[[], Invitation], request: Callable[[Invite], object]) -> Dialog:
    """Return the message, or first the question of who signs it."""
    sent = make()  # refuses now, not after the question

    def sign(name: str) -> None:
        sending.take_name(stage.desk.player, name)
        request(Invite(make))

    if sending.should_ask_for_a_name(stage.desk.player):
        return Ask(stage, stage.say("Your name, for your friends to see:"), sign, may_be_empty=True)
    return InvitationScreen(stage, sent)


class InvitationScreen(Question):
    def __init__(self, stage: Stage, sent: Invitation) -> None:
        say, link = stage.say, links.link(stage.desk.settings.page, sent)
        self.message, self.advice = sending.message(sent, say, link), list[str]()
        choices: dict[str, Callable[[], object]] = {say("OK"): lambda: None}
        if link:
            choices[say("QR code")] = lambda: self.ask(QrScreen(stage, link))
        elif links.is_for_the_page(sent):
            self.advice.append(say(links.HOW_TO_GET_LINKS))
            if elsewhere := links.hello_wordl(sent):
                self.advice.append(f"{say(links.HELLO_WORDL)} {elsewhere}")
                choices[say("Copy hello wordl’s link")] = lambda: self.request(Copy(elsewhere))
        title = say("Reply") if sent.reply else say("Challenge a friend")
        super().__init__(stage, say("Paste this into your chat:"), choices, title)

    def content(self) -> ComposeResult:
        yield Static(self.text, markup=False, classes="muted")
        yield Static(self.message.text, markup=False, id="message")
        yield from (Static(line, markup=False, classes="muted") for line in self.advice)

    def on_mount(self) -> None:
        self.request(Copy(self.message.text))

    def text_to_share(self) -> str:
        return self.message.text


class QrScreen(Dialog):
    """It has no frame, since the code needs nearly every line of the window."""

    def __init__(self, stage: Stage, link: str) -> None:
        super().__init__(stage)
        self.link = link

    def body(self) -> ComposeResult:
        self.code = Panel(classes="fitted")
        yield self.code

    def on_resize(self) -> None:
        is_plain, (width, height) = self.painter.look.colour == NONE, self.app.size
        lines = qr.lines(self.link, is_page_light=is_plain and self.desk.settings.light)
        self.app.clear_notifications()
        self.shortcut_bar.display = len(lines) != height
        if len(lines) > height or len(lines[0]) > width:
            self.code.show(
                self.say("Make the window at least {size} to see the QR code.", size=f"{len(lines[0])}x{len(lines)}")
            )
        else:
            margin = " " * ((width - len(lines[0])) // 2)
            self.code.show(
                Text("\n", no_wrap=True).join(
                    Text.assemble(margin, (line, "" if is_plain else "#ffffff on #000000")) for line in lines
                )
            )
