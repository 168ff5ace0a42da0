"""From a chat's messages to its results, and whether text with no known format can be one person's."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..core.text import Phrase, Refusal
from ..daily.share_text import other_games, share_reader
from ..daily.share_text.remarks import is_an_exclamation
from ..daily.share_text.share_reader import Skipped
from .chats import Chat, Message, summary_days
from .chats.messages import BAD_ENTRIES, READ, SUMMARY
from .chats.stamps import Calendar
from .model import Result

UNDATED = Phrase("the summary’s date can be read in two ways")
_MONTHS_OFF = 60  # days
_TIME = re.compile(r"(?<![\d:])\d{1,2}:\d\d(?!\d)")
_NAME_BEFORE = re.compile(r"\W*([^\W\d][^:>,]{0,40})[:>,]\W*[A-Z]")  # on the heading's own line
_ALL_BEFORE = re.compile(r'^.{1,200}?[:>,\]\t] ?"?(?=Wordle )', re.M)
_NO_NAMES = re.compile(r".*\d|.*day\b|archive|solved|not solved", re.I)


def results_in(
    chat: Chat,
    today: int,
    progress: Callable[[int, int], None],
    ignore_names: bool = False,
    out_of_date: Callable[[Result], None] = lambda result: None,
) -> Iterator[Result | Skipped]:
    """Yield each result, or why it does not count. People's own posts come first, since they have grids.

    `out_of_date` is told of those that were posted months from their puzzle's day.
    """
    calendar = Calendar((one.stamp for part in (chat.messages, chat.others) for one in part), today)

    def days(message: Message) -> Sequence[int]:
        return calendar.days(message.stamp) if message.stamp else [today]

    for done, message in enumerate(chat.messages):
        text = _ALL_BEFORE.sub("", message.text) if ignore_names else message.text
        for one in share_reader.read(message.sender, text, today, partial(days, message)):
            off = (abs(one.number - day) for day in days(message)) if message.stamp and isinstance(one, Result) else ()
            if isinstance(one, Result) and min(off, default=0) > _MONTHS_OFF:
                out_of_date(one)
            yield one
        if done % 1000 == 0:
            progress(done, len(chat.messages))
    puzzles = summary_days.puzzles(chat.others, calendar)
    for message in chat.others:
        if message.kind in BAD_ENTRIES:
            yield Skipped(message.sender, message.text, message.kind)
        elif message.kind != SUMMARY:
            for one in share_reader.read(message.sender, message.text, today, partial(days, message)):
                yield one if isinstance(one, Skipped) else Skipped(one.player, one.heading, message.kind)
        elif (number := puzzles.get((message.room, message.stamp, message.streak))) is not None:
            yield from share_reader.read(message.sender, f"Wordle {number} {message.text}", today)
        else:
            yield Skipped(message.sender, f"{message.stamp} {message.text}", UNDATED)


def require_one_persons(text: str, found: Sequence[Result | Skipped]) -> None:
    """Refuse text that looks like a chat in a format that we don't know: its results would all go to one name."""
    puzzles = [one.key for one in found if isinstance(one, Result)]
    lines = [line[:300].strip() for line in text.strip().split("\n")]
    headings = [at for at, line in enumerate(lines) if share_reader.is_a_heading(line)]
    if len(headings) < 2:
        return
    if len(set(puzzles)) < len(puzzles):
        sign = Phrase("several results for one puzzle")
    elif any(_TIME.search(line) for line in lines[headings[0] + 1 : headings[-1] + 1]):
        sign = Phrase("time stamps between its results")
    elif len(set(_names(lines, headings))) > 1 or lines[0].startswith("<"):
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


def _names(lines: list[str], headings: list[int]) -> Iterator[str]:
    """Yield what may be senders' names: before a heading on its line, or on a line since the last result."""
    for last, heading in zip([-1, *headings], headings, strict=False):
        if (before := _NAME_BEFORE.match(lines[heading])) and "Wordle" not in before[1]:
            names = [before[1]]
        else:
            between = [at for at in range(last + 1, heading) if lines[at] and not other_games.SQUARES.match(lines[at])]
            # A line that hangs on to a result, with a gap under it, is a remark on that result.
            is_a_remark = last >= 0 and between and lines[between[0] - 1] and not lines[between[0] + 1]
            spoken = [lines[at].strip("<>[]*-– ") for at in between[bool(is_a_remark) :]]
            names = [name for name in spoken[-1:] + spoken[:1] * (last >= 0) if _may_be_a_name(name)]
            names += [lines[at] for at in between if lines[at].endswith(":") and _may_be_a_name(lines[at])]
        yield from (name for name in names if not _NO_NAMES.match(name) and not is_an_exclamation(name))


def _may_be_a_name(line: str) -> bool:
    words, is_marked = line.split(), line.endswith(":") or line.startswith("@")
    return 0 < len(words) <= 3 and line[-1] not in ".!?" and (is_marked or all(word[0].isupper() for word in words))
