"""From a chat's messages to its results, and whether text with no known format can be one person's."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..core.text import Phrase, Refusal
from . import share_reader
from .chats import Chat, Message
from .chats.messages import NAMESAKES, READ, SUMMARY
from .chats.stamps import Calendar
from .model import Result
from .share_reader import Skipped

UNDATED = Phrase("the summary’s date can be read in two ways")
_TIME = re.compile(r"(?<![\d:])\d{1,2}:\d\d(?!\d)")
_NAME_BEFORE = re.compile(r"\W*([^\W\d][^:>,]{0,40})[:>,]\W*[A-Z]")  # on the heading's own line
_ALL_BEFORE = re.compile(r'^.{1,200}?[:>,\]\t] ?"?(?=Wordle )', re.M)
_NO_NAMES = re.compile(r".*\d|.*day\b|archive|solved|not solved", re.I)


def results_in(
    chat: Chat, today: int, progress: Callable[[int, int], None], ignore_names: bool = False
) -> Iterator[Result | Skipped]:
    """Yield each result, or why it does not count. People's own posts come first, since they have grids."""
    calendar = Calendar((one.stamp for part in (chat.messages, chat.others) for one in part), today)

    def days(message: Message) -> Sequence[int]:
        return calendar.days(message.stamp) if message.stamp else [today]

    for done, message in enumerate(chat.messages):
        text = _ALL_BEFORE.sub("", message.text) if ignore_names else message.text
        yield from share_reader.read(message.sender, text, today, partial(days, message))
        if done % 1000 == 0:
            progress(done, len(chat.messages))
    for message in chat.others:
        if message.kind == NAMESAKES:
            yield Skipped(message.sender, message.text, NAMESAKES)
        elif message.kind != SUMMARY:
            for one in share_reader.read(message.sender, message.text, today, partial(days, message)):
                yield one if isinstance(one, Skipped) else Skipped(one.player, one.heading, message.kind)
        elif len(possible := days(message)) == 1:
            yield from share_reader.read(message.sender, f"Wordle {possible[0] - 1} {message.text}", today)
        else:
            yield Skipped(message.sender, f"{message.stamp} {message.text}", UNDATED)


def require_one_persons(text: str, found: Sequence[Result | Skipped]) -> None:
    """Refuse text that looks like a chat in a format that we don't know: its results would all go to one name."""
    puzzles = [one.key for one in found if isinstance(one, Result)]
    lines = [line[:300].strip() for line in text.split("\n") if line.strip()]
    headings = [at for at, line in enumerate(lines) if share_reader.is_a_heading(line)]
    if len(headings) < 2:
        return
    if len(set(puzzles)) < len(puzzles):
        sign = Phrase("several results for one puzzle")
    elif any(_TIME.search(line) for line in lines[headings[0] + 1 : headings[-1] + 1]):
        sign = Phrase("time stamps between its results")
    elif len(set(filter(None, (_name_of(lines, at) for at in headings)))) > 1 or lines[0].startswith("<"):
        sign = Phrase("names between its results")
    else:
        return
    raise Refusal(
        "unknown_chat",
        "That looks like a chat, since it has {sign}, but not one that we can read. We read {formats}. "
        "If it is all one person's, say so: --player NAME --one-player",
        sign=sign,
        formats=READ,
    )


def _name_of(lines: list[str], heading: int) -> str | None:
    """Return what may be a name before a heading, on its line or the one above."""
    if (before := _NAME_BEFORE.match(lines[heading])) and "Wordle" not in before[1]:
        name = before[1]
    else:
        name = lines[heading - 1].strip("<>[]*-– ") if heading else ""
        words = name.split()
        is_marked = name.endswith(":") or name.startswith("@")
        if not 0 < len(words) <= 3 or name[-1] in ".!?" or not (is_marked or all(word[0].isupper() for word in words)):
            return None
    return None if _NO_NAMES.match(name) else name
