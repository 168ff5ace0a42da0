"""A challenge code: a whole puzzle in a few letters. The format is in docs/formats.md."""

import re
from collections.abc import Iterator
from itertools import islice
from zlib import crc32

from .game import CHALLENGE, Puzzle
from .text import Refusal, whole_number
from .variants import VARIANTS

VERSION = "1"  # of a code with only a puzzle
WITH_A_SENDER = "2"  # see invitation.py
LONGEST = 1200  # characters
LONGEST_MESSAGE = 20_000
_SHORTEST, _MOST_STARTS = 12, 40
# Crockford's base 32, which has no I, L, O or U.
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
AS_TYPED = str.maketrans("OIL", "011")
_AS_PYTHONS = str.maketrans(DIGITS, "0123456789ABCDEFGHIJKLMNOPQRSTUV")
_DEFAULTS = ("", "wordle", "en", "6")  # fields that are left out, to keep a code short


def mistyped() -> Refusal:
    return Refusal("bad_code", "That challenge code is mistyped or cut short")


def masked(data: bytes, checksum: bytes) -> bytes:
    """Return the data hidden from a casual look, or shown again. It is not encryption."""
    from hashlib import shake_128

    return (int.from_bytes(data) ^ int.from_bytes(shake_128(checksum).digest(len(data)))).to_bytes(len(data))


def packed(version: str, text: str) -> str:
    checksum = crc32(text.encode()).to_bytes(4)
    data = checksum + masked(text.encode(), checksum)
    value, digits = int.from_bytes(data), -(-len(data) * 8 // 5)
    return version + "".join(DIGITS[value >> 5 * place & 31] for place in reversed(range(digits)))


def _text_of(code: str) -> str | None:
    """Return what a code holds, if it is whole."""
    try:
        data = int(code[1:].translate(_AS_PYTHONS), 32).to_bytes((len(code) - 1) * 5 // 8)
        text = masked(data[4:], data[:4]).decode()
    except (OverflowError, ValueError):
        return None
    return text if crc32(text.encode()).to_bytes(4) == data[:4] and packed(code[0], text) == code else None


def _places(message: str) -> Iterator[str]:
    """Yield the rest of the message from each place where a code may begin, the last place first."""
    starts = re.finditer(r"\A|--challenge|#|%23|(?<![0-9A-Z])(?=[12][0-9A-Z]{7})", message, re.I)
    return (message[start.end() :] for start in islice(reversed(list(starts)), _MOST_STARTS))


def unpacked(message: str) -> str:
    """Return the text of the last code in a message.

    A chat app may have broken a code into pieces, and other words may follow it. Its checksum shows where it ends.
    """
    message = message[-LONGEST_MESSAGE:]
    for rest in _places(message):
        code = ""
        for piece in re.findall("[0-9A-Z]+", rest[: 3 * LONGEST].upper().translate(AS_TYPED)):
            if len(code := code + piece) > LONGEST:
                break
            if len(code) >= _SHORTEST and (text := _text_of(code)):
                if code[0] not in (VERSION, WITH_A_SENDER):
                    raise Refusal("bad_code", "That challenge code is mistyped, or comes from a newer release")
                if (code[0] == WITH_A_SENDER) != ("\n" in text):  # the checksum does not cover the version
                    raise mistyped()
                return text
    if max(map(len, re.split("[^0-9A-Za-z]", message))) > LONGEST:
        raise Refusal("bad_code", "That challenge code is too long: the limit is {n:,} characters", n=LONGEST)
    raise mistyped()


def written(puzzle: Puzzle) -> str:
    fields = (" ".join(puzzle.answers), puzzle.variant.name, puzzle.lang, str(puzzle.tries or 0))
    kept = ("" if field == default else field for field, default in zip(fields, _DEFAULTS, strict=True))
    return ",".join(kept).rstrip(",")


def puzzle_in(text: str) -> Puzzle:
    words, name, lang, tries = (
        field or default for field, default in zip([*text.split(","), "", "", ""], _DEFAULTS, strict=False)
    )
    if name not in VARIANTS:
        raise Refusal("bad_code", "That challenge is for a game from a newer release")
    puzzle = Puzzle(VARIANTS[name], lang, tuple(words.split()), whole_number(tries) or None, CHALLENGE)
    if not puzzle.is_sound() or written(puzzle) != text:
        raise mistyped()
    return puzzle


def encode(puzzle: Puzzle) -> str:
    return packed(VERSION, written(puzzle))


def game_id(puzzle: Puzzle) -> str:
    """Return the id of the game in which a puzzle is played as a challenge, which is why it is played once."""
    return f"{CHALLENGE}/{encode(puzzle)}"


def command(puzzle: Puzzle) -> str:
    return f"wordle --challenge {encode(puzzle)}"


def decode(code: str) -> Puzzle:
    """Return the puzzle in a code, which may come inside a message."""
    return puzzle_in(unpacked(code).partition("\n")[0])
