"""Cutting a text chat into its messages, without holding all of it at once."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from ...daily.share_text.share_reader import LONGEST_MESSAGE

Text = str | Iterable[str]  # whole, or in pieces
_PIECE = re.compile(r"(?s:.{1,200000}).{0,200000}\n?")
_LONGEST_OPENING = 1000


def pieces_of(text: Text) -> Iterator[str]:
    """Return the text some lines at a time."""
    return (piece[0] for piece in _PIECE.finditer(text)) if isinstance(text, str) else iter(text)


def entries(opening: re.Pattern[str], text: Text) -> Iterator[tuple[re.Match[str], str]]:
    """Yield each message's opening, and what stands between that and the next."""
    opened, words, waiting = None, "", ""
    for piece in chain(filter(None, pieces_of(text)), [""]):
        lines, at = waiting + piece, 0
        end = max(0, len(lines) - _LONGEST_OPENING) if piece else len(lines)  # an opening may go on in the next piece
        end = lines.rfind("\n", 0, end) + 1 or end if piece else end
        for found in opening.finditer(lines):
            if found.start() >= end:
                break
            if opened:
                yield opened, words + lines[at : found.start()]
            opened, words, at = found, "", found.end()
        words += lines[at:end] if len(words) < LONGEST_MESSAGE else ""
        waiting = lines[max(at, end) :]
    if opened:
        yield opened, words
