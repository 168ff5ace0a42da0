"""Chat exports, as their apps write them, turned into messages. A format is a module, and is detected."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, BinaryIO, Protocol

from ...core.text import Refusal, quoted
from ...daily.share_text.shortcodes import with_emoji
from ...decoding import (
    MEGABYTE,
    decode,
    decoded_pieces,
    encoding_of,
    looks_like_json,
    parse_json,
    read_limited,
    remarks_on,
)
from ..model import clean_name
from . import (
    copied,
    discord,
    discord_app,
    discord_csv,
    discord_html,
    discord_text,
    imessage,
    mac_messages,
    messenger,
    slack,
    spreadsheets,
    telegram,
    telegram_html,
    whatsapp,
)
from .messages import PASTE, Chat, Message, Rows, not_a_chat
from .spreadsheets import tables
from .zips import MOST_FILES, SUFFIXES, unpacked

__all__ = ["LARGEST", "MOST_FILES", "PASTE", "SUFFIXES", "Chat", "Message", "parse", "read", "read_all"]

LARGEST = 256 * MEGABYTE
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Format(Protocol):
    NAME: str

    def matches(self, content: Any, /) -> bool: ...

    def messages(self, content: Any, /) -> Iterable[Message]: ...


_JSON_FORMATS: tuple[Format, ...] = (slack, messenger, discord, telegram)
_READ_IN_PIECES: tuple[Format, ...] = (
    discord_html,
    telegram_html,
    discord_csv,
    discord_text,
    imessage,
    whatsapp,
    copied,
    mac_messages,
)
_TEXT_FORMATS: tuple[Format, ...] = (*_READ_IN_PIECES, discord_app)


def read(file: BinaryIO, room: str | None = None, with_talk: bool = True) -> Chat:
    """Return the messages in an export, or only those of one of its chats, channels or sheets.

    Without its talk, a long chat takes far less memory.
    """
    if not file.seekable():
        file = io.BytesIO(read_limited(file, LARGEST))
    kind = file.read(4)
    file.seek(0)
    if kind == _OLD_OFFICE:
        raise Refusal("bad_file", "That is an old workbook, or one with a password: save it as .xlsx or CSV")
    if kind == _ZIP and tables.is_a_workbook(file):
        return _in_room(Chat(spreadsheets.NAME, [], tables=tables.from_workbook(file, LARGEST)), room)
    if kind == _ZIP:
        return read_all(unpacked(file, LARGEST), room, with_talk=with_talk)
    format, content, encoding = _format_in(read_limited(file, LARGEST))
    return _in_room(_chat(format, content, with_talk), room)._replace(
        remarks=remarks_on(encoding), encodings=[encoding]
    )


def read_all(
    contents: Mapping[str, bytes], room: str | None = None, has_attachments: bool = True, with_talk: bool = True
) -> Chat:
    """The same for several files, by name. The largest that is a chat says which app's they are."""
    encodings, sheets = dict[str, str](), list[tuple[str, Rows]]()

    def text_of(name: str) -> str:
        return decode(contents[name], encodings.setdefault(name, encoding_of(contents[name])))

    def finished(chat: Chat, names: Iterable[str]) -> Chat:
        used = sorted({encodings[name] for name in names if name in encodings})
        remarks = [remark for one in used for remark in remarks_on(one)]
        return _in_room(chat, room)._replace(remarks=remarks, encodings=used)

    if chat := slack.workspace(contents, text_of, with_talk):
        return finished(chat, contents)
    found = dict(_formats_of(contents, has_attachments, encodings, sheets))
    if not has_attachments and len({one.NAME for one, _ in found.values()}) + bool(sheets) > 1:
        raise Refusal("bad_file", "Those files are from different apps: add each app's by themselves")
    if not found and sheets:
        return finished(Chat(spreadsheets.NAME, [], tables=sheets), contents)
    if not found:
        raise not_a_chat()
    largest = max(found, key=lambda name: len(contents[name]))
    format = found[largest][0]
    names = sorted(found, key=_in_number_order, reverse=format is messenger)  # whose first file is the newest
    if has_attachments:  # WhatsApp writes one file, so any other in its zip is something that was sent
        names = [largest] if format is whatsapp else [name for name in names if found[name][0] is format]
    messages = (
        one._replace(room=one.room or _stem(name)) for name in names for one in found[name][0].messages(found[name][1])
    )
    return finished(Chat.of(format.NAME, messages, with_talk), names)


