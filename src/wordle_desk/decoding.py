"""Bytes as people's programs save them, turned into text and JSON."""

import codecs
import json
import re
import unicodedata
from collections.abc import Iterable
from io import SEEK_END
from typing import Any, BinaryIO

from .core.text import Refusal, quoted

DEEPEST = 32
MEGABYTE = 1_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def too_large(limit: int) -> Refusal:
    return Refusal("too_large", "That is larger than the limit of {n} MB", n=limit // MEGABYTE)


def read_limited(file: BinaryIO, limit: int) -> bytes:
    if file.seekable():  # refuse without reading
        start, end = file.tell(), file.seek(0, SEEK_END)
        if end - start > limit:
            raise too_large(limit)
        file.seek(start)
        if end > start:  # a device may not know its size
            return file.read(end - start)
    data = bytearray()
    while piece := file.read(MEGABYTE):  # asking for the whole limit would reserve it
        data += piece
        if len(data) > limit:
            raise too_large(limit)
    return bytes(data)


def encoding_of(data: bytes) -> str:
    """Return the likeliest encoding: by its mark, by its zero bytes, UTF-8 if it is that, else Windows-1252."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 16 and max(even, odd) > 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError as error:
        # UTF-8 that is cut short or has a stray byte is still UTF-8, and is refused as such.
        if data[: error.start].isascii():
            return "cp1252"
    return "utf-8"


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return the text, with plain line ends and no byte-order mark."""
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise Refusal("bad_file", "{encoding} is not an encoding", encoding=quoted(encoding)) from None
    except ValueError:
        raise Refusal("bad_file", "That is not text, or is damaged: save it as UTF-8") from None
    if "\0" in text:
        raise Refusal("bad_file", "That is not a text file")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(```json|\{|\[\s*["{\[\]])', text))


def _number(text: str) -> int | float:
    """Return a JSON number. Some programs write a whole one as 6.0."""
    return int(value) if (value := float(text)).is_integer() else value


def parse_table(lines: Iterable[str], separator: str) -> list[list[str]]:
    """Return each row's cells, without the spaces round them."""
    import csv  # which starting a game does not need

    try:
        return [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=separator, skipinitialspace=True)]
    except csv.Error as error:
        raise Refusal("bad_file", "It can't be read as a table: {error}", error=error) from None


def parse_json(text: str) -> Any:
    """Return the value, with accents composed. Copied from a chat, JSON may be in a Markdown fence."""
    text = unicodedata.normalize("NFC", text).rstrip("` \n")
    if fence := re.match(r"\s*```(json)?", text):
        text = text[fence.end() :]
    if not text.strip():
        raise Refusal("bad_file", "It is empty")
    too_deep = Refusal("bad_file", "That JSON is nested more than {n} deep", n=DEEPEST)
    try:
        value = json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        raise Refusal(
            "bad_file",
            "That is not valid JSON (line {line}, column {column}: {cause})",
            line=error.lineno,
            column=error.colno,
            cause=error.msg,
        ) from None
    except ValueError:
        raise Refusal("bad_file", "That JSON holds a number too long to read") from None
    except RecursionError:
        raise too_deep from None
    level = [value] if isinstance(value, (dict, list)) else []
    for _ in range(DEEPEST):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, (dict, list))
        ]
    if level:
        raise too_deep
    return value
