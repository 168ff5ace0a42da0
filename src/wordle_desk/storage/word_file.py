"""Find the words in a file as people keep it: lines, a run of words, a table or a JSON array."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..core.decoding import decode, encoding_of, looks_like_json, parse_json, read_limited
from ..core.language import lower
from ..core.text import Refusal, counted, printable, quoted
from . import files
from .wordlists import LARGEST

_HEADINGS = frozenset({
    "word", "words", "wordlist", "answer", "answers", "solution", "solutions", "guesses", "term", "lemma",
    "palabra", "palabras", "mot", "mots", "palavra", "palavras", "wort", "wörter", "parola", "beseda", "besede",
})  # fmt: skip
_SEPARATORS = "\t;,|"
_BULLET = re.compile(r"^(?:\d+[.):]\s*|[-*•]\s+)")
_WRAPPING = " \t\u00a0\"'“”‘’[]."


class WordFile(NamedTuple):
    words: list[str]  # lower case, in the file's order
    capitalised: set[str]  # those that only occur with a capital, if the list is mostly lower case
    skipped: dict[str, list[str]]  # entries, by the reason
    notes: list[str]

    def report(self) -> list[str]:
        """Return a line for each reason that entries were skipped."""
        return self.notes + [
            f"Skipped {counted(len(entries), 'entry', 'entries')}: {reason}, such as {quoted(entries[0])}."
            for reason, entries in self.skipped.items()
        ]


def _mostly(facts: Iterable[bool]) -> bool:
    found = list(facts)
    return 2 * sum(found) > len(found)


def read(name: str, length: int, encoding: str | None = None) -> WordFile:
    with files.opened(name) as file:
        data = read_limited(file, LARGEST)
        found = parse(data, length, encoding, table=Path(name).suffix.lower() in (".csv", ".tsv"))
        if not found.words:
            details = found.report()
            if any("letters" in why for why in found.skipped):
                details.append("Choose another with --length.")
            raise Refusal(
                "bad_file", "No word of {n} letters was found. {details}", n=length, details=" ".join(details)
            )
    return found


def parse(data: bytes, length: int, encoding: str | None = None, table: bool = False) -> WordFile:
    text, notes = decode(data, encoding), []
    if not encoding and encoding_of(data) == "cp1252":
        if _mostly(byte > 127 for byte in data[:4000]):
            raise Refusal("bad_file", "It is neither UTF-8 nor Windows-1252: name its encoding with --encoding")
        notes.append("Read as Windows-1252. If letters look wrong, name the encoding with --encoding.")
    titles, entries = ([], _json_entries(text)) if looks_like_json(text) else _text_entries(text, length, table, notes)

    skipped: dict[str, list[str]] = defaultdict(list, {"a title or comment": titles} if titles else {})
    entries = list(filter(None, (printable(entry).strip(_WRAPPING) for entry in entries)))
    words: dict[str, None] = {}
    plain = set()
    for entry in entries:
        word = lower(entry)
        if not word.isalpha():
            skipped["not a plain word"].append(entry)
        elif len(word) != length:
            skipped[f"not {length} letters long"].append(entry)
        elif word in words:
            skipped["a repeat"].append(entry)
        else:
            words[word] = None
        if word == entry:
            plain.add(word)
    mostly_lower = _mostly(entry == entry.lower() for entry in entries if entry.isalpha())
    return WordFile(list(words), words.keys() - plain if mostly_lower else set(), dict(skipped), notes)


def _json_entries(text: str) -> list[str]:
    value = parse_json(text)
    if isinstance(value, dict):
        arrays = [inner for inner in value.values() if isinstance(inner, list)]
        if len(arrays) != 1:
            raise Refusal("bad_file", "The JSON should be one array of words")
        value = arrays[0]

    def entry(item: object) -> str:
        if isinstance(item, dict):
            item = next((item[key] for key in item if key.lower() in _HEADINGS), item)
        elif isinstance(item, list) and item:
            item = item[0]
        return item if isinstance(item, str) else f"<{item}>"

    return list(map(entry, value))


def _is_word(cell: str) -> bool:
    return lower(cell.strip(_WRAPPING)).isalpha()


def _text_entries(text: str, length: int, table: bool, notes: list[str]) -> tuple[list[str], list[str]]:
    """Return the titles and comments, and the entries."""
    lines = [line.strip(" \u00a0") for line in text.split("\n") if line.strip(_SEPARATORS + ' \u00a0"')]
    titles = [line for line in lines if line.startswith(("#", "//", "sep=")) or line.endswith(":")]
    aside = set(titles)
    lines = [_BULLET.sub("", line) for line in lines if line not in aside]
    separator = max(_SEPARATORS, key=lambda sign: sum(sign in line for line in lines[:200]))
    has_columns = len(lines) > 1 and _mostly(separator in line for line in lines)
    if has_columns and (found := _column(lines, separator, table)):
        notes.append("Read as a table: only one column was taken.")
        return titles + found[0], found[1]

    rows = [re.split(rf"[\s{_SEPARATORS}、，]+", line.strip(_SEPARATORS)) for line in lines]

    def is_run(row: list[str]) -> bool:
        return all(len(lower(cell.strip(_WRAPPING))) == length for cell in row)

    def is_title(at: int) -> bool:
        row, below = rows[at], rows[at + 1 : at + 50]
        if len(row) == 1:
            return lower(row[0].strip(_WRAPPING)) in _HEADINGS
        if separator in lines[at].strip(separator) or (is_run(row) and lines[at] == lines[at].lower()):
            return False
        unlike_the_rest = _mostly(len(other) == 1 for other in below) or separator in lines[at + 1]
        return unlike_the_rest or any(lower(cell) in _HEADINGS | {"list", "week"} for cell in row)

    start = 0
    while start < min(5, len(rows) - 1) and is_title(start):
        start += 1
    one_a_line = _mostly(len(row) == 1 for row in rows)
    entries: list[str] = []
    for line, row in zip(lines[start:], rows[start:], strict=True):
        is_phrase = one_a_line and " " in line and separator not in line and not is_run(row)
        entries += [line] if is_phrase else row
    return titles + lines[:start], entries


def _column(lines: list[str], separator: str, table: bool) -> tuple[list[str], list[str]] | None:
    """Return a table's heading lines and its column of words, or None if the lines are just runs of words."""
    try:
        rows = [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=separator, skipinitialspace=True)]
    except csv.Error as error:
        raise Refusal("bad_file", "It can't be read as a table: {error}", error=error) from None
    for at, row in enumerate(rows[:6]):
        named = [column for column, cell in enumerate(row) if lower(cell) in _HEADINGS]
        if named and sum(map(bool, row)) > 1:
            return lines[: at + 1], [row[named[0]] for row in rows[at + 1 :] if len(row) > named[0]]

    def mostly_words(cells: list[str]) -> bool:
        return _mostly(map(_is_word, cells))

    sample = rows[:200]
    columns = [[row[at] for row in sample if len(row) > at and row[at]] for at in range(min(20, max(map(len, sample))))]
    wordy = [at for at, cells in enumerate(columns) if mostly_words(cells)]
    filled = [cells for cells in columns if 2 * len(cells) > len(sample)]
    one_length = len({len(cell) for cells in columns for cell in cells}) == 1
    if not wordy or len(filled) < 2:
        return None
    # Nothing but words is a run of them, unless the file is named as a table and is no even grid of words.
    is_even_grid = one_length and len(filled) > 2
    if all(map(mostly_words, filled)) and (not table or is_even_grid):
        return None
    has_figures = any(cell[:1].isdigit() for cell in sample[-1])
    start = (
        1 if has_figures and len(rows[0]) > 1 and all(map(_is_word, rows[0])) else 0
    )  # words above figures head them
    return lines[:start], [row[wordy[0]] for row in rows[start:] if len(row) > wordy[0]]
