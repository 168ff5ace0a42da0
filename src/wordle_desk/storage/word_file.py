"""Find the words in a file as people keep it: lines, a run of words, a table or a JSON array."""

import unicodedata
from collections import Counter, defaultdict
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ..core.language import lower
from ..core.text import Refusal, counted, printable, quoted
from ..decoding import decode, encoding_of, looks_like_json, parse_json, read_limited, remarks_on
from . import files, word_layouts
from .word_layouts import WRAPPING, is_heading, mostly
from .wordlists import LARGEST

# In these scripts signs join a letter to make one shape, which a tile can't hold.
_JOINED_SCRIPTS = {
    "DEVANAGARI", "BENGALI", "GURMUKHI", "GUJARATI", "ORIYA", "TAMIL", "TELUGU", "KANNADA", "MALAYALAM", "SINHALA",
    "THAI", "LAO", "TIBETAN", "MYANMAR", "KHMER",
}  # fmt: skip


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


def read(name: str, length: int, encoding: str | None = None, column: str | None = None) -> WordFile:
    with files.opened(name) as file:
        data, is_a_table = read_limited(file, LARGEST), Path(name).suffix.lower() in (".csv", ".tsv")
        found = parse(data, length, encoding, is_a_table, column, file)
        if not found.words:
            details = found.report()
            if any("letters" in why for why in found.skipped):
                details.append("Choose another with --length.")
            raise Refusal(
                "bad_file", "No word of {n} letters was found. {details}", n=length, details=" ".join(details)
            )
    return found


def parse(
    data: bytes,
    length: int,
    encoding: str | None = None,
    table: bool = False,
    column: str | None = None,
    source: BinaryIO | None = None,
) -> WordFile:
    notes: list[str] = []
    if not encoding:
        try:
            notes = remarks_on(encoding := encoding_of(data, source), "name the encoding with --encoding")
        except Refusal as refusal:
            raise Refusal(refusal.code, "{reason}, or name it with --encoding", reason=refusal.phrase) from None
    text = decode(data, encoding)
    titles: list[str] = []
    if looks_like_json(text):
        entries = _json_entries(text)
    else:
        titles, entries, note = word_layouts.entries_of(text, length, table, column)
        notes += filter(None, [note])
    _require_a_playable_script(entries)

    skipped: dict[str, list[str]] = defaultdict(list, {"a title or comment": titles} if titles else {})
    entries = list(filter(None, (printable(entry).strip(WRAPPING) for entry in entries)))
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
    mostly_lower = mostly(entry == entry.lower() for entry in entries if entry.isalpha())
    return WordFile(list(words), words.keys() - plain if mostly_lower else set(), dict(skipped), notes)


def _require_a_playable_script(entries: list[str]) -> None:
    scripts = Counter(unicodedata.name(entry.strip()[0], "?").split()[0] for entry in entries[:1000] if entry.strip())
    for script, _ in scripts.most_common(1):
        if script in _JOINED_SCRIPTS:
            raise Refusal(
                "bad_file",
                "That is the {script} script, which can't be played: a tile holds one letter, and its signs join",
                script=script.title(),
            )


def _json_entries(text: str) -> list[str]:
    value = parse_json(text)
    if isinstance(value, dict):
        arrays = [inner for inner in value.values() if isinstance(inner, list)]
        if len(arrays) != 1:
            raise Refusal("bad_file", "The JSON should be one array of words")
        value = arrays[0]

    def entry(item: object) -> str:
        if isinstance(item, dict):
            item = next((item[key] for key in item if is_heading(key)), item)
        elif isinstance(item, list) and item:
            item = item[0]
        return item if isinstance(item, str) else f"<{item}>"

    return list(map(entry, value))
