"""DiscordChatExporter's CSV, also after a spreadsheet has saved it again."""

import csv
import io
import re
from collections.abc import Iterator

from ...core.text import Refusal
from .discord_text import by_user_name
from .messages import Message

NAME = "Discord"
_HEADING = re.compile(r"^(?=.*\bAuthorID\b)(?=.*\bContent\b)[^,;\t|\n]{1,20}([,;\t|])", re.M | re.I)


def matches(text: str) -> bool:
    return bool(_HEADING.search(text, 0, 1000))


def messages(text: str) -> Iterator[Message]:
    heading = _HEADING.search(text, 0, 1000)
    assert heading
    try:
        names, *rows = csv.reader(io.StringIO(text[heading.start() :]), delimiter=heading[1], skipinitialspace=True)
    except csv.Error as error:
        raise Refusal("bad_file", "It can't be read as a table: {error}", error=error) from None
    records = (dict(zip((name.strip().lower() for name in names), map(str.strip, row), strict=False)) for row in rows)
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
