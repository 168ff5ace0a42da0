"""imessage-exporter's text: a time, a name and the words. A reply is also shown, indented, under what it answers."""

import re
from collections.abc import Iterator

from .entries import Text, entries
from .messages import DELETED, Message

NAME = "iMessage"
_OPENING = re.compile(r"^( *)([A-Z][a-z]{2} +\d\d?, \d{4}) +\d\d?:\d\d:\d\d\s[AP]M(?: \(.*\))? *\n *(.+)$", re.M)
_WAS_DELETED = "This message was deleted from the conversation!"


def matches(text: str) -> bool:
    return bool(_OPENING.search(text, 0, 5000))


def messages(text: Text) -> Iterator[Message]:
    for opening, words in entries(_OPENING, text):
        indent, stamp, sender = opening.groups()
        if not indent:
            yield Message(sender, words.strip(), stamp=stamp, kind=DELETED if _WAS_DELETED in words[:100] else "")
