"""A word list that comes from outside."""

import tomllib
from pathlib import Path

from msgspec import Struct

from .. import files
from ..checking import Count, Text, checked, wrong
from ..core import orthography
from ..core.language import Language
from ..words.folders import LARGEST
from .own_lists import OwnList


class _List(Struct):
    name: Text
    answers: list[Text]
    guesses: list[Text]
    start: Count | None = None
    spelling: tuple[Text, ...] = ()


def checked_list(record: object) -> OwnList:
    found = checked(record, _List)
    own = OwnList(found.name, found.answers, found.guesses, found.start, found.spelling)
    own.check()
    return own


def in_a_folder(folder: Path) -> OwnList:
    """Return a list as releases 1.0 to 1.2 kept it. Its user may have edited the files."""
    try:
        facts = tomllib.loads(files.read_text(folder / "language.toml", LARGEST))
        language = Language(folder.name, **facts)
        answers, guesses = (
            language.spell(files.read_text(path, LARGEST)).split() if path.exists() else []
            for path in (folder / "answers.txt", folder / "guesses.txt")
        )
        rules = tuple(orthography.rules_of(language))
        words = {word: None for word in answers + guesses if len(word) == language.length and word.isalpha()}
    except (ValueError, TypeError, AttributeError) as error:
        raise wrong("It is damaged ({cause}): add the list again", cause=error.args[0]) from None
    answers = [word for word in dict.fromkeys(answers) if word in words]
    return checked_list(OwnList(folder.name, answers, sorted(words.keys() - answers), language.start, rules)._asdict())
