"""Chat exports, as their apps write them, turned into messages. The format is detected."""

import html
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO, NamedTuple

from ..core.decoding import MEGABYTE, decode, looks_like_json, parse_json, read_limited, too_large
from ..core.text import Refusal, quoted
from .model import clean_name

LARGEST = 256 * MEGABYTE
MOST_FILES = 200_000
PASTE = "share text"

_DATE = r"\d{1,4}[^\w\n]{1,2}(?:\d{1,2}|[^\W\d]{3,10})[^\w\n]{1,2}\d{1,4}|\d{2,4}[年년] ?\d{1,2}[月월] ?\d{1,2}"
_TIME = r"\d{1,2}(?:[:.]|\sh\s)\d{2}(?:[:.]\d{2})?"
_WORDS = r"[^\d\n\[\]]"  # AM, p. m., 오전, a comma
_STAMP = rf"(?:{_DATE}){_WORDS}{{1,20}}{_TIME}{_WORDS}{{0,20}}?|{_TIME}{_WORDS}{{1,12}}(?:{_DATE})"
_WHATSAPP = re.compile(rf"^[ \u200e\u200f]{{0,4}}(?:\[[\u200e\u200f]?(?:{_STAMP})\]|(?:{_STAMP})\s[-–])\s", re.M)
# Messages selected and copied in Telegram's and Discord's desktop apps: a name and a time, on a line of their own.
_COPIED = re.compile(rf"^([^\n]{{1,60}}?)(?:, \[(?:{_STAMP})\]:?| — [^\n]{{0,30}}{_TIME}[^\n\d]{{0,6}})$", re.M)
_SENDER = re.compile(r"([^\n]{1,200}?)(?::\s|：)")
_SHORTCODES = {
    "large_green_square": "🟩", "large_yellow_square": "🟨", "black_large_square": "⬛", "white_large_square": "⬜",
    "large_orange_square": "🟧", "large_blue_square": "🟦", "large_red_square": "🟥", "large_purple_square": "🟪",
    "large_green_circle": "🟢", "large_yellow_circle": "🟡", "large_orange_circle": "🟠",
    "arrow_up_down": "↕", "left_right_arrow": "↔", "tada": "🎉", "bulb": "💡",
}  # fmt: skip
_SHORTCODE = re.compile(f":({'|'.join(_SHORTCODES)}):")


class Message(NamedTuple):
    sender: str  # empty in pasted share text
    text: str
    account: str = ""  # tells apart two people of one name
    room: str = ""  # the chat or channel, where a file holds several


class Chat(NamedTuple):
    source: str
    messages: list[Message]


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
            raise Refusal("bad_file", f"It holds no chat named {quoted(room)}. It has: {rooms or 'only one'}")
    return Chat(chat.source, messages)


def parse(text: str) -> Chat:
    if looks_like_json(text):
        source, messages = _json(parse_json(text))
    elif _WHATSAPP.search(text, 0, 5000):
        source, messages = "WhatsApp", _whatsapp(text)
    elif _COPIED.search(text, 0, 5000):
        pieces = _COPIED.split(_emoji(text))[1:]
        source, messages = "Copied messages", map(Message, pieces[::2], pieces[1::2])
    else:
        return Chat(PASTE, [Message("", _emoji(text))])
    return Chat(source, _named(messages))


def _not_a_chat() -> Refusal:
    return Refusal("bad_file", "That is not a chat export from WhatsApp, Telegram, Slack or DiscordChatExporter")


def _named(messages: Iterable[Message]) -> list[Message]:
    """Give each account one clean name: its latest, numbered if someone else has it too."""
    messages = list(messages)
    latest = {message.account or message.sender: message.sender for message in messages if message.sender}
    names: dict[str, str] = {}
    taken: dict[str, int] = {}
    for account in dict.fromkeys(message.account or message.sender for message in messages):
        name = clean_name(latest.get(account, account))
        taken[name] = taken.get(name, 0) + (account != latest.get(account))
        names[account] = name if taken[name] <= 1 else clean_name(f"{name[:50]} ({taken[name]})")
    return [message._replace(sender=names[message.account or message.sender]) for message in messages]


def _emoji(text: str) -> str:
    return _SHORTCODE.sub(lambda code: _SHORTCODES[code[1]], text)


def _whatsapp(text: str) -> Iterator[Message]:
    for entry in _WHATSAPP.split(text)[1:]:
        sender = _SENDER.match(entry)
        # A notice has no sender, though it may quote a colon: Ana created group "Family: words".
        if sender and sum(map(sender[1].count, '"“”„')) % 2 == 0:
            yield Message(sender[1], entry[sender.end() :])


