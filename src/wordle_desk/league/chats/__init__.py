"""Chat exports, as their apps write them, turned into messages. A format is a module, and is detected."""

import io
from collections.abc import Iterable
from typing import Any, BinaryIO, Protocol

from ...core.decoding import MEGABYTE, decode, looks_like_json, parse_json, read_limited
from ...core.text import Refusal, quoted
from ..model import clean_name
from . import copied, discord, slack, telegram, whatsapp
from .messages import PASTE, Chat, Message, named, not_a_chat
from .shortcodes import with_emoji
from .zips import MOST_FILES, unpacked

__all__ = ["LARGEST", "MOST_FILES", "PASTE", "Chat", "Message", "parse", "read"]

LARGEST = 256 * MEGABYTE


class Format(Protocol):
    NAME: str

    def matches(self, content: Any, /) -> bool: ...

    def messages(self, content: Any, /) -> Iterable[Message]: ...


_JSON_FORMATS: tuple[Format, ...] = (slack, discord, telegram)
_TEXT_FORMATS: tuple[Format, ...] = (whatsapp, copied)


def read(file: BinaryIO, room: str | None = None) -> Chat:
    """Return the messages in an export, or only those of one of its chats or channels."""
    if not file.seekable():
        file = io.BytesIO(read_limited(file, LARGEST))
    is_zip = file.read(4) == b"PK\x03\x04"
    file.seek(0)
    chat = _zip(file) if is_zip else parse(decode(read_limited(file, LARGEST)))
    messages = chat.messages
    if room is not None:
        messages = [message for message in messages if message.room.casefold() == room.lstrip("#").casefold()]
        if not messages:
            rooms = ", ".join(sorted({clean_name(message.room) for message in chat.messages if message.room})[:20])
            raise Refusal(
                "bad_file",
                "It holds no chat named {room}. It has: {known}",
                room=quoted(room),
                known=rooms or "only one",
            )
    return Chat(chat.source, messages)


def parse(text: str) -> Chat:
    is_json = looks_like_json(text)
    content, formats = (parse_json(text), _JSON_FORMATS) if is_json else (text, _TEXT_FORMATS)
    for format in formats:
        if format.matches(content):
            return Chat(format.NAME, named(format.messages(content)))
    if is_json:
        raise not_a_chat()
    return Chat(PASTE, [Message("", with_emoji(text))])


def _zip(file: BinaryIO) -> Chat:
    contents = unpacked(file, LARGEST)
    return slack.workspace(contents) or _chat_among(contents.values())


def _chat_among(contents: Iterable[bytes]) -> Chat:
    """Return the largest file that is a chat: the others are attachments."""
    for data in sorted(contents, key=len, reverse=True):
        try:
            if (chat := parse(decode(data))).source != PASTE:
                return chat
        except Refusal:
            continue
    raise not_a_chat()
