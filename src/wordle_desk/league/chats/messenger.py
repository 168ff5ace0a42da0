"""Messenger's JSON: from Facebook's download of your information, or of a chat that is encrypted end to end."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from .loose_json import at, objects, text_at
from .messages import DELETED, NO_SENDER, Message
from .stamps import day_at

NAME = "Messenger"
_GONE = ("", "Facebook user", "Facebook User")  # what everyone who has closed their account is called


def matches(thread: object) -> bool:
    return any("sender_name" in one or "senderName" in one for one in objects(at(thread, "messages")))


def messages(thread: object) -> Iterator[Message]:
    room = _text(thread, "title", "threadName")
    for message in sorted(objects(at(thread, "messages")), key=_seconds):  # Facebook's has the newest first
        sender = _text(message, "sender_name", "senderName")
        kind = DELETED if message.get("is_unsent") or message.get("isUnsent") else NO_SENDER if sender in _GONE else ""
        yield Message(sender, _text(message, "content", "text"), "", room, day_at(_seconds(message)), kind=kind)


def _seconds(message: dict[str, Any]) -> int:
    milliseconds = message.get("timestamp_ms") or message.get("timestamp")
    return milliseconds // 1000 if isinstance(milliseconds, int) else 0


def _text(record: object, facebooks: str, encrypteds: str) -> str:
    """Facebook's download escapes each byte of UTF-8 as if it were a letter."""
    text = text_at(record, facebooks)
    with suppress(UnicodeError):
        text = text.encode("latin-1").decode()
    return unicodedata.normalize("NFC", text or text_at(record, encrypteds))
