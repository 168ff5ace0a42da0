"""Find the words in a file as people keep it: lines, a run of words, a table or a JSON array."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .. import files
from ..core import orthography
from ..core.text import Refusal, counted, printable, quoted
from ..decoding import decode, encoding_of, looks_like_json, parse_json, read_limited, remarks_on
from ..words.folders import LARGEST
from . import word_hunspell, word_layouts
from .word_layouts import WRAPPING, is_heading, mostly

# In these scripts signs join a letter to make one shape, which a tile can't hold.
_JOINED_SCRIPTS = {
    "DEVANAGARI", "BENGALI", "GURMUKHI", "GUJARATI", "ORIYA", "TAMIL", "TELUGU", "KANNADA", "MALAYALAM", "SINHALA",
    "THAI", "LAO", "TIBETAN", "MYANMAR", "KHMER",
}  # fmt: skip


_CAVEATS = {
    "HANGUL SYLLABLE": "Korean is written in syllables, so a tile holds a whole syllable, and not a letter.",
    **dict.fromkeys(("ARABIC", "HEBREW"), "Its words are written from the right, but are drawn from the left here."),
}
_RULES_TOLD = {
    orthography.FINAL_FORMS: "A letter's final form counts as that letter.",
    orthography.TURKISH_I: "Read as Turkish: I is the capital of ı, and İ of i.",
    orthography.NO_ACCENTS: "Accents and other marks may be left out.",
}


class WordFile(NamedTuple):
    words: list[str]  # lower case, in the file's order
    capitalised: set[str]  # those that only occur with a capital, if the list is mostly lower case
    skipped: dict[str, list[str]]  # entries, by the reason
    notes: list[str]
    spelling: Sequence[str] = ()  # the rules of `orthography` that it was read by

    def report(self) -> list[str]:
        """Return a line for each reason that entries were skipped."""
        return self.notes + [
            f"Skipped {counted(len(entries), 'entry', 'entries')}: {reason}, such as {quoted(entries[0])}."
            for reason, entries in self.skipped.items()
        ]


def read(
    name: str, length: int, encoding: str | None = None, column: str | None = None, spelling: Sequence[str] = ()
) -> WordFile:
    """`spelling` has the rules that hold whatever the words are."""
    affixes = word_hunspell.affixes_beside(name)
    with files.opened(name) as file:
        data, is_a_table = read_limited(file, LARGEST), Path(name).suffix.lower() in (".csv", ".tsv")
        found = parse(
            data, length, encoding or word_hunspell.encoding_in(affixes), is_a_table, column, spelling, affixes
        )
        if not found.words:
            details = found.report()
            if any("letters" in why for why in found.skipped) and _CAVEATS["HANGUL SYLLABLE"] not in details:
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
    spelling: Sequence[str] = (),
    affixes: bytes = b"",
) -> WordFile:
    notes: list[str] = []
    if not encoding:
        try:
            notes = remarks_on(encoding := encoding_of(data), "name the encoding with --encoding")
        except Refusal as refusal:
            raise Refusal(refusal.code, "{reason}, or name it with --encoding", reason=refusal.phrase) from None
    text = decode(data, encoding)
    titles: list[str] = []
    if looks_like_json(text):
        entries = _json_entries(text)
    elif affixes or word_hunspell.matches(text):
        entries, notes = word_hunspell.stems(text, affixes.decode(encoding, "replace")), [*notes, word_hunspell.NOTE]
    else:
        titles, entries, note = word_layouts.entries_of(text, length, table, column)
        notes += filter(None, [note])
    notes += _caveats(entries)

    skipped: dict[str, list[str]] = defaultdict(list, {"a title or comment": titles} if titles else {})
    entries = list(filter(None, (printable(entry).strip(WRAPPING) for entry in entries)))
    needed = orthography.rules_for(entries)
    rules = tuple(rule for rule in orthography.RULES if rule in (*needed, *spelling))
    language, words, plain = orthography.plain(rules), dict[str, str](), set[str]()
    for entry in entries:
        spelled = language.spell(entry)
        word = orthography.as_tiles(spelled) if language.folds_accents else spelled
        if not word.isalpha():
            is_marked = orthography.as_tiles(word).isalpha()
            skipped["has marks that only --ignore-accents takes" if is_marked else "not a plain word"].append(entry)
        elif len(word) != length:
            skipped[f"not {length} letters long"].append(entry)
        elif (tiles := language.fold(word)) in words:
            skipped["a repeat"].append(entry)
        else:
            words[tiles] = word
        if spelled == entry:
            plain.add(language.fold(word))
    mostly_lower = mostly(entry == entry.lower() for entry in entries if entry.isalpha())
    capitalised = {words[tiles] for tiles in words.keys() - plain} if mostly_lower else set()
    notes += [_RULES_TOLD[rule] for rule in rules]
    return WordFile(list(words.values()), capitalised, dict(skipped), notes, rules)


def _caveats(entries: list[str]) -> list[str]:
    """Return what there is to say of the list's script, or refuse one that can't be played at all."""
    names = [unicodedata.name(entry.strip()[0], "?") for entry in entries[:1000] if entry.strip()]
    for script, _ in Counter(name.split()[0] for name in names).most_common(1):
        if script in _JOINED_SCRIPTS:
            raise Refusal(
                "bad_file",
                "That is the {script} script, which can't be played: a tile holds one letter, and its signs join",
                script=script.title(),
            )
    return [said for start, said in _CAVEATS.items() if mostly(name.startswith(start) for name in names)]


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
