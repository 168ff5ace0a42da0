"""DiscordChatExporter's plain text."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from . import discord_app
from .entries import Text, entries, pieces_of
from .messages import BOT, FORWARDED, Message
from .stamps import STAMP

NAME = "Discord"
_PREAMBLE = re.compile(r"={20,}\s*\nGuild: .*\nChannel: (?:.* / )?(.*)")
_OPENING = re.compile(rf"^\[({STAMP})\] (.+?)(?: \(pinned\))?[ \t]*$", re.M)
_EXTRAS = re.compile(r"^\{(Attachments|Embed|Stickers|Reactions|Forwarded Message)\}[ \t]*$", re.M)


def matches(text: str) -> bool:
    return bool(_PREAMBLE.search(text, 0, 1000))


def messages(text: Text) -> Iterator[Message]:
    pieces = pieces_of(text)
    preamble = _PREAMBLE.search(start := next(pieces, ""), 0, 1000)
    return by_user_name(_posts(chain([start], pieces), preamble[1].strip() if preamble else ""))


def _posts(text: Text, room: str) -> Iterator[Message]:
    for opening, body in entries(_OPENING, text):
        (stamp, handle), (words, *extras) = opening.groups(), _EXTRAS.split(body)
        yield (post := Message(handle, words.strip(), "", room, stamp, handle))
        forwards = (extra for name, extra in zip(extras[::2], extras[1::2], strict=True) if name == "Forwarded Message")
        yield from (post._replace(text=forward, kind=FORWARDED) for forward in forwards)


def by_user_name(posts: Iterable[Message]) -> Iterator[Message]:
    """Where only user names are given, a bot is told by its #number, which people have not had since 2023."""
    waiting, have_people_none = list[Message](), False

    def released() -> Iterator[Message]:
        for post in waiting:
            name, _, number = post.handle.partition("#")
            kind = BOT if number and have_people_none else post.kind
            yield from discord_app.read(post._replace(sender=name, kind=kind))
        waiting.clear()

    for post in posts:
        waiting.append(post)
        if have_people_none := have_people_none or "#" not in post.handle:
            yield from released()
    yield from released()
