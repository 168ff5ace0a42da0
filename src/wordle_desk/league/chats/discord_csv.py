"""DiscordChatExporter's CSV, also after a spreadsheet has saved it again."""

import io
import re
from collections.abc import Iterator
from itertools import chain

from ...decoding import table_rows
from .discord_text import by_user_name
from .entries import Text, pieces_of
from .messages import Message

NAME = "Discord"
_HEADING = re.compile(r"^(?=.*\bAuthorID\b)(?=.*\bContent\b)[^,;\t|\n]{1,20}([,;\t|])", re.M | re.I)


def matches(text: str) -> bool:
    return bool(_HEADING.search(text, 0, 1000))


def messages(text: Text) -> Iterator[Message]:
    pieces = pieces_of(text)
    heading = _HEADING.search(start := next(pieces), 0, 1000)
    assert heading
    lines = chain.from_iterable(map(io.StringIO, chain([start[heading.start() :]], pieces)))
    names = next(rows := table_rows(lines, heading[1]))
    records = (dict(zip(map(str.lower, names), row, strict=False)) for row in rows)
    return by_user_name(
        # A spreadsheet rounds an id to 1.2E+17, which two people may share.
        Message(
            "",
            one["content"],
            one["authorid"] if _is_whole(one["authorid"]) else "",
            "",
            one.get("date", ""),
            one["author"],
        )
        for one in records
        if one.keys() >= {"authorid", "author", "content"}
    )


def _is_whole(id: str) -> bool:
    return id.isdecimal() and not (len(id) > 15 and id.endswith("000"))
