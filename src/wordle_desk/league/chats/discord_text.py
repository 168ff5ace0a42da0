"""DiscordChatExporter's plain text."""

import re
from collections.abc import Iterable, Iterator

from . import discord_app
from .messages import BOT, FORWARDED, Message
from .stamps import STAMP

NAME = "Discord"
_PREAMBLE = re.compile(r"={20,}\s*\nGuild: .*\nChannel: (?:.* / )?(.*)")
_OPENING = re.compile(rf"^\[({STAMP})\] (.+?)(?: \(pinned\))?[ \t]*$", re.M)
_EXTRAS = re.compile(r"^\{(Attachments|Embed|Stickers|Reactions|Forwarded Message)\}[ \t]*$", re.M)


def matches(text: str) -> bool:
    return bool(_PREAMBLE.search(text, 0, 1000))


def messages(text: str) -> Iterator[Message]:
    preamble, pieces = _PREAMBLE.search(text, 0, 1000), _OPENING.split(text)[1:]
    room, posts = preamble[1].strip() if preamble else "", []
    for stamp, handle, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        words, *extras = _EXTRAS.split(body)
        posts.append(post := Message(handle, words.strip(), "", room, stamp, handle))
        forwards = (extra for name, extra in zip(extras[::2], extras[1::2], strict=True) if name == "Forwarded Message")
        posts += [post._replace(text=forward, kind=FORWARDED) for forward in forwards]
    return by_user_name(posts)


def by_user_name(posts: Iterable[Message]) -> Iterator[Message]:
    """Where only user names are given, a bot is told by its #number, which people have not had since 2023."""
    posts = list(posts)
    have_people_none = any("#" not in post.handle for post in posts)
    for post in posts:
        name, _, number = post.handle.partition("#")
        yield from discord_app.read(post._replace(sender=name, kind=BOT if number and have_people_none else post.kind))
