"""Tell how a text lays its words out: with meanings, after labels, in a table, or just one after another."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.language import lower
from ..core.text import Refusal, quoted
from ..decoding import parse_table

WRAPPING = " \t\u00a0\"'“”‘’[]."
ALL = "all"  # as a choice of column
_HEADINGS = frozenset({
    "word", "words", "wordlist", "answer", "answers", "solution", "solutions", "guesses", "term", "lemma",
    "palabra", "palabras", "mot", "mots", "palavra", "palavras", "wort", "wörter", "parola", "beseda", "besede",
})  # fmt: skip
_SEPARATORS = "\t;,|"
_BULLET = re.compile(r"^(?:\d+[.):]\s*|[-*•]\s+)")
_COMMENT = re.compile(r"\s+(?:#|//).*|(?<=[^\W\d])#.*")
_LABEL = re.compile(r"[^\W\d]{1,12}\.? ?#?\d{1,4}\w?")  # Week 1, Unit 3b
_BETWEEN_WORDS = re.compile(rf"[\s{_SEPARATORS}、，]+")
# What stands between a word and its meaning, or between a label and its words.
_DIVIDER = re.compile(r"\s*[:：=]\s*|\s+(?:-{1,2}>?|→)\s+|\s*[–—]\s*|\s*\(")
_SAMPLE = 200  # lines by which the layout is judged

Row = list[str]


class Entries(NamedTuple):
    titles: list[str]
    entries: list[str]
    note: str = ""  # what was taken, where it could have been something else


def mostly(facts: Iterable[bool]) -> bool:
    found = list(facts)
    return 2 * sum(found) > len(found)


def _plain(cell: str) -> str:
    return lower(cell.strip(WRAPPING))


def _is_word(cell: str) -> bool:
    return _plain(cell).isalpha()


def is_heading(cell: str) -> bool:
    """Return whether it names a column of words, as "Word" and "Solution word" do, and "Word count" does not."""
    words = re.split(r"[\s_]+", _plain(cell))
    return len(words) <= 3 and words[-1] in _HEADINGS


def entries_of(text: str, length: int, is_named_a_table: bool, column: str | None) -> Entries:
    lines = [line.strip(" \u00a0") for line in text.split("\n") if line.strip(_SEPARATORS + ' \u00a0"')]
    titles = [line for line in lines if line.startswith(("#", "//", "sep=")) or line.endswith(":")]
    aside = set(titles)
    lines = [_BULLET.sub("", line) for line in lines if line not in aside]
    lines = [line.replace('"', "") if re.match(f'"{_LABEL.pattern}:', line) else line for line in lines]
    lines = [line if '"' in line else _COMMENT.sub("", line) for line in lines]
    separator = max(_SEPARATORS, key=lambda sign: sum(sign in line for line in lines[:_SAMPLE]))
    found = _divided(lines, length, column) or _table(lines, separator, length, is_named_a_table, column)
    if not found and column not in (None, ALL, "1"):
        raise Refusal("bad_file", "It has no columns, so there is no column {column}", column=quoted(column))
    found = found or _runs(lines, separator, length)
    return found._replace(titles=titles + found.titles)


def _halves(line: str) -> tuple[str, str] | None:
    """Return what stands before and after a divider, unless that lies inside a table's cell."""
    head, *rest = _DIVIDER.split(line, 1)
    return (head, rest[0]) if rest and head and not set(head) & set(_SEPARATORS + '"') else None


def _words_in(text: str) -> Row:
    return _BETWEEN_WORDS.split(text.strip(_SEPARATORS + " )"))


def _is_a_run(cells: Sequence[str], length: int) -> bool:
    return all(len(_plain(cell)) == length for cell in cells)


