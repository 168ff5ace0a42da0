"""The user's own word lists, kept as language folders."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .. import files
from .. import words as wordlists
from ..core import orthography
from ..core.language import LENGTHS, Language, is_language_code, lower
from ..core.text import Refusal, quoted
from ..store.home import Home, Memory

MOST_LETTERS = 120
_SPELLING = ("same_letters", "capitals", "folds_accents", "shows_accents")
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# Windows can't make a folder of the first names, and the others mean something else in a share text or setting.
_RESERVED = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}
_RESERVED |= {"archive", "practice", "challenge", "auto"}
_LATER_BUILT_IN = re.compile(r"[a-z]{2}-[a-z]{2}")  # such as nl-nl, so that a new language takes nobody's name


class OwnList(NamedTuple):
    name: str
    answers: list[str]
    guesses: list[str]  # accepted as well
    start: int | None = None  # if set, the answers are played in order from this puzzle number
    spelling: Sequence[str] = ()  # of `orthography.RULES`

    def __repr__(self) -> str:
        return f"<OwnList {self.name}: {len(self.answers)} answers>"

    def check(self) -> None:
        check_name(self.name)
        words = self.answers + self.guesses
        lengths = set(map(len, words))
        if not self.answers or len(lengths) != 1 or lengths.pop() not in LENGTHS:
            raise Refusal("bad_file", "The list {name} needs answers, all of one length from 4 to 11", name=self.name)
        if not all(word.isalpha() and word == lower(word) for word in words):
            raise Refusal("bad_file", "The list {name} holds something that is not a lower-case word", name=self.name)
        if not set(self.spelling) <= set(orthography.RULES):
            raise Refusal("bad_file", "The list {name} has a rule of spelling that we don't know", name=self.name)
        if len(set(orthography.plain(self.spelling).fold("".join(words)))) > MOST_LETTERS:
            raise Refusal(
                "bad_file", "The list {name} needs a keyboard of more than {n} letters", name=self.name, n=MOST_LETTERS
            )


def check_name(name: str) -> None:
    if not is_language_code(name):
        raise Refusal(
            "bad_name",
            "{name} can't name a list: use up to 32 of a to z, digits, - and _, beginning with a letter",
            name=quoted(name),
        )
    if wordlists.is_built_in(name) or name in _RESERVED or _LATER_BUILT_IN.fullmatch(name):
        raise Refusal("bad_name", "{name} is a built-in language or a reserved name: choose another", name=quoted(name))


def keyboard(words: list[str]) -> list[str]:
    """Return QWERTY if the words are written in Latin letters, then their other letters in order."""
    letters = "".join(words)
    rows = list(_QWERTY) if 2 * sum(map(str.isascii, letters)) > len(letters) else []
    others = "".join(sorted(set(letters) - set("".join(rows))))
    if rows and len(others) <= 6:  # as on European keyboards, at the rows' right ends
        return [row + others[at::3] for at, row in enumerate(rows)]
    width = max(12, -(-len(others) // 6))
    return rows + [others[at : at + width] for at in range(0, len(others), width)]


def removed(name: str, words: list[str], home: Home) -> Language:
    """Return a language with no words, for the games that were played in a list that is gone."""
    length = len(words[-1])
    return Language(name, name, keyboard(words), [length], length, folder=str((home.own_lists or Path()) / name))


def _load(name: str, home: Home) -> OwnList:
    language = wordlists.language(name, home)
    answers, guesses = (wordlists.listed(language, part, language.length) for part in ("answers", "guesses"))
    own = OwnList(
        name, answers, sorted(set(guesses) - set(answers)), language.start, tuple(orthography.rules_of(language))
    )
    own.check()
    return own


def saved(name: str, home: Home) -> OwnList | None:
    """Return the list of this name, if there is one and it is sound."""
    try:
        return _load(name, home) if name in wordlists.own_codes(home) else None
    except Refusal:
        return None


def _folder_to_change(name: str, home: Home) -> Path:
    if isinstance(home, Memory):
        raise Refusal("not_saved", "A desk in memory can't keep word lists: give it a home")
    return wordlists.folder(name, home)


def save(own: OwnList, home: Home) -> Language:
    import tomlkit  # slow to import

    own.check()
    folder, words, length = _folder_to_change(own.name, home), own.answers + own.guesses, len(own.answers[0])
    spelling = orthography.plain(own.spelling)
    facts = {
        "name": own.name,
        "keyboard": keyboard(spelling.fold(" ".join(words)).split()),
        "lengths": [length],
        "length": length,
        "start": own.start,
        **{name: getattr(spelling, name) or None for name in _SPELLING},
    }
    files.write_text(folder / "guesses.txt", "".join(f"{word}\n" for word in sorted(set(words))))
    files.write_text(folder / "answers.txt", "".join(f"{word}\n" for word in own.answers))
    # Last, since this file is what makes the folder a language.
    files.write_text(
        folder / "language.toml", tomlkit.dumps({key: one for key, one in facts.items() if one is not None})
    )
    return wordlists.language(own.name, home)


def remove(name: str, home: Home) -> None:
    if name not in wordlists.own_codes(home):
        raise Refusal("unknown_lang", "You have no list named {name}", name=quoted(name))
    with files.writing(folder := _folder_to_change(name, home)):
        # Windows can't delete a file that is open. Renaming either fails whole, or takes the whole list away.
        doomed = folder.with_name(f".{name}.removed")
        shutil.rmtree(doomed, ignore_errors=True)
        folder.rename(doomed)
    shutil.rmtree(doomed, ignore_errors=True)
