"""Messages selected and copied in Telegram's and Discord's desktop apps."""

import re
from collections.abc import Iterator

from ...daily.share_text.shortcodes import with_emoji
from . import discord_app
from .entries import Text, entries, pieces_of
from .messages import BOT, FORWARDED, Message
from .stamps import STAMP, TIME

NAME = "Copied messages"
# A name and a time, on a line of their own. Discord breaks that line round a bot's tag or a role's icon.
_OPENING = re.compile(
    rf"""^(?P<name>[^\n]{{1,60}}?)
    (?: ,\ \[(?P<telegram>{STAMP})\]:?
      | (?: \s(?P<bot>APP|BOT) | \n(?:Role\ icon[^\n]*|OP) )?
        \n?\ —\ (?P<discord>[^\n]{{0,30}}{TIME}[^\n\d]{{0,6}}) )$""",
    re.M | re.X,
)
# Discord shows what a reply answers on one line, above the reply's own name.
_ANSWERED = re.compile(r"^(@[^\n]{1,60}?)\s+([^\n]*/[^\n]*)\n*\Z", re.M)
_IS_FORWARDED = re.compile(r"\s*(?:\[Forwarded from .*\]|Forwarded)$", re.M)


def matches(text: str) -> bool:
    return bool(_OPENING.search(text, 0, 5000))


def messages(text: Text) -> Iterator[Message]:
    for opening, words in entries(_OPENING, map(with_emoji, pieces_of(text))):
        name, telegram, bot, discord = opening.groups()
        kind = BOT if bot else FORWARDED if _IS_FORWARDED.match(words) else ""
        yield from discord_app.read(Message(name, _ANSWERED.sub(r"> \2", words), stamp=telegram or discord, kind=kind))