def parse(text: str) -> Chat:
    return _chat(*_format_of(text))


def _chat(format: Format | None, content: Any, with_talk: bool = True) -> Chat:
    if format:
        return Chat.of(format.NAME, format.messages(content), with_talk)
    if separator := tables.separator_of(content):
        return Chat(spreadsheets.NAME, [], tables=[("", tables.from_text(content, separator))])
    return Chat(PASTE, [Message("", with_emoji(content))])


def _format_in(data: bytes) -> tuple[Format | None, Any, str]:
    """Return a file's format, its content as that format takes it, and its encoding."""
    pieces = decoded_pieces(data, encoding := encoding_of(data))
    start = next(pieces, "")
    if not looks_like_json(start) and (format := _first_to_match(_TEXT_FORMATS, start)) in _READ_IN_PIECES:
        return format, chain([start], pieces), encoding
    text = decode(data, encoding)
    del data, pieces  # so that the bytes can be freed before the text is parsed
    return *_format_of(text), encoding


def _format_of(text: str) -> tuple[Format | None, Any]:
    if not looks_like_json(text):
        return _first_to_match(_TEXT_FORMATS, text), text
    if not (format := _first_to_match(_JSON_FORMATS, content := parse_json(text))):
        raise not_a_chat()
    return format, content


def _first_to_match(formats: Iterable[Format], content: object) -> Format | None:
    return next((format for format in formats if format.matches(content)), None)


def _formats_of(
    contents: Mapping[str, bytes], may_skip: bool, encodings: dict[str, str], sheets: list[tuple[str, Rows]]
) -> Iterator[tuple[str, tuple[Format, Any]]]:
    for name, data in contents.items():
        try:
            if data.startswith(_ZIP) and tables.is_a_workbook(io.BytesIO(data)):
                sheets += tables.from_workbook(io.BytesIO(data), LARGEST)
                continue
            format, content, encodings[name] = _format_in(data)
            if format:
                yield name, (format, content)
            elif separator := tables.separator_of(content):
                sheets.append((_stem(name), tables.from_text(content, separator)))
            else:
                raise not_a_chat()
        except Refusal as refusal:
            if not may_skip:
                raise Refusal(refusal.code, "{path}: {reason}", path=quoted(name, 200), reason=refusal.phrase) from None


def _stem(name: str) -> str:
    return name.rpartition("/")[2].rpartition(".")[0]


def _in_number_order(name: str) -> str:
    """messages.html, messages2.html, messages10.html"""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(9), name.rpartition(".")[0])


def _in_room(chat: Chat, room: str | None) -> Chat:
    if room is None:
        return chat
    wanted = room.lstrip("#").casefold()
    messages, others = ([one for one in part if one.room.casefold() == wanted] for part in (chat.messages, chat.others))
    sheets = [(name, rows) for name, rows in chat.tables if name.casefold() == wanted]
    if not messages and not others and not sheets:
        names = {*(message.room for message in chat.messages), *(name for name, _ in chat.tables)}
        rooms = ", ".join(sorted(map(clean_name, filter(None, names)))[:20])
        raise Refusal(
            "bad_file", "It holds no chat named {room}. It has: {known}", room=quoted(room), known=rooms or "only one"
        )
    left_out = {name: count for name, count in chat.left_out.items() if name.casefold() == wanted}
    return Chat(chat.source, messages, others, tables=sheets, left_out=left_out)
