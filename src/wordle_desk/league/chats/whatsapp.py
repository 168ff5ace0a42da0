"""WhatsApp's text export, from Android or iOS, and messages copied on a phone, whose dates have no year."""

import re
from collections.abc import Iterator

from .entries import Text, entries
from .messages import BOT, Message
from .stamps import STAMP, YEARLESS_STAMP

NAME = "WhatsApp"
_IN_BRACKETS = rf"\[[\u200e\u200f]?({STAMP}|{YEARLESS_STAMP})\]"
_BARE = rf"({STAMP})(?:\s[-–]|:(?= [^\n:]{{1,60}}: ))"  # old exports have a colon, with a name after it
_OPENING = re.compile(rf"^[ \u200e\u200f]{{0,4}}(?:{_IN_BRACKETS}|{_BARE})\s", re.M)
_SENDER = re.compile(r"([^\n]{1,200}?)(?::\s|：)")
# A notice has no sender, though it may quote a colon: Ana created group "Family: words".
_OPENS_A_QUOTATION = re.compile(r'\s["“„«][^"“”»]*$')


def matches(text: str) -> bool:
    """Other apps write a stamp in brackets too, but no colon after the name."""
    first = _OPENING.search(text, 0, 5000)
    return bool(first) and any(_SENDER.match(text, one.end()) for one in _OPENING.finditer(text, 0, 50_000))


def messages(text: Text) -> Iterator[Message]:
    for opening, entry in entries(_OPENING, text):
        if (sender := _SENDER.match(entry)) and not _OPENS_A_QUOTATION.search(sender[1]):
            kind = BOT if sender[1] == "Meta AI" else ""
            yield Message(sender[1], entry[sender.end() :], stamp=opening[1] or opening[2], kind=kind)
