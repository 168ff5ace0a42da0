"""DiscordChatExporter's JSON."""

from collections.abc import Iterator

from . import discord_app
from .loose_json import at, objects, text_at
from .messages import BOT, FORWARDED, Message

NAME = "Discord"


def matches(channel: object) -> bool:
    listed = at(channel, "messages")
    return isinstance(listed, list) and bool(at(channel, "guild") or any("author" in one for one in objects(listed)))


def _person(user: object) -> Message:
    handle = text_at(user, "name") + f"#{text_at(user, 'discriminator')}".rstrip("#").removesuffix("#0000")
    return Message(text_at(user, "nickname") or text_at(user, "name"), "", text_at(user, "id"), handle=handle)


def messages(channel: object) -> Iterator[Message]:
    room = text_at(channel, "channel", "name")
    for message in objects(at(channel, "messages")):
        post = _person(message.get("author"))._replace(room=room, stamp=text_at(message, "timestamp"))
        if forwarded := text_at(message, "forwardedMessage", "content"):
            yield post._replace(text=forwarded, kind=FORWARDED)
        post = post._replace(text=text_at(message, "content"), kind=BOT if at(message, "author", "isBot") else "")
        # The Wordle app's /share posts as the bot, on someone's behalf.
        if post.kind == BOT and text_at(message, "interaction", "name") == "share":
            sharer = _person(at(message, "interaction", "user"))
            post = sharer._replace(room=room, stamp=post.stamp, text=post.text) if sharer.sender else post
        yield from discord_app.read(post, list(map(_person, objects(message.get("mentions")))))