def _divided(lines: list[str], length: int, column: str | None) -> Entries | None:
    """Read "apple: a round fruit", where the word comes first, and "Week 1: apple, bread", where the words follow."""
    halves = {line: pair for line in lines if (pair := _halves(line))}
    if not halves:
        return None
    if (
        len(lines) > 1
        and list(halves) == lines[:1]
        and " " in (head := halves[lines[0]][0])
        and not _LABEL.fullmatch(head)
    ):
        return None  # a title may have a colon too
    labelled = mostly(_lists_words(pair, length) for pair in list(halves.values())[:_SAMPLE])
    if column not in (None, "1", "2", ALL):
        raise Refusal("bad_file", "Its lines have two parts: choose --column 1, 2 or all")
    column = column or ("2" if labelled else "1")

    def taken(line: str) -> str:
        head, rest = halves.get(line, (line, line))
        return {"1": head, "2": rest.removesuffix(")")}.get(column, f"{head}, {rest}" if line in halves else line)

    kept = [taken(line) for line in lines if line in halves or not _LABEL.fullmatch(line)]
    found = _runs(kept, ",", length) if kept else Entries([], [])
    notes = {
        "1": "Read as words with their meanings, which were left out. For what follows the words: --column 2",
        "2": "Read as labels with words after them. For the labels themselves: --column 1",
    }
    return found._replace(note=notes.get(column, ""))


def _lists_words(halves: tuple[str, str], length: int) -> bool:
    """Return whether a line is a label and its words, and not a word and its meaning."""
    head, rest = halves
    words = _words_in(rest)
    fitting = sum(len(_plain(word)) == length for word in words)
    if not _is_word(head):
        return bool(fitting) and (any(map(str.isdigit, head)) or fitting == len(words))
    if len(_plain(head)) != length:
        return fitting == len(words) or (2 * fitting > len(words) and " " not in rest.replace(", ", ","))
    return fitting == len(words) > 1 and "," in rest


def _table(lines: list[str], separator: str, length: int, is_named_a_table: bool, column: str | None) -> Entries | None:
    """Return a table's words, or None if the lines are just runs of words."""
    if not mostly(separator in line for line in lines) or (len(lines) < 2 and not column):
        return None
    rows = parse_table(lines, separator)
    start = _below_the_heading(rows, length, column)
    titles, heading, rows = lines[:start], rows[start - 1] if start else [], rows[start:]
    width = min(50, max(map(len, rows[:_SAMPLE]), default=0))
    columns = [[row[at] for row in rows[:_SAMPLE] if len(row) > at and row[at]] for at in range(width)]

    if column == ALL or (not column and not any(map(is_heading, heading)) and _is_a_grid(heading, columns, length)):
        cells = (
            word for row in rows for cell in row if cell and not _LABEL.fullmatch(cell) for word in _words_in(cell)
        )
        return Entries(titles, list(cells), "Read as a table: every column of words was taken. For one: --column N")
    if column:
        at = _chosen(column, heading, width)
    elif any(map(is_heading, heading)):
        at = next(at for at, cell in enumerate(heading) if is_heading(cell))
    elif not _has_a_column_of_words(columns, len(rows[:_SAMPLE]), is_named_a_table or bool(heading)):
        return None
    else:
        at = max(
            range(width),
            key=lambda at: len({cell for cell in columns[at] if _is_word(cell) and _is_a_run([cell], length)}),
        )
    name = f" ({quoted(heading[at])})" if at < len(heading) else ""
    note = f"Read as a table: only column {at + 1}{name} was taken. For another: --column N, or --column all"
    cells = (row[at] for row in rows if len(row) > at)
    return Entries(titles, [word for cell in cells for word in _in_a_cell(cell, length)], note)


def _in_a_cell(cell: str, length: int) -> Row:
    return words if _is_a_run(words := _words_in(cell), length) else [cell]


