"""Slack's export: a zip with a JSON file for each channel and day, or one of those files."""

import html
import re
from collections.abc import Iterator, Mapping

from ...core.decoding import decode, parse_json
from .loose_json import objects, text_at
from .messages import Chat, Message, named
from .shortcodes import with_emoji

NAME = "Slack"


def matches(day: object) -> bool:
    return any("ts" in message for message in objects(day))


def _name(profile: object) -> str:
    return text_at(profile, "real_name") or text_at(profile, "display_name") or text_at(profile, "name")


def messages(day: object, users: Mapping[str, str] = {}, room: str = "") -> Iterator[Message]:
    for message in objects(day):
        account = text_at(message, "user")
        if account and message.get("subtype") != "bot_message" and not message.get("bot_id"):
            sender = users.get(account) or _name(message.get("user_profile"))
            yield Message(sender, with_emoji(html.unescape(text_at(message, "text"))), account, room)


def workspace(contents: dict[str, bytes]) -> Chat | None:
    days = [found for name in contents if (found := re.search(r"([^/]*)/?(\d{4}-\d\d-\d\d)\.json$", name))]
    if not days:
        return None
    users = {
        text_at(user, "id"): _name(user.get("profile")) or _name(user)
        for name, data in contents.items()
        if name.rpartition("/")[2] == "users.json"
        for user in objects(parse_json(decode(data)))
    }
    days.sort(key=lambda day: day[2])
    posts = (one for day in days for one in messages(parse_json(decode(contents[day.string])), users, day[1]))
    return Chat(NAME, named(posts))
