"""Slack's export: a zip with a JSON file for each channel and day, or one of those files."""

import html
import re
from collections.abc import Callable, Collection, Iterator, Mapping

from ...daily.share_text.shortcodes import with_emoji
from ...decoding import parse_json
from .loose_json import objects, text_at
from .messages import BOT, Chat, Message
from .stamps import day_at

NAME = "Slack"
_USER_LISTS = ("users.json", "org_users.json")  # a workspace's, and an Enterprise organisation's


def matches(day: object) -> bool:
    return any("ts" in message for message in objects(day))


def _name(profile: object) -> str:
    return text_at(profile, "real_name") or text_at(profile, "display_name") or text_at(profile, "name")


def messages(day: object, users: Mapping[str, str] = {}, room: str = "") -> Iterator[Message]:
    for message in objects(day):
        account, text = text_at(message, "user"), with_emoji(html.unescape(text_at(message, "text")))
        if not account or message.get("subtype") == "bot_message" or message.get("bot_id"):
            yield Message(text_at(message, "username"), text, room=room, kind=BOT)
        else:
            yield Message(
                users.get(account) or _name(message.get("user_profile")), text, account, room, _stamp(message)
            )


def _stamp(message: object) -> str:
    seconds = re.match("[0-9]{1,10}", text_at(message, "ts"))
    return day_at(int(seconds[0])) if seconds else ""


def workspace(file_names: Collection[str], text_of: Callable[[str], str], with_talk: bool = True) -> Chat | None:
    days = [found for name in file_names if (found := re.search(r"([^/]*)/?(\d{4}-\d\d-\d\d)\.json$", name))]
    if not days:
        return None
    lists = (parse_json(text_of(name)) for name in file_names if name.rpartition("/")[2] in _USER_LISTS)
    names = ((text_at(user, "id"), _name(user.get("profile")) or _name(user)) for one in lists for user in objects(one))
    users = {id: name for id, name in names if name}
    days.sort(key=lambda day: day[2])
    posts = (one for day in days for one in messages(parse_json(text_of(day.string)), users, day[1]))
    return Chat.of(NAME, posts, with_talk)
