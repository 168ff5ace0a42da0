"""The summary that Discord's Wordle app posts each morning: "Here are yesterday's results", then "3/6: @Ines @Otto"."""

import re
from collections.abc import Iterator, Sequence

from ...core.schedule import day_of
from .messages import BOT, SUMMARY, Chat, Message

NAME = "Discord’s Wordle summary"
_OPENING = re.compile(r"Here are yesterday['’]?s results", re.I)
_SCORE = re.compile(r"^(?::crown:|\W)*([1-6X]/6):[ \t]*(.+)", re.M)
_MENTION = re.compile(r"<@!?(\d+)>|(?:^|(?<=\s))@(.+?)(?=\s+<?@|\s*$)")


def matches(text: str) -> bool:
    """Copied alone, it has no date."""
    return bool(_OPENING.search(text, 0, 300))


def messages(text: str) -> Iterator[Message]:
    return read(Message("Wordle", text, kind=BOT))


def read(post: Message, mentioned: Sequence[Message] = ()) -> Iterator[Message]:
    """Yield a message as it is, or if it is the summary, one for each player in it."""
    is_the_apps = post.kind == BOT or post.sender.partition("#")[0].casefold() == "wordle"
    if not (is_the_apps and _OPENING.search(post.text, 0, 300)):
        yield post
        return
    for score, names in _SCORE.findall(post.text):
        for id, name in _MENTION.findall(names) or [("", names.strip())]:
            people = {one for one in mentioned if (one.account == id if id else name in (one.sender, one.handle))}
            person = people.pop() if len(people) == 1 else Message(name or id, "", id)
            yield person._replace(text=score, room=post.room, stamp=post.stamp, kind=SUMMARY)


def about_puzzle(chat: Chat, number: int) -> Chat:
    """Date a summary that was copied alone. The app posts each on the day after its puzzle."""
    return chat._replace(others=[one._replace(stamp=str(day_of(number + 1))) for one in chat.others])
