"""A challenge code: a whole puzzle in a few letters. The format is in docs/formats.md."""

from zlib import crc32

from .game import CHALLENGE, Puzzle
from .text import Refusal, whole_number
from .variants import VARIANTS

VERSION = "1"
LONGEST = 500
# Crockford's base 32, which has no I, L, O or U.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_TYPED = str.maketrans("OIL", "011", "- \t\r\n.,'\"`")
_DEFAULTS = ("", "wordle", "en", "6")  # fields that are left out, to keep a code short


def _masked(data: bytes, checksum: bytes) -> bytes:
    """Return the data hidden from a casual look, or shown again. It is not encryption."""
    from hashlib import shake_128

    return bytes(a ^ b for a, b in zip(data, shake_128(checksum).digest(len(data)), strict=True))


def encode(puzzle: Puzzle) -> str:
    fields = (" ".join(puzzle.answers), puzzle.variant.name, puzzle.lang, str(puzzle.tries or 0))
    kept = ("" if field == default else field for field, default in zip(fields, _DEFAULTS, strict=True))
    text = ",".join(kept).rstrip(",").encode()
    checksum = crc32(text).to_bytes(4)
    data = checksum + _masked(text, checksum)
    value, digits = int.from_bytes(data), -(-len(data) * 8 // 5)
    return VERSION + "".join(_DIGITS[value >> 5 * place & 31] for place in reversed(range(digits)))


def command(puzzle: Puzzle) -> str:
    return f"wordle --challenge {encode(puzzle)}"


def decode(code: str) -> Puzzle:
    """Return the puzzle in a code, which may come with the command in front of it."""
    mistyped = Refusal("bad_code", "That challenge code is mistyped or cut short")
    code = code[-LONGEST:].rpartition("--challenge")[2].upper().translate(_AS_TYPED)
    if len(code) < 12 or not set(code) <= set(_DIGITS):
        raise mistyped
    if code[0] != VERSION:
        raise Refusal("bad_code", "That challenge code is mistyped, or comes from a newer release")
    value = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(code[1:])))
    try:
        data = value.to_bytes((len(code) - 1) * 5 // 8)
        fields = _masked(data[4:], data[:4]).decode().split(",")
    except (OverflowError, UnicodeDecodeError):
        raise mistyped from None
    words, name, lang, tries = (
        field or default for field, default in zip([*fields, "", "", ""], _DEFAULTS, strict=False)
    )
    if crc32(",".join(fields).encode()).to_bytes(4) != data[:4]:
        raise mistyped
    if name not in VARIANTS:
        raise Refusal("bad_code", "That challenge is for a game from a newer release")
    puzzle = Puzzle(VARIANTS[name], lang, tuple(words.split()), whole_number(tries) or None, CHALLENGE)
    if not puzzle.is_sound() or encode(puzzle) != code:
        raise mistyped
    return puzzle
