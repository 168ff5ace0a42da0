"""Chat exports, as their apps write them, turned into messages. A format is a module, and is detected."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, BinaryIO, Protocol

from ...core.text import Refusal, quoted
from ...decoding import MEGABYTE, decode, encoding_of, looks_like_json, parse_json, read_limited, remarks_on
from ..model import clean_name
from . import (
    copied,
    discord,
    discord_app,
    discord_csv,
    discord_html,
    discord_text,
    imessage,
    slack,
    telegram,
    telegram_html,
    whatsapp,
)
from .messages import PASTE, Chat, Message, not_a_chat
from .shortcodes import with_emoji
from .zips import MOST_FILES, SUFFIXES, unpacked

__all__ = ["LARGEST", "MOST_FILES", "PASTE", "SUFFIXES", "Chat", "Message", "parse", "read", "read_all"]

LARGEST = 256 * MEGABYTE


class Format(Protocol):
    NAME: str

    def matches(self, content: Any, /) -> bool: ...

    def messages(self, content: Any, /) -> Iterable[Message]: ...


_JSON_FORMATS: tuple[Format, ...] = (slack, discord, telegram)
_TEXT_FORMATS: tuple[Format, ...] = (
    discord_html,
    telegram_html,
    discord_csv,
    discord_text,
    imessage,
    whatsapp,
    copied,
    discord_app,
)


def read(file: BinaryIO, room: str | None = None) -> Chat:
    """Return the messages in an export, or only those of one of its chats or channels."""
    source = file
    if not file.seekable():
        file = io.BytesIO(read_limited(file, LARGEST))
    is_zip = file.read(4) == b"PK\x03\x04"
    file.seek(0)
    if is_zip:
        return read_all(unpacked(file, LARGEST), room)
    text, encoding = _decoded(read_limited(file, LARGEST), source)
    return _in_room(parse(text), room)._replace(remarks=remarks_on(encoding))


def _decoded(data: bytes, source: BinaryIO | None = None) -> tuple[str, str]:
    return decode(data, encoding := encoding_of(data, source)), encoding


def read_all(contents: Mapping[str, bytes], room: str | None = None, has_attachments: bool = True) -> Chat:
    """The same for several files, by name. The largest that is a chat says which app's they are."""
    if chat := slack.workspace(contents):
        return _in_room(chat, room)
    encodings: dict[str, str] = {}
    found = dict(_formats_of(contents, has_attachments, encodings))
    if not found:
        raise not_a_chat()
    largest = max(found, key=lambda name: len(contents[name]))
    format, names = found[largest][0], sorted(found, key=_in_number_order)
    if not has_attachments and len({one.NAME for one, _ in found.values()}) > 1:
        raise Refusal("bad_file", "Those files are from different apps: add each app's by themselves")
    if has_attachments:  # WhatsApp writes one file, so any other in its zip is something that was sent
        names = [largest] if format is whatsapp else [name for name in names if found[name][0] is format]
    messages = (
        one._replace(room=one.room or name.rpartition("/")[2].rpartition(".")[0])
        for name in names
        for one in found[name][0].messages(found[name][1])
    )
    remarks = [remark for one in sorted({encodings[name] for name in names}) for remark in remarks_on(one)]
    return _in_room(Chat.of(format.NAME, messages), room)._replace(remarks=remarks)


def parse(text: str) -> Chat:
    format, content = _format_of(text)
    return Chat.of(format.NAME, format.messages(content)) if format else Chat(PASTE, [Message("", with_emoji(text))])


def _format_of(text: str) -> tuple[Format | None, Any]:
    is_json = looks_like_json(text)
    content, formats = (parse_json(text), _JSON_FORMATS) if is_json else (text, _TEXT_FORMATS)
    format = next((format for format in formats if format.matches(content)), None)
    if is_json and not format:
        raise not_a_chat()
    return format, content


def _formats_of(
    contents: Mapping[str, bytes], may_skip: bool, encodings: dict[str, str]
) -> Iterator[tuple[str, tuple[Format, Any]]]:
    for name, data in contents.items():
        try:
            text, encodings[name] = _decoded(data)
            format, content = _format_of(text)
            if not format:
                raise not_a_chat()
            yield name, (format, content)
        except Refusal as refusal:
            if not may_skip:
                raise Refusal(refusal.code, "{path}: {reason}", path=quoted(name, 200), reason=refusal.phrase) from None


def _in_number_order(name: str) -> str:
    """messages.html, messages2.html, messages10.html"""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(9), name.rpartition(".")[0])


def _in_room(chat: Chat, room: str | None) -> Chat:
    if room is None:
        return chat
    wanted = room.lstrip("#").casefold()
    messages, others = ([one for one in part if one.room.casefold() == wanted] for part in (chat.messages, chat.others))
    if not messages and not others:
        rooms = ", ".join(sorted({clean_name(message.room) for message in chat.messages if message.room})[:20])
        raise Refusal(
            "bad_file", "It holds no chat named {room}. It has: {known}", room=quoted(room), known=rooms or "only one"
        )
    return Chat(chat.source, messages, others)
