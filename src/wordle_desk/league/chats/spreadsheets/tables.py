"""A spreadsheet's cells as text, from a workbook, a CSV or TSV file, or a paste."""

import io
import warnings
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import BinaryIO

from ....core.text import Refusal, quoted
from ....core.text.numbers import plain_digits
from ....daily.share_text import share_reader
from ....decoding import parse_table, too_large
from ..messages import Rows
from . import cells

MOST_CELLS = 5_000_000
_SEPARATORS = "\t;,|"
_SAMPLE = 20_000  # characters
_OTHER_WORKBOOKS = {"content.xml", "Index/Document.iwa", "xl/workbook.bin"}


def separator_of(text: str) -> str | None:
    """Return what stands between the cells, if the text is a table of scores."""
    if text.lstrip().startswith("<"):  # markup has commas and semicolons too
        return None
    scored = dict.fromkeys(_SEPARATORS, 0)
    for separator in _SEPARATORS:
        with suppress(Refusal):
            rows = parse_table(io.StringIO(text[:_SAMPLE]), separator)
            has_names = any(cells.is_about(cell, cells.NAME) for row in rows[:5] if row[1:] for cell in row)
            scored[separator] = sum(_is_scored(row, separator == "\t" or has_names) for row in rows)
    # A comma may only be in 1,009 or 3,5, so the others come first.
    return next((one for one in scored if 2 * scored[one] > max(scored.values())), None)


def _is_scored(row: list[str], is_surely_a_row: bool) -> bool:
    """A line of someone's notes may have a comma too, as may a puzzle's number."""
    filled = list(filter(None, row))
    if shared := [cell for cell in filled if share_reader.is_a_heading(cell)]:
        return len(filled) > 1 and (is_surely_a_row or "\n" in shared[0] or any(map(cells.is_date, filled)))
    return len(row) > 1 and any(map(cells.is_plain_score, filled)) and "Wordle" not in row[0].split()[:-1]


def from_text(text: str, separator: str) -> Rows:
    if text.count(separator) > MOST_CELLS:
        raise _too_many()
    return _squared(parse_table(io.StringIO(plain_digits(text)), separator))


def is_a_workbook(file: BinaryIO) -> bool:
    """Return whether a zip is Excel's."""
    with suppress(zipfile.BadZipFile, ValueError, OSError, NotImplementedError), zipfile.ZipFile(file) as archive:
        if _OTHER_WORKBOOKS & set(archive.namelist()):
            raise Refusal("bad_file", "That kind of spreadsheet can't be read here: save it as .xlsx or CSV")
        return "xl/workbook.xml" in archive.namelist()
    return False


def from_workbook(file: BinaryIO, limit: int) -> list[tuple[str, Rows]]:
    """Return the sheets that are on show, with each formula's value as it was last saved."""
    import openpyxl  # slow to import

    with zipfile.ZipFile(file) as archive:  # no member is unpacked past the size that it declares
        if sum(member.file_size for member in archive.infolist()) > limit:
            raise too_large(limit)
        if b"purl.oclc.org/ooxml" in archive.read("xl/workbook.xml"):
            raise Refusal("bad_file", "That workbook is in Strict Open XML: save it as an Excel Workbook, or as CSV")
    tables, room = [], MOST_CELLS
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and charts that it would not save again
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some programs state them wrongly
                    rows = _squared((list(map(_text, row)) for row in sheet.iter_rows(values_only=True)), room)
                    tables.append((sheet.title, rows))
                    room -= sum(map(len, rows))
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise Refusal("bad_file", "That workbook is damaged ({error})", error=quoted(error, 80)) from None
    return tables


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return str(value.date())
    text = "" if value is None else str(value).replace("_x000D_", "")  # openpyxl's spelling of a carriage return
    return plain_digits(text.strip())


def _squared(rows: Iterable[list[str]], most: int = MOST_CELLS) -> Rows:
    """Return the rows that hold anything, all of one width."""
    kept, width, seen = [], 0, 0
    for row in rows:
        seen += len(row) or 1
        if any(row):
            width = max(width, max(at for at, cell in enumerate(row) if cell) + 1)
            kept.append(row[:width])
        if max(seen, width * len(kept)) > most:
            raise _too_many()
    return [row + [""] * (width - len(row)) for row in kept]


def _too_many() -> Refusal:
    return Refusal("too_large", "That spreadsheet has more than {n:,} cells", n=MOST_CELLS)
