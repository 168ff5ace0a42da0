"""DiscordChatExporter's HTML, which is its default. A group of messages names its author once."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from ...core.schedule import day_of, number_on
from . import discord_app, stamps
from .entries import Text, pieces_of
from .markup import Element, elements
from .messages import BOT, FORWARDED, Message

NAME = "Discord"
_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)  # a message's id counts milliseconds from here, above its 22 lowest bits
# Each square is a picture, and parsing them all as tags would take most of the time.
_EMOJI = re.compile(r"""<img\s[^<>]{0,200}?\balt=["']?([^\x00-\x7f]{1,3})(?=["'\s>])[^<>]{0,2000}>""")


def matches(text: str) -> bool:
    return text.lstrip().startswith("<") and "chatlog__message-group" in text


def messages(text: Text) -> Iterator[Message]:
    for group in elements((_EMOJI.sub(r"\1", piece) for piece in pieces_of(text)), "chatlog__message-group"):
        author = group.first("chatlog__author", "chatlog__author-name")
        kind = BOT if group.first("chatlog__author-tag", "chatlog__bot-tag", "chatlog__bot-label").tag else ""
        id, handle = (author.attributes.get(name, "") for name in ("data-user-id", "title"))
        post = Message(author.text.strip(), "", id, stamp=_stamp(group), handle=handle)
        if kind == BOT and group.first("chatlog__reply-content").text.strip() == "used /share":
            sharer = group.first("chatlog__reply-author")  # for whom the Wordle app posts
            post, kind = (
                Message(sharer.text.strip(), "", stamp=post.stamp, handle=sharer.attributes.get("title", "")),
                "",
            )
        for part in group.all("chatlog__content", "chatlog__forwarded-content"):
            words = (part.first("chatlog__markdown-preserve").text or part.text).strip()
            mentioned = [
                Message(one.text.strip().removeprefix("@"), "", handle=one.attributes.get("title", ""))
                for one in part.all("chatlog__markdown-mention")
            ]
            is_forwarded = part.has("chatlog__forwarded-content")
            yield from discord_app.read(post._replace(text=words, kind=FORWARDED if is_forwarded else kind), mentioned)


def _stamp(group: Element) -> str:
    """The date is in the exporter's locale and zone. The message's id tells its day from its month."""
    written = group.first("chatlog__timestamp").text.strip()
    id = group.first("chatlog__message-container").attributes.get("data-message-id", "")
    if not (id.isascii() and id.isdecimal() and 17 <= len(id) <= 19):
        return written
    in_utc = number_on(_EPOCH + timedelta(milliseconds=int(id) >> 22))
    days = (day for order in stamps.ORDERS for day in stamps.readings(written, in_utc, order))
    day, hour = day_of(next((day for day in days if abs(day - in_utc) <= 1), in_utc)), stamps.hour(written)
    return str(day) if hour is None else f"{day} {hour}:00"
