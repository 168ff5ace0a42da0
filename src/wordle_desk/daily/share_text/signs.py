"""The signs that a text in no format that we know is a chat, and not one person's notes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...core.text import Phrase
from . import other_games, share_reader
from .remarks import is_an_exclamation
from .result import Result, Skipped

_TIME = re.compile(r"(?<![\d:])\d{1,2}:\d\d(?!\d)")
_NAME_BEFORE = re.compile(r"\W*([^\W\d][^:>,]{0,40})[:>,]\W*[A-Z]")  # on the heading's own line
_NO_NAMES = re.compile(r".*\d|.*day\b|archive|solved|not solved", re.I)


def sign_of_a_chat(text: str, found: Sequence[Result | Skipped]) -> Phrase | None:
    """Return what shows that a text's results are not all one person's, if anything does."""
    puzzles = [one.key for one in found if isinstance(one, Result)]
    lines = [line[:300].strip() for line in text.strip().split("\n")]
    lines = [line for line in lines if not share_reader.is_the_line_for_our_word(line)]
    headings = [at for at, line in enumerate(lines) if share_reader.is_a_heading(line)]
    if headings and lines[0].lower().startswith(("<?xml", "<!doctype", "<html")):
        return Phrase("markup round its results")
    if len(headings) < 2:
        return None
    if len(set(puzzles)) < len(puzzles):
        return Phrase("several results for one puzzle")
    if any(_TIME.search(line) for line in lines[headings[0] + 1 : headings[-1] + 1]):
        return Phrase("time stamps between its results")
    if _has_names(lines, headings) or lines[0].startswith("<"):
        return Phrase("names between its results")
    return None


def _has_names(lines: list[str], headings: list[int]) -> bool:
    """Bare words are senders if the first result has one too, or if they come again. Remarks only follow results."""
    above = [list(_names(lines, last, heading)) for last, heading in pairwise([-1, *headings])]
    every = Counter(name for names in above for name in set(names))
    are_marked = any(name.endswith(":") or name.startswith("@") for name in every)
    return len(every) > 1 and bool(above[0] or are_marked or sum(n > 1 for n in every.values()) > 1)


def _names(lines: list[str], last: int, heading: int) -> Iterator[str]:
    """Yield what may be a sender's name: before a heading on its line, or on a line since the last result."""
    if (before := _NAME_BEFORE.match(lines[heading])) and "Wordle" not in before[1]:
        names = [f"{before[1]}:"]
    else:
        between = [at for at in range(last + 1, heading) if lines[at] and not other_games.SQUARES.match(lines[at])]
        # A line that hangs on to a result, with a gap under it, is a remark on that result.
        is_a_remark = last >= 0 and between and lines[between[0] - 1] and not lines[between[0] + 1]
        spoken = [lines[at].strip("<>[]*-– ") for at in between[bool(is_a_remark) :]]
        names = [name for name in spoken[-1:] + spoken[:1] * (last >= 0) if _may_be_a_name(name)]
        names += [lines[at] for at in between if lines[at].endswith(":") and _may_be_a_name(lines[at])]
    return (name for name in names if not _NO_NAMES.match(name) and not is_an_exclamation(name.rstrip(":")))


def _may_be_a_name(line: str) -> bool:
    words, is_marked = line.split(), line.endswith(":") or line.startswith("@")
    return 0 < len(words) <= 3 and line[-1] not in ".!?" and (is_marked or all(word[0].isupper() for word in words))