def _text(record: object, *path: str) -> str:
    """Return the text at this path into JSON, or "" where the export has something else."""
    value = _at(record, *path)
    return value if isinstance(value, str) else ""


def _at(record: object, *path: str) -> Any:
    for key in path:
        record = record.get(key) if isinstance(record, dict) else None
    return record


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _json(value: object) -> tuple[str, Iterable[Message]]:
    if any("ts" in message for message in _objects(value)):
        return "Slack", _slack(value, {})
    if isinstance(_at(value, "messages"), list):
        if _at(value, "guild") or any("author" in message for message in _objects(_at(value, "messages"))):
            return "Discord", _discord(value)
        if _at(value, "type") or any("from" in message for message in _objects(_at(value, "messages"))):
            return "Telegram", _telegram([value])
    if chats := _objects(_at(value, "chats", "list")) + _objects(_at(value, "left_chats", "list")):
        return "Telegram", _telegram(chats)
    raise _not_a_chat()


def _telegram(chats: Iterable[object]) -> Iterator[Message]:
    for chat in chats:
        for message in _objects(_at(chat, "messages")):
            sender, parts = _text(message, "from"), message.get("text")
            # A forwarded result is not the forwarder's.
            if message.get("type") != "service" and message.get("forwarded_from", sender) == sender:
                pieces = parts if isinstance(parts, list) else [parts]
                text = "".join(piece if isinstance(piece, str) else _text(piece, "text") for piece in pieces)
                yield Message(sender, text, _text(message, "from_id"), _text(chat, "name"))


def _discord(channel: object) -> Iterator[Message]:
    for message in _objects(_at(channel, "messages")):
        if not _at(message, "author", "isBot"):
            sender = _text(message, "author", "nickname") or _text(message, "author", "name")
            text, room = _text(message, "content"), _text(channel, "channel", "name")
            yield Message(sender, text, _text(message, "author", "id"), room)


def _slack_name(profile: object) -> str:
    return _text(profile, "real_name") or _text(profile, "display_name") or _text(profile, "name")


def _slack(day: object, users: dict[str, str], room: str = "") -> Iterator[Message]:
    for message in _objects(day):
        account = _text(message, "user")
        if account and message.get("subtype") != "bot_message" and not message.get("bot_id"):
            sender = users.get(account) or _slack_name(message.get("user_profile"))
            yield Message(sender, _emoji(html.unescape(_text(message, "text"))), account, room)


def _zip(file: BinaryIO) -> Chat:
    try:
        with zipfile.ZipFile(file) as archive:
            members = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith((".txt", ".json")) and "__MACOSX" not in member.filename
            ]
            # No member is unpacked past the size that it declares.
            if sum(member.file_size for member in members) > LARGEST:
                raise too_large(LARGEST)
            if len(members) > MOST_FILES:
                raise Refusal("too_large", f"That zip holds more than {MOST_FILES:,} text files")
            if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
                raise Refusal("bad_file", "That zip is packed in a way that no chat app uses: unpack it first")
            contents = {}
            for member in members:
                with archive.open(member) as packed:
                    contents[member.filename] = packed.read(member.file_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise Refusal("bad_file", f"That zip is damaged or has a password ({quoted(error, 80)})") from None
    return _slack_zip(contents) or _chat_among(contents.values())


def _slack_zip(contents: dict[str, bytes]) -> Chat | None:
    days = [found for name in contents if (found := re.search(r"([^/]*)/?(\d{4}-\d\d-\d\d)\.json$", name))]
    if not days:
        return None
    users = {
        _text(user, "id"): _slack_name(user.get("profile")) or _slack_name(user)
        for name, data in contents.items()
        if name.rpartition("/")[2] == "users.json"
        for user in _objects(parse_json(decode(data)))
    }
    days.sort(key=lambda day: day[2])
    messages = (one for day in days for one in _slack(parse_json(decode(contents[day.string])), users, day[1]))
    return Chat("Slack", _named(messages))


def _chat_among(contents: Iterable[bytes]) -> Chat:
    """Return the largest file that is a chat: the others are attachments."""
    for data in sorted(contents, key=len, reverse=True):
        try:
            if (chat := parse(decode(data))).source != PASTE:
                return chat
        except Refusal:
            continue
    raise _not_a_chat()
