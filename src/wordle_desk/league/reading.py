"""From a chat's messages to its results, and whether text with no known format can be one person's."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product

from ..core.text import Phrase, Refusal, quoted
from ..daily.share_text import share_reader
from ..daily.share_text.result import Result, Skipped
from ..daily.share_text.signs import sign_of_a_chat
from .chats import Chat, Message, summary_days
from .chats.messages import BAD_ENTRIES, READ, SUMMARY
from .chats.stamps import Calendar
from .reach import Heard

UNDATED = Phrase("the summary’s date can be read in two ways")
_MONTHS_OFF = 60  # days
_ALL_BEFORE = re.compile(r'^.{1,200}?[:>,\]\t] ?"?(?=Wordle )', re.M)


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


def last_heard(chat: Chat, results: Sequence[Result], today: int) -> Heard:
    """Return how far a chat reaches for each of its senders: by their messages' dates, or else by their puzzles."""
    stamped = [one for part in (chat.messages, chat.others) for one in part if one.stamp]
    calendar, puzzles = Calendar((one.stamp for one in stamped), today), dict[str, int]()
    for result in results:
        puzzles[result.player] = max(result.number, puzzles.get(result.player, 0))
    latest, days = max(puzzles.values(), default=today), dict[str, int]()
    for message in stamped:  # a date that can be read in several ways is near the results
        possible = (day for day in calendar.days(message.stamp) if 0 <= day <= today + 1)
        if (day := min(possible, key=lambda day: abs(day - latest), default=None)) is not None:
            name = message.sender if message.sender in puzzles else ""
            days[name] = max(day, days.get(name, 0))
    return {name: (min(day, today), puzzles.get(name, 0)) for name, day in (puzzles | days).items()}


def require_one_persons(text: str, found: Sequence[Result | Skipped]) -> None:
    """Refuse text that looks like a chat in a format that we don't know: its results would all go to one name."""
    if sign := sign_of_a_chat(text, found):
        raise Refusal(
            "unknown_chat",
            "That looks like a chat, since it has {sign}, but not one that we can read. We read {formats}. "
            "If it is all one person's, say so: --player NAME --one-player",
            sign=sign,
            formats=READ,
        )


_FROM_ANOTHER_CODE_PAGE = re.compile(r"\b[À-ÿ]{3,}\b|[a-z][³¹¼¾¿]|[£¥¼¯][a-z]")


def require_ungarbled(names: Iterable[str], encodings: Sequence[str]) -> None:
    """A stray byte or another country's code page makes José read as JosÃ©, or Иван as Èâàí. Neither is stored."""
    for encoding, name in product((one for one in encodings if not one.startswith("utf")), sorted(names)):
        # The second byte of à reads as a no-break space, which a name has lost by now.
        meant = f"{name} ".replace("Ã ", "Ã\xa0").encode(encoding, "ignore").decode("utf-8", "ignore")
        if not meant.isascii() or _FROM_ANOTHER_CODE_PAGE.search(name):
            raise Refusal(
                "bad_file",
                "A name would be stored garbled, as {name}: the file has a damaged byte, or an encoding that we don't "
                "know. Export it again, or open it in an editor and save it as UTF-8",
                name=quoted(name),
            )
