"""Messages selected and copied in a Mac's Messages: a name and a colon, and each of their messages after a tab."""

import re
from collections.abc import Iterator
from itertools import chain

from ...daily.share_text.remarks import is_a_date
from .entries import Text, entries, pieces_of
from .messages import NO_SENDER, Message

NAME = "Messages"
_OPENING = re.compile(r"^([^\n\t:]{1,60}): *\n(?=\t)", re.M)
_NOBODY = "?"


def matches(text: str) -> bool:
    """Someone's own notes may look the same, with a day where the name would be."""
    return any(not is_a_date(found[1]) for found in _OPENING.finditer(text, 0, 5000))


def messages(text: Text) -> Iterator[Message]:
    for opening, words in entries(_OPENING, chain([f"{_NOBODY}:\n\t"], "\n", pieces_of(text))):
        for one in filter(str.strip, words.split("\n\t")):  # a copy can begin below its first sender's name
            yield Message(opening[1], one.strip(), kind=NO_SENDER if opening[1] == _NOBODY else "")
