"""The summary that Discord's Wordle app posts each morning: "Here are yesterday's results", then "3/6: @Ines @Otto"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ...core.schedule import day_of
from ...core.text import whole_number
from .messages import BOT, NAMESAKES, NO_SENDER, SUMMARY, UNNAMED, Chat, Message

NAME = "Discord’s Wordle summary"
_OPENING = re.compile(r"Here are yesterday['’]?s results|(?P<all_lost>Nobody got yesterday['’]?s Wordle)", re.I)
_STREAK = re.compile(r"on an? ([\d,]+) day streak")
_SCORE = re.compile(r"^(?::crown:|\W)*([1-6X]/6):[ \t]*(.+)", re.M)
_SUN = re.compile(r"\s*(?:🌞|:sun_with_face:)\s*$")  # it follows the names when all have lost
_ESCAPED = re.compile(r"\\([^\w\s]|_)")
# What Discord and its exporter call anyone whom they can't name.
_NOBODY = re.compile(r"unknown(-user)?|deleted[ _]user[ _]?[0-9a-f]*", re.I)


def matches(text: str) -> bool:
    """Copied alone, it has no date."""
    return bool(_OPENING.search(text, 0, 300))


def messages(text: str) -> Iterator[Message]:
    return read(Message("Wordle", text, kind=BOT))


def read(post: Message, mentioned: Sequence[Message] = ()) -> Iterator[Message]:
    """Yield a message as it is, or if it is the summary, one for each player in it."""
    is_the_apps = post.kind == BOT or post.sender.partition("#")[0].casefold() == "wordle"
    if not is_the_apps or not (opening := _OPENING.search(post.text, 0, 300)):
        yield post._replace(kind=NO_SENDER) if post.sender == "Deleted User" else post  # they all share one account
        return
    lines, counter = _SCORE.findall(post.text), _STREAK.search(post.text, 0, 300)
    streak = whole_number(counter[1]) if counter else None
    if opening["all_lost"]:
        names = _SUN.sub("", post.text[opening.end() :].partition("\n")[0])
        lines, streak = [("X/6", names)] if "@" in names else [], 0
    entries = [(person, score) for score, names in lines for person in _people(names, mentioned)]
    times = Counter(person for person, _ in entries)
    for person, score in entries:
        kind = person.kind or (NAMESAKES if times[person] > 1 else SUMMARY)
        yield person._replace(text=score, room=post.room, stamp=post.stamp, kind=kind, streak=streak)


def _people(names: str, mentioned: Sequence[Message]) -> Iterator[Message]:
    """The app mentions some by their accounts. Others it only names, escaping what would be Markdown."""
    with_an_at = "".join(f"{re.escape(one.sender)}|" for one in mentioned if " @" in one.sender)
    mention = rf"<@!?(\d+)>|(?:^|(?<=\s))@({with_an_at}.+?)(?=\s+<?@\S|\s*$)"
    for id, written in re.findall(mention, names[:5000]) or [("", names.strip())]:
        name = _ESCAPED.sub(r"\1", written)
        known = {one for one in mentioned if (one.account == id if id else {name, written} & {one.sender, one.handle})}
        person = known.pop() if len(known) == 1 else Message(name, "", id)
        is_nobody = _NOBODY.fullmatch(person.sender) and (person.sender == "Deleted User" or not person.account)
        yield Message(person.sender, "", kind=UNNAMED) if is_nobody else person


def about_puzzle(chat: Chat, number: int) -> Chat:
    """Date a summary that was copied alone. The app posts each on the day after its puzzle."""
    return chat._replace(others=[one._replace(stamp=str(day_of(number + 1))) for one in chat.others])
