"""Messages selected and copied in Telegram's and Discord's desktop apps."""

import re
from collections.abc import Iterator

from .messages import Message
from .shortcodes import with_emoji
from .stamps import STAMP, TIME

NAME = "Copied messages"
# A name and a time, on a line of their own.
_OPENING = re.compile(rf"^([^\n]{{1,60}}?)(?:, \[(?:{STAMP})\]:?| — [^\n]{{0,30}}{TIME}[^\n\d]{{0,6}})$", re.M)


def matches(text: str) -> bool:
    return bool(_OPENING.search(text, 0, 5000))


def messages(text: str) -> Iterator[Message]:
    pieces = _OPENING.split(with_emoji(text))[1:]
    return map(Message, pieces[::2], pieces[1::2])
