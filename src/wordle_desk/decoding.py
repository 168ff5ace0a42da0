"""Bytes as people's programs save them, turned into text and JSON."""

import json
import locale
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import SEEK_END, BytesIO, TextIOWrapper
from typing import Any, BinaryIO

from .core.text import Phrase, Refusal, quoted

DEEPEST = 32
MEGABYTE = 1_000_000
_PIECE = 200_000  # characters
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NO_MATCH = 1e-4  # chardet's confidence is below this for a Russian or Greek list in Windows-1252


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
    """Return the encoding: Unicode, Windows-1252 or the system's own."""
    import chardet  # slow to import, and no file that we wrote needs it

    found = chardet.detect(
        data.rstrip(b"\x1a"),  # old programs end a file with Ctrl+Z
        include_encodings=[*_UNICODE, "cp1252", locale.getencoding()],
        max_bytes=len(data) + 1,
        no_match_encoding=None,
        compat_names=False,
    )
    if not found["encoding"] or found["confidence"] < _NO_MATCH:
        raise Refusal("bad_file", "That is not text in an encoding that we know: save it as UTF-8")
    return "utf-8" if found["encoding"] == "ascii" else found["encoding"]


def remarks_on(encoding: str, remedy: str = "save the file as UTF-8") -> list[str]:
    """Return a line for the report if the encoding is not Unicode, since it was then a guess."""
    name = encoding.replace("cp125", "Windows-125")
    remark = Phrase("Read as {encoding}. If letters look wrong, {remedy}.", encoding=name, remedy=remedy)
    return [] if encoding.startswith("utf") else [remark]


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return the text, with plain line ends and no byte-order mark. A file may be cut off inside a character."""
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding, errors="replace")
    except (LookupError, ValueError):
        raise Refusal("bad_file", "{encoding} is not an encoding", encoding=quoted(encoding)) from None
    return _plain(text)


def decoded_pieces(data: bytes, encoding: str) -> Iterator[str]:
    """Yield what `decode` returns, some lines at a time. One emoji makes a whole text four bytes a letter."""
    text = TextIOWrapper(BytesIO(data), encoding, errors="replace")
    while piece := text.read(_PIECE):
        yield _plain(piece + text.readline(_PIECE))


def _plain(text: str) -> str:
    if "\0" in text:
        raise Refusal("bad_file", "That is not a text file")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


@contextmanager
def within_memory() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise Refusal("too_large", "There is not enough memory to read that: give a smaller part at a time") from None


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(```json|\{|\[\s*["{\[\]])', text))


def _number(text: str) -> int | float:
    """Return a JSON number. Some programs write a whole one as 6.0."""
    return int(value) if (value := float(text)).is_integer() else value


def table_rows(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    """Yield each row's cells, without the spaces round them."""
    import csv  # which starting a game does not need

    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            yield [cell.strip() for cell in row]
    except csv.Error as error:
        raise Refusal("bad_file", "It can't be read as a table: {error}", error=error) from None


def parse_table(lines: Iterable[str], separator: str) -> list[list[str]]:
    return list(table_rows(lines, separator))


def parse_json(text: str) -> Any:
    """Return the value, with accents composed. Copied from a chat, JSON may be in a Markdown fence."""
    text = unicodedata.normalize("NFC", text)
    if fence := re.match(r"\s*```(json)?", text):
        text = text[fence.end() :]
    text = text.rstrip("` \n") if "`" in text[-100:] else text  # which would copy it
    if not text or text.isspace():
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
