"""What every format is read into."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from sys import intern
from typing import NamedTuple

from ...core.text import Phrase, Refusal
from ...daily.share_text.share_reader import may_have_results
from ..model import clean_name
from .stamps import without_time

PASTE = "share text"
READ = (
    "WhatsApp's export or copied messages, Telegram's HTML or JSON, DiscordChatExporter's HTML, JSON, text or CSV, "
    "messages copied from Discord, Telegram or a Mac, Slack's export, Messenger's JSON, imessage-exporter's text, "
    "and spreadsheets of scores"
)
# What a message can be besides its sender's own words. All but the first are also why a result in it is skipped.
SUMMARY = "summary"  # one player's score in Discord's Wordle app's summary of the day before
BOT = Phrase("a bot’s post")
FORWARDED = Phrase("forwarded from someone else")
DELETED = Phrase("in a deleted message")
NO_SENDER = Phrase("its sender has no name")
# These are of one entry, in a summary or a spreadsheet, and not of share text.
NAMESAKES = Phrase("the summary names two people alike")
UNNAMED = Phrase("unnamed in the summary")
NO_SCORE = Phrase("a cell that is not a score")
NO_DAY = Phrase("in a row whose day can’t be read, or is months from its neighbours")
BAD_ENTRIES = (NAMESAKES, UNNAMED, NO_SCORE, NO_DAY)

Rows = list[list[str]]


class Message(NamedTuple):
    sender: str  # empty in pasted share text
    text: str
    account: str = ""  # tells apart two people of one name. With a ~ first, it is only a likely sign
    room: str = ""  # the chat or channel, where a file holds several
    stamp: str = ""  # its date, as the app wrote it
    handle: str = ""  # a unique user name, which some of an app's formats give instead of the account
    kind: str = ""
    streak: int | None = None  # the group's, in a summary


class Chat(NamedTuple):
    source: str
    messages: list[Message]  # people's own words
    others: Sequence[Message] = ()  # those of another kind
    remarks: Sequence[str] = ()  # on how the file was read
    tables: Sequence[tuple[str, Rows]] = ()  # a spreadsheet's, by name, until they have been turned into messages
    left_out: Mapping[str, int] = {}  # how many messages were only talk, by room
    encodings: Sequence[str] = ()  # in which its files were read
    notes: Mapping[str, object] = {}  # how its sheets were read, for the league to remember
    ruled_out: Sequence[str] = ()  # the headings that the user has said are no players
    is_checked: bool = False  # whether it is a sheet in which nobody has several scores for a day

    @classmethod
    def of(cls, source: str, messages: Iterable[Message], with_talk: bool = True) -> "Chat":
        left_out = Counter[str]()
        every = named(messages if with_talk else _without_talk(messages, left_out))
        own, others = [one for one in every if not one.kind], [one for one in every if one.kind]
        return cls(source, own, others, left_out=left_out)


def _without_talk(messages: Iterable[Message], left_out: Counter[str]) -> Iterator[Message]:
    """Keep what may be a result. Of the rest, keep only the signs of who is who and of who spoke on which day."""
    last_kept = dict[str, tuple[str, str, str]]()
    for one in messages:
        stamp, who = intern(without_time(one.stamp)), one.account or one.handle or one.sender
        is_talk = not may_have_results(one.text) and one.kind not in (SUMMARY, *BAD_ENTRIES)
        if is_talk and last_kept.get(who) == (stamp, one.sender, one.room):
            left_out[one.room] += 1
            continue
        last_kept[who] = stamp, one.sender, one.room
        sender, account, room, handle = map(intern, (one.sender, one.account, one.room, one.handle))
        stamp = one.stamp if one.kind else stamp
        yield Message(sender, "" if is_talk else one.text, account, room, stamp, handle, one.kind, one.streak)


def not_a_chat() -> Refusal:
    return Refusal("bad_file", "That is not a chat that we can read. We read {formats}", formats=READ)


def named(messages: Iterable[Message]) -> list[Message]:
    """Give each account one clean name: its latest, numbered if someone else has it too."""
    messages = list(messages)
    _fill_in_accounts(messages)
    latest = {message.account or message.sender: message.sender for message in messages if message.sender}
    names: dict[str, str] = {}
    taken: Counter[str] = Counter()
    for account in dict.fromkeys(message.account or message.sender for message in messages):
        name = clean_name(latest.get(account, account))
        if account != latest.get(account):  # without an account, one name is one person
            taken[name] += 1
        names[account] = name if taken[name] <= 1 else clean_name(f"{name[:50]} ({taken[name]})")
    for at, message in enumerate(messages):  # in place, since a chat may be huge
        if (name := names[message.account or message.sender]) != message.sender:
            messages[at] = message._replace(sender=name)
    return messages


def _fill_in_accounts(messages: list[Message]) -> None:
    """Give an account to someone who is only named, where the rest of the chat leaves no doubt."""
    by_handle = {one.handle: one.account for one in messages if one.handle and one.account}
    by_name: dict[str, set[str]] = {}
    for at, one in enumerate(messages):
        if one.handle and not one.account:
            messages[at] = one = one._replace(account=intern(by_handle.get(one.handle, f"@{one.handle}")))
        if one.account:
            by_name.setdefault(one.sender.casefold(), set()).add(one.account)
    by_name = {handle.casefold(): {account} for handle, account in by_handle.items()} | by_name
    shared = {one.sender for one in messages if one.kind == NAMESAKES}
    for at, one in enumerate(messages):
        if one.kind == SUMMARY and not one.account:
            accounts = by_name.get(one.sender.casefold(), ())
            is_in_doubt = len(accounts) > 1 or one.sender in shared
            messages[at] = (
                one._replace(kind=NAMESAKES) if is_in_doubt else one._replace(account=min(accounts, default=""))
            )
