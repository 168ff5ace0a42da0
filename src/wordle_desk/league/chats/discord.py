"""DiscordChatExporter's JSON."""

from collections.abc import Iterator

from .loose_json import at, objects, text_at
from .messages import Message

NAME = "Discord"


def matches(channel: object) -> bool:
    listed = at(channel, "messages")
    return isinstance(listed, list) and bool(at(channel, "guild") or any("author" in one for one in objects(listed)))


def messages(channel: object) -> Iterator[Message]:
    for message in objects(at(channel, "messages")):
        if not at(message, "author", "isBot"):
            sender = text_at(message, "author", "nickname") or text_at(message, "author", "name")
            text, room = text_at(message, "content"), text_at(channel, "channel", "name")
            yield Message(sender, text, text_at(message, "author", "id"), room)
