"""What every format is read into."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ...core.text import Refusal
from ..model import clean_name

PASTE = "share text"


class Message(NamedTuple):
    sender: str  # empty in pasted share text
    text: str
    account: str = ""  # tells apart two people of one name
    room: str = ""  # the chat or channel, where a file holds several


class Chat(NamedTuple):
    source: str
    messages: list[Message]


def not_a_chat() -> Refusal:
    return Refusal("bad_file", "That is not a chat export from WhatsApp, Telegram, Slack or DiscordChatExporter")


def named(messages: Iterable[Message]) -> list[Message]:
    """Give each account one clean name: its latest, numbered if someone else has it too."""
    messages = list(messages)
    latest = {message.account or message.sender: message.sender for message in messages if message.sender}
    names: dict[str, str] = {}
    taken: Counter[str] = Counter()
    for account in dict.fromkeys(message.account or message.sender for message in messages):
        name = clean_name(latest.get(account, account))
        if account != latest.get(account):  # without an account, one name is one person
            taken[name] += 1
        names[account] = name if taken[name] <= 1 else clean_name(f"{name[:50]} ({taken[name]})")
    return [message._replace(sender=names[message.account or message.sender]) for message in messages]
