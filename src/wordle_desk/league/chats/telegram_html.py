"""Telegram Desktop's HTML, which is its default. A message that follows its sender's last has no name."""

import re
from collections.abc import Iterator

from .entries import Text
from .markup import elements
from .messages import FORWARDED, Message

NAME = "Telegram"


def matches(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(re.search(r'class="message (?:default|service)', text))


def messages(text: Text) -> Iterator[Message]:
    room, post = "", Message("", "")
    for element in elements(text, "page_header", "message"):
        if element.has("page_header"):
            room = element.first("text").text.strip()
        elif element.has("default"):
            body = element.first("body")
            name, forward = body.first("from_name", "forwarded"), body.first("forwarded")
            if name.has("from_name"):
                sender = re.sub(r"\s+via @\w+$", "", name.text.strip())
                # No account is given, but a picture's colour comes from it, and mostly tells namesakes apart.
                colour = re.search(r"userpic(\d+)", element.first("userpic").attributes.get("class", ""))
                post = Message(sender, "", f"~{sender}/{colour[1]}" if colour else "")
            stamp = body.first("date").attributes.get("title", "").partition(" ")[0].split(".")
            words, kind = body.first("text").text.strip(), FORWARDED if forward.tag else ""
            yield post._replace(text=words, room=room, stamp="-".join(reversed(stamp)), kind=kind)
