"""The user's own word lists, kept as language folders."""

import re
import shutil
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .. import files
from ..core import orthography
from ..core.language import LENGTHS, Language, is_language_code, lower
from ..core.text import Phrase, Refusal, quoted
from ..store.home import Home, Memory
from ..words import folders, wordlists
from ..words.keyboards import keyboard

MOST_LETTERS = 120
_SPELLING = ("same_letters", "capitals", "folds_accents", "shows_accents")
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
    if folders.is_built_in(name) or name in _RESERVED or _LATER_BUILT_IN.fullmatch(name):
        raise Refusal("bad_name", "{name} is a built-in language or a reserved name: choose another", name=quoted(name))


class OwnLists:
    def __init__(self, home: Home) -> None:
        self._home = home

    def codes(self) -> list[str]:
        found = (
            (path.parent.name for path in self._home.own_lists.glob("*/language.toml")) if self._home.own_lists else ()
        )
        return sorted(code for code in found if is_language_code(code) and not folders.is_built_in(code))

    def language(self, code: str) -> Language:
        path = (self._home.own_lists or Path()) / code / "language.toml"
        try:
            found = Language(
                code, folder=str(path.parent), **tomllib.loads(files.read_text(path, folders.LARGEST, "utf-8"))
            )
            is_in_range = found.length in found.lengths and set(found.lengths) <= set(LENGTHS)
            if not is_in_range or not found.alphabet or not isinstance(found.start or 0, int):
                raise ValueError(Phrase("a value is out of range"))
        except (ValueError, TypeError) as error:
            raise Refusal(
                "bad_file", "{path} is damaged ({cause}): add the list again", path=path, cause=error.args[0]
            ) from None
        return found

    def saved(self, name: str) -> OwnList | None:
        """Return the list of this name, if there is one and it is sound."""
        try:
            language = self.language(name)
            answers, guesses = (wordlists.listed(language, part, language.length) for part in ("answers", "guesses"))
            spelling = tuple(orthography.rules_of(language))
            own = OwnList(name, answers, sorted(set(guesses) - set(answers)), language.start, spelling)
            own.check()
        except Refusal:
            return None
        return own

    def _folder_to_change(self, name: str) -> Path:
        if isinstance(self._home, Memory) or not self._home.own_lists:
            raise Refusal("not_saved", "A desk in memory can't keep word lists: give it a home")
        return self._home.own_lists / name

    def save(self, own: OwnList) -> Language:
        import tomlkit  # slow to import

        own.check()
        folder, words, length = self._folder_to_change(own.name), own.answers + own.guesses, len(own.answers[0])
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
        return self.language(own.name)

    def remove(self, name: str) -> None:
        if name not in self.codes():
            raise Refusal("unknown_lang", "You have no list named {name}", name=quoted(name))
        with files.writing(folder := self._folder_to_change(name)):
            # Windows can't delete a file that is open. Renaming either fails whole, or takes the whole list away.
            doomed = folder.with_name(f".{name}.removed")
            shutil.rmtree(doomed, ignore_errors=True)
            folder.rename(doomed)
        shutil.rmtree(doomed, ignore_errors=True)
