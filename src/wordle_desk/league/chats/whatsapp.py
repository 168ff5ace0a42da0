"""WhatsApp's text export, from Android or iOS, and messages copied on a phone, whose dates have no year."""

import re
from collections.abc import Iterator

from .messages import BOT, Message
from .stamps import STAMP, YEARLESS_STAMP

NAME = "WhatsApp"
_OPENING = re.compile(
    rf"^[ \u200e\u200f]{{0,4}}(?:\[[\u200e\u200f]?({STAMP}|{YEARLESS_STAMP})\]|({STAMP})\s[-–])\s", re.M
)
_SENDER = re.compile(r"([^\n]{1,200}?)(?::\s|：)")
# A notice has no sender, though it may quote a colon: Ana created group "Family: words".
_OPENS_A_QUOTATION = re.compile(r'\s["“„«][^"“”»]*$')


def matches(text: str) -> bool:
    return bool(_OPENING.search(text, 0, 5000))


def messages(text: str) -> Iterator[Message]:
    pieces = _OPENING.split(text)[1:]
    for in_brackets, bare, entry in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        if (sender := _SENDER.match(entry)) and not _OPENS_A_QUOTATION.search(sender[1]):
            kind = BOT if sender[1] == "Meta AI" else ""
            yield Message(sender[1], entry[sender.end() :], stamp=in_brackets or bare, kind=kind)
