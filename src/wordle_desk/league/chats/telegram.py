"""Telegram Desktop's JSON, of one chat or of a whole account."""

from collections.abc import Iterator

from .loose_json import at, objects, text_at
from .messages import Message

NAME = "Telegram"


def _chats(export: object) -> list[object]:
    listed = at(export, "messages")
    if isinstance(listed, list) and (at(export, "type") or any("from" in message for message in objects(listed))):
        return [export]
    return [*objects(at(export, "chats", "list")), *objects(at(export, "left_chats", "list"))]


def matches(export: object) -> bool:
    return bool(_chats(export))


def messages(export: object) -> Iterator[Message]:
    for chat in _chats(export):
        for message in objects(at(chat, "messages")):
            sender, parts = text_at(message, "from"), message.get("text")
            # A forwarded result is not the forwarder's.
            if message.get("type") != "service" and message.get("forwarded_from", sender) == sender:
                pieces = parts if isinstance(parts, list) else [parts]
                text = "".join(piece if isinstance(piece, str) else text_at(piece, "text") for piece in pieces)
                yield Message(sender, text, text_at(message, "from_id"), text_at(chat, "name"))
