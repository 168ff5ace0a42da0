"""The transfer's code. docs/formats.md describes it, and the phone page has the same in rules/transfer.js."""

import json
import re
from base64 import b32decode, b32encode
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple
from zlib import crc32

import msgspec
from msgspec import Meta, Struct

from ..core import challenge
from ..core.hard_mode import HARD, NORMAL, ULTRA
from ..core.names import LONGEST_NAME
from ..core.text import Refusal
from ..daily.pastes import TRANSFER

VERSION, LONGEST = 1, 200_000  # characters
LOSS = 7  # as a score
SURELY_OURS, WEBS, ASSUMED_OURS = "own", "web", "assumed"  # whose word a day had
_STYLES = [(mode, word) for word in (SURELY_OURS, WEBS, ASSUMED_OURS) for mode in (NORMAL, HARD, ULTRA)][:8]
_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Word = Annotated[str, Meta(pattern=r"\A[^\W\d_]{4,11}\Z")]


class Day(NamedTuple):
    """A daily that was finished, and counts for its day."""

    number: int
    score: int
    mode: str = NORMAL
    word: str = SURELY_OURS


class Worded(Struct, array_like=True, frozen=True):
    """The words of one of the latest days, or of an unfinished game."""

    number: Count
    answer: Word
    guesses: Annotated[list[Word], Meta(min_length=1, max_length=6)]
    style: Annotated[int, Meta(ge=0, le=5)]

    @property
    def mode_and_word(self) -> tuple[str, str]:
        return _STYLES[self.style]


def style_of(mode: str, word: str) -> int:
    return _STYLES.index((HARD if (mode, word) == (ULTRA, ASSUMED_OURS) else mode, word))


class Figures(Struct, array_like=True, frozen=True):
    played: Count
    won: Count
    current_streak: Count
    max_streak: Count
    distribution: Annotated[list[Count], Meta(min_length=6, max_length=6)]
    last_day: Count
    is_dated: bool  # else a game that is played here on their last day comes after them


class _Calendar(Struct, array_like=True):
    game: Annotated[str, Meta(pattern=r"\A[a-z-]{1,20}\Z")]
    lang: Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9_-]{0,31}\Z")]
    first: Count
    count: Count
    worded: list[Worded]
    offsets: list[tuple[Count, Annotated[int, Meta(gt=-1440, lt=1440)]]]


class _Header(Struct, array_like=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    figures: Figures | None
    calendars: list[_Calendar]


class Calendar(NamedTuple):
    game: str
    lang: str
    days: Sequence[Day]  # in order
    worded: Sequence[Worded] = ()
    offsets: Sequence[tuple[int, int]] = ()  # minutes ahead of UTC, for the days round a flight over the date line


class Transfer(NamedTuple):
    name: str
    figures: Figures | None
    calendars: Sequence[Calendar]


def write(transfer: Transfer) -> str:
    listed, bits = [], list[str]()
    for game, lang, days, worded, offsets in transfer.calendars:
        by_number, style = {day.number: day for day in days}, 0
        span = range(days[0].number, days[-1].number + 1) if days else range(0)
        listed.append(_Calendar(game, lang, span.start, len(span), list(worded), list(offsets)))
        for day in map(by_number.get, span):
            bits.append(f"{day.score if day else 0:03b}")
            if day:
                style, before = style_of(day.mode, day.word), style
                bits.append("0" if style == before else f"1{style:03b}")
    days_bits = "".join(bits)
    days_bits += "0" * (-len(days_bits) % 8)
    header = msgspec.json.encode(_Header(transfer.name, transfer.figures, listed))
    data = header + b"\n" + int(days_bits or "0", 2).to_bytes(len(days_bits) // 8)
    checksum = crc32(data).to_bytes(4)
    digits = b32encode(checksum + challenge.masked(data, checksum)).decode().rstrip("=")
    if len(digits) > LONGEST:
        raise _too_long()
    return f"games-{VERSION}-{len(digits)}-{digits.translate(str.maketrans(_STANDARD, challenge.DIGITS))}"


def read(message: str) -> Transfer:
    """Return what the last code in a message holds. A chat app may have broken it into lines, or quoted them."""
    *_, start = None, *re.finditer(TRANSFER, message)
    if not start:
        raise damaged()
    if int(start[1]) > VERSION:
        raise Refusal("newer_format", "That transfer comes from a newer release. Upgrade this one first")
    if (length := int(start[2])) > LONGEST:
        raise _too_long()
    rest = re.sub("%0A|%20", "", message[start.end() :][: 3 * length + 100].upper())
    digits = re.sub("[^0-9A-Z]", "", rest.translate(challenge.AS_TYPED))[:length]
    if len(digits) < length:
        raise Refusal("bad_code", "That transfer is cut short. Send it again, or as a file")
    try:
        whole = b32decode(
            digits.translate(str.maketrans(challenge.DIGITS + "U", _STANDARD + "?")) + "=" * (-length % 8)
        )
        data = challenge.masked(whole[4:], whole[:4])
        if crc32(data).to_bytes(4) != whole[:4] or int(start[1]) != VERSION:
            raise damaged()
        text, _, packed = data.partition(b"\n")
        header, bits = msgspec.convert(json.loads(text), _Header), iter("".join(f"{byte:08b}" for byte in packed))
        calendars = [
            Calendar(one.game, one.lang, list(_days(one, bits)), one.worded, one.offsets) for one in header.calendars
        ]
    except (ValueError, RecursionError):
        raise damaged() from None
    return Transfer(header.name, header.figures, calendars)


def _days(calendar: _Calendar, bits: Iterator[str]) -> Iterator[Day]:
    def take(count: int) -> int:
        return int("".join(next(bits, "?") for _ in range(count)), 2)

    style = 0
    for number in range(calendar.first, calendar.first + calendar.count):
        if score := take(3):
            style = take(3) if take(1) else style
            yield Day(number, score, *_STYLES[style])


def damaged() -> Refusal:
    return Refusal("bad_code", "That transfer is damaged. Make a new one")


def _too_long() -> Refusal:
    return Refusal("too_large", "That transfer is longer than the limit of {n:,} characters", n=LONGEST)
