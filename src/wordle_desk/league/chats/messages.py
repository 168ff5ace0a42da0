"""What every format is read into."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.text import Phrase, Refusal
from ...core.tuples import tuple_ends_with
from ..model import clean_name

PASTE = "share text"
READ = (
    "WhatsApp's export or copied messages, Telegram's HTML or JSON, DiscordChatExporter's HTML, JSON, text or CSV, "
    "messages copied from Discord or Telegram, Slack's export, and imessage-exporter's text"
)
# What a message can be besides its sender's own words. All but the first are also why a result in it is skipped.
SUMMARY = "summary"  # one player's score in Discord's Wordle app's summary of the day before
BOT = Phrase("a bot’s post")
FORWARDED = Phrase("forwarded from someone else")
DELETED = Phrase("in a deleted message")
NAMESAKES = Phrase("the summary names two people alike")


@tuple_ends_with("room")
class Message(NamedTuple):
    sender: str  # empty in pasted share text
    text: str
    account: str = ""  # tells apart two people of one name. With a ~ first, it is only a likely sign
    room: str = ""  # the chat or channel, where a file holds several
    stamp: str = ""  # its date, as the app wrote it
    handle: str = ""  # a unique user name, which some of an app's formats give instead of the account
    kind: str = ""


@tuple_ends_with("messages")
class Chat(NamedTuple):
    source: str
    messages: list[Message]  # people's own words
    others: Sequence[Message] = ()  # those of another kind
    remarks: Sequence[str] = ()  # on how the file was read

    @classmethod
    def of(cls, source: str, messages: Iterable[Message]) -> "Chat":
        every = named(messages)
        return cls(source, [one for one in every if not one.kind], [one for one in every if one.kind])


def not_a_chat() -> Refusal:
    return Refusal("bad_file", "That is not a chat that we can read. We read {formats}", formats=READ)


def named(messages: Iterable[Message]) -> list[Message]:
    """Give each account one clean name: its latest, numbered if someone else has it too."""
    messages = _with_accounts(list(messages))
    latest = {message.account or message.sender: message.sender for message in messages if message.sender}
    names: dict[str, str] = {}
    taken: Counter[str] = Counter()
    for account in dict.fromkeys(message.account or message.sender for message in messages):
        name = clean_name(latest.get(account, account))
        if account != latest.get(account):  # without an account, one name is one person
            taken[name] += 1
        names[account] = name if taken[name] <= 1 else clean_name(f"{name[:50]} ({taken[name]})")
    return [message._replace(sender=names[message.account or message.sender]) for message in messages]


def _with_accounts(messages: list[Message]) -> list[Message]:
    """Fill in the account of someone who is only named, where the rest of the chat leaves no doubt."""
    by_handle = {one.handle: one.account for one in messages if one.handle and one.account}
    messages = [
        one._replace(account=by_handle.get(one.handle, f"@{one.handle}")) if one.handle and not one.account else one
        for one in messages
    ]
    by_name: dict[str, set[str]] = {}
    for name, account in {(one.sender.casefold(), one.account) for one in messages if one.account}:
        by_name.setdefault(name, set()).add(account)

    def completed(message: Message) -> Message:
        accounts = by_name.get(message.sender.casefold(), ())
        if len(accounts) > 1:
            return message._replace(kind=NAMESAKES)
        return message._replace(account=next(iter(accounts), ""))

    return [completed(one) if one.kind == SUMMARY and not one.account else one for one in messages]
