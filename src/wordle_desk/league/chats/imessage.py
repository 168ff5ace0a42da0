"""imessage-exporter's text: a time, a name and the words. A reply is also shown, indented, under what it answers."""

import re
from collections.abc import Iterator

from .messages import DELETED, Message

NAME = "iMessage"
_OPENING = re.compile(r"^( *)([A-Z][a-z]{2} +\d\d?, \d{4}) +\d\d?:\d\d:\d\d\s[AP]M(?: \(.*\))? *\n *(.+)$", re.M)
_WAS_DELETED = "This message was deleted from the conversation!"


def matches(text: str) -> bool:
    return bool(_OPENING.search(text, 0, 5000))


def messages(text: str) -> Iterator[Message]:
    pieces = _OPENING.split(text)[1:]
    for indent, stamp, sender, words in zip(*(pieces[at::4] for at in range(4)), strict=True):
        if not indent:
            yield Message(sender, words.strip(), stamp=stamp, kind=DELETED if _WAS_DELETED in words[:100] else "")
