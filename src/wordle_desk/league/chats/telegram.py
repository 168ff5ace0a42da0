"""Telegram Desktop's JSON, of one chat or of a whole account."""

from collections.abc import Iterator

from .loose_json import at, objects, text_at
from .markup import quoted_lines
from .messages import FORWARDED, Message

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
            if message.get("type") != "service":
                text = "".join(map(_words, parts if isinstance(parts, list) else [parts]))
                kind = "" if message.get("forwarded_from", sender) == sender else FORWARDED
                account, stamp = text_at(message, "from_id"), text_at(message, "date")
                yield Message(sender, text, account, text_at(chat, "name"), stamp, kind=kind)


def _words(piece: object) -> str:
    if text_at(piece, "type") == "blockquote":
        return f"\n{quoted_lines(text_at(piece, 'text'))}\n"
    return piece if isinstance(piece, str) else text_at(piece, "text")
