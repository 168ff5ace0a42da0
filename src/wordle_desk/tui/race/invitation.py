"""A message for a friend, shown as it is copied."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Static

from ...daily.puzzles import Choice
from ...page import links
from ...race import sending, wording
from ...race.invitation import Invitation
from ..dialogs import Ask, Dialog, Question
from ..qr import QrScreen
from ..stage import Copy, Invite, OpenGame, Stage


def dialog(stage: Stage, make: Callable[[], Invitation], request: Callable[[Invite], object]) -> Dialog:
    """Return the message, or first the question of who signs it."""
    sent = make()  # refuses now, not after the question

    def sign(name: str) -> None:
        sending.take_name(stage.desk.player, name)
        request(Invite(make))

    if not stage.desk.settings.name:
        return Ask(stage, stage.say("Your name, for your friends to see:"), sign)
    return InvitationScreen(stage, sent)


class InvitationScreen(Question):
    def __init__(self, stage: Stage, sent: Invitation) -> None:
        say, link = stage.say, links.link(sending.page_for(stage.desk.player, sent), sent)
        self.message, self.advice = sending.message(sent, say, link), list[str]()
        choices: dict[str, Callable[[], object]] = {say("OK"): lambda: None}
        if links.spoils_the_web_game(sent, stage.desk.today):
            self.advice.append(say(wording.TODAYS_WEB_WORD))
            another = Choice(sent.puzzle.variant.name, sent.puzzle.lang, practice=True, fresh=True)
            choices[say("Race on a new word")] = lambda: self.request(OpenGame(another))
        if link:
            choices[say("QR code")] = lambda: self.ask(QrScreen(stage, link))
        elif links.is_for_the_page(sent):
            self.advice.append(say(links.HOW_TO_GET_LINKS))
            if elsewhere := links.hello_wordl(sent, stage.desk.today):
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
