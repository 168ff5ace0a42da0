"""The player's transfer: to copy, or as a QR code for a phone's camera."""

from collections.abc import Callable

from ... import qr
from ...page import links
from ...transfer import sending
from ..dialogs import Question
from ..qr import QrScreen
from ..stage import Copy, Stage


class TransferScreen(Question):
    def __init__(self, stage: Stage) -> None:
        say = stage.say
        self.message = message = sending.message(stage.desk.player, say)
        lines = [say("This message carries your daily games. Send it to yourself, and open it on the other device.")]
        choices: dict[str, Callable[[], object]] = {say("Copy"): lambda: self.request(Copy(message.text))}
        if not (link := message.link):
            lines.append(say(links.HOW_TO_GET_LINKS))
        elif len(link) > qr.LONGEST:
            lines.append(say(sending.TOO_LONG_FOR_A_QR_CODE))
        else:
            choices[say("QR code")] = lambda: self.ask(QrScreen(stage, link))
        if len(message.text) > sending.FITS_A_CHAT:
            lines.append(f"{say(sending.TOO_LONG_FOR_A_CHAT, n=len(message.text))} wordle transfer > games.txt")
        super().__init__(stage, "\n\n".join(lines), choices, say("Move your streak to a phone"))

    def text_to_share(self) -> str:
        return self.message.text
