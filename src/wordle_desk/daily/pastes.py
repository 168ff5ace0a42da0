"""What a text that is pasted into the app means."""

import re
from contextlib import suppress
from enum import Enum, auto

from ..core import challenge
from ..core.text import Refusal

_LINK = r"://\S{0,500}#[0-9][0-9A-Z]{4}"
TRANSFER = r"(?i)games-([0-9]{1,4})-([0-9]{1,9})-"  # how its code begins: with its version and its length


class Pasted(Enum):
    CHALLENGE = auto()
    RESULT = auto()  # a friend's share text, a chat, or a spreadsheet's cells
    WORD = auto()


def meaning(text: str) -> Pasted:
    """Return what a text that is pasted on the board is.

    A practice game's share text has both a result and a code. On the board, it opens the puzzle.
    """
    if "--challenge" in text or is_an_invitation(text) or (" challenge " in text[:40] and re.search(_LINK, text)):
        return Pasted.CHALLENGE
    is_equation = "=" in text[:20]
    is_a_result = "🟩" in text or (_has_a_score(text) and " " in text and not is_equation)
    are_cells = "\t" in text and "\n" in text
    return Pasted.RESULT if is_a_result or are_cells else Pasted.WORD


def is_an_invitation(text: str) -> bool:
    """Return whether a text has a code and no result, and so opens its puzzle wherever it is pasted."""
    if _has_a_score(re.sub(r"\S*://\S*", "", text[: challenge.LONGEST_MESSAGE])):
        return False
    # One that is cut short still looks like a code, and is then refused with the reason.
    if re.search(rf"--challenge|\A[0-9][0-9A-Za-z]{{12,}}\Z|{_LINK}", text[-challenge.LONGEST_MESSAGE :]):
        return True
    with suppress(Refusal):
        return bool(challenge.unpacked(text))
    return False


def is_a_transfer(text: str) -> bool:
    return bool(re.search(TRANSFER, text))


def _has_a_score(text: str) -> bool:
    return bool(re.search("[0-9Xx]/[0-9]", text))
