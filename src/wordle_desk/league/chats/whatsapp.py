"""WhatsApp's text export, from Android or iOS."""

import re
from collections.abc import Iterator

from .messages import Message
from .stamps import STAMP

_OPENING = re.compile(rf"^[ \u200e\u200f]{{0,4}}(?:\[[\u200e\u200f]?(?:{STAMP})\]|(?:{STAMP})\s[-–])\s", re.M)
_SENDER = re.compile(r"([^\n]{1,200}?)(?::\s|：)")

NAME = "WhatsApp"


def matches(text: str) -> bool:
    return bool(_OPENING.search(text, 0, 5000))


def messages(text: str) -> Iterator[Message]:
    for entry in _OPENING.split(text)[1:]:
        sender = _SENDER.match(entry)
        # A notice has no sender, though it may quote a colon: Ana created group "Family: words".
        if sender and sum(map(sender[1].count, '"“”„')) % 2 == 0:
            yield Message(sender[1], entry[sender.end() :])