def _below_the_heading(rows: list[Row], length: int, column: str | None) -> int:
    """Return the first row under a table's heading, if it has one."""
    for at, row in enumerate(rows[:6]):
        filled = list(filter(None, row))
        is_named = any(map(is_heading, filled)) or (column and lower(column) in map(lower, filled))
        if len(filled) > 1 and (is_named or all(map(_LABEL.fullmatch, filled))):
            return at + 1
    first, below = rows[0], rows[1:_SAMPLE]
    if len(first) < 2 or not below or not all(_is_word(cell.replace(" ", "")) for cell in first if cell):
        return 0
    heads_figures = any(any(map(str.isdigit, cell)) for cell in below[-1])
    heads_words = all(cell[:1].isupper() for cell in first) and any(
        mostly(row[at].islower() for row in below if len(row) > at) for at in range(len(first))
    )
    return int(heads_figures or heads_words)


def _is_a_grid(heading: Row, columns: list[Row], length: int) -> bool:
    """Return whether all the words are wanted: each row or column begins with a label, or all have the one length."""
    if not columns:
        return False
    if heading and all(map(_LABEL.fullmatch, filter(None, heading))):
        return True
    words = [cells for cells in columns if mostly(map(_is_word, cells))]
    if mostly(map(bool, map(_LABEL.fullmatch, columns[0]))):
        return True
    return (
        len(words) > 2
        and _is_a_run([cell for cells in words for cell in cells], length)
        and bool(heading or len(words) < len(columns))
    )


def _has_a_column_of_words(columns: list[Row], height: int, is_surely_a_table: bool) -> bool:
    filled = [cells for cells in columns if 2 * len(cells) > height]
    wordy = [mostly(map(_is_word, cells)) for cells in filled]
    if len(filled) < 2 or not any(wordy):
        return False
    # Nothing but words is a run of them, unless it is known to be a table and is no even grid of words.
    is_even_grid = len(filled) > 2 and len({len(cell) for cells in columns for cell in cells}) == 1
    return not all(wordy) or (is_surely_a_table and not is_even_grid)


def _chosen(column: str, heading: Row, width: int) -> int:
    names = [lower(cell) for cell in heading]
    if lower(column) in names:
        return names.index(lower(column))
    if column.isdecimal() and 1 <= int(column[:9]) <= width:
        return int(column) - 1
    known = ", ".join(filter(None, [f"1 to {width}", *map(quoted, heading[:20]), ALL]))
    raise Refusal("bad_file", "There is no column {column}. Choose from: {known}", column=quoted(column), known=known)


def _runs(lines: list[str], separator: str, length: int) -> Entries:
    """Read words that follow one another, under any title."""
    unlabelled = [line[label.end() :] if (label := _starts_with_a_label(line)) else line for line in lines]
    lines = [line for line in (line.strip(_SEPARATORS + " ") for line in unlabelled) if line]
    rows = list(map(_words_in, lines))

    def is_title(at: int) -> bool:
        row, below = rows[at], rows[at + 1 : at + 50]
        if len(row) == 1:
            return _plain(row[0]) in _HEADINGS
        if _halves(lines[at]):
            return True
        if separator in lines[at] or (_is_a_run(row, length) and lines[at] == lines[at].lower()):
            return False
        unlike_the_rest = mostly(len(other) == 1 for other in below) or separator in lines[at + 1]
        return unlike_the_rest or any(lower(cell) in _HEADINGS | {"list", "week"} for cell in row)

    start = 0
    while start < min(5, len(rows) - 1) and is_title(start):
        start += 1
    one_a_line = mostly(len(row) == 1 for row in rows)
    entries: list[str] = []
    for line, row in zip(lines[start:], rows[start:], strict=True):
        is_phrase = one_a_line and " " in line and separator not in line and not _is_a_run(row, length)
        entries += [line] if is_phrase else row
    return Entries(lines[:start], entries)


def _starts_with_a_label(line: str) -> re.Match[str] | None:
    """As "Week 1" does. In lower case it may be a word and its count."""
    label = _LABEL.match(line)
    return (
        label
        if label and line[0].isupper() and line[label.end() :][:1] in f" {_SEPARATORS}" and not line.isupper()
        else None
    )
