"""What the page's script is told, so that the rules stay ours: words, schedules, letters, squares and messages."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from os.path import commonprefix
from pathlib import Path
from typing import Any
from zlib import crc32

from ..core import schedule
from ..core.language import Language, upper
from ..core.share import grid
from ..core.variants import WORDLE, Variant
from ..words import catalogues, folders, wordlists
from .colours import LOOKS
from .links import GAMES, dailies

STATIC = Path(__file__).with_name("static")
MEANING_FILES = 64
_ACCENTED = [*map(chr, range(0xC0, 0x180)), "ẞ"]  # what a European keyboard may type


def site(languages: Sequence[Language]) -> dict[str, Any]:
    def squares(look: str) -> dict[str, str]:
        return {mark: grid([[mark]], WORDLE, "light" in look, "contrast" in look)[0] for mark in WORDLE.emoji}

    def name(game: Variant, language: Language) -> str:
        return language.name if game is WORDLE else f"{language.name} ({game.title})"

    return {
        "firstDay": schedule.FIRST_DAY.isoformat(),
        "meaningFiles": MEANING_FILES,
        "games": {game.name: {"title": game.title, "lang": game.lang, "tries": game.tries} for game in GAMES},
        "dailies": [
            {"game": game.name, "lang": language.code, "name": name(game, language)}
            | {"own": bool(language.own), "meanings": any(meanings(language))}
            for language in languages
            for game in dailies(language)
        ],
        "speaks": {code: folders.built_in(code).name for code in catalogues.translated()},
        "squares": {look: squares(look) for look in LOOKS},
    }


def letters(language: Language) -> dict[str, Any]:
    alphabet = language.alphabet
    typed = sorted({*alphabet, *upper("".join(alphabet)), *_ACCENTED})
    folds = {sign: folded for sign in typed if alphabet.issuperset(folded := language.fold(sign))}
    return {
        "keyboard": [row.replace(" ", "") for row in language.keyboard],
        "lengths": list(language.lengths),
        "folds": {sign: folded for sign, folded in folds.items() if sign != folded},
        "capitals": {sign: upper(sign) for sign in folds if sign != upper(sign)},
    }


def words(language: Language, length: int) -> str:
    """Return every accepted word, each as the number of letters that it shares with the last, and then the rest."""
    known = wordlists.words(language, length)
    pairs = pairwise(["", *sorted(map(known.spelled, known.guesses))])
    return "".join(f"{(shared := len(commonprefix(pair)))}{pair[1][shared:]}" for pair in pairs)  # noqa: RUF071


def meanings(language: Language) -> list[dict[str, str]]:
    """Return the answers' meanings, dealt out by checksum, so that a result loads only a small file of them."""
    files: list[dict[str, str]] = [{} for _ in range(MEANING_FILES)]
    for length in language.lengths:
        for word, meaning in wordlists.definitions(language, length).items():
            files[crc32(word.encode()) % MEANING_FILES][word] = meaning
    return files


def days(game: Variant, language: Language) -> dict[str, Any]:
    order = schedule.order(game.name, language, wordlists.scheduled(language, language.length))
    replaced = sorted(one for one in wordlists.replacements(language) if len(one.old) == language.length)
    return {"start": language.start or 0, "order": " ".join(order), "replaced": replaced}


def templates() -> Iterator[str]:
    """Yield the English of every message in the script."""
    for path in sorted(STATIC.rglob("*.js")):
        yield from re.findall(r'\b(?:say|Refusal)\(\s*"([^"]+)"', path.read_text("utf-8"))


def messages(code: str) -> dict[str, Any]:
    """The plural form of a count depends on its last two digits, and on whether it is past 99."""
    say = catalogues.translator(code)
    return {
        "messages": {template: say(template) for template in templates()},
        "plurals": [int(say.plural_form(count)) for count in range(200)],
    }
