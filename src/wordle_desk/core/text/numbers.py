"""Numbers as people type them, and as English writes them."""

import re


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return "1 word" or "2,000 words"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    return f"{number}{ ({1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th')) }"


def whole_number(text: str) -> int | None:
    """Return a number as people type it (1009, 1,009, 1.009, 1 009 or 1'009), or None."""
    if not re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}(?:[,.'’\s][0-9]{3}){1,2}", text.strip()):
        return None
    return int(re.sub("[^0-9]", "", text))


def plain_digits(text: str) -> str:
    """Return the text with its numbers as ours: a phone writes them in its owner's script."""
    return re.sub(r"[^\D0-9]|٬", lambda found: "," if found[0] == "٬" else str(int(found[0])), text)
