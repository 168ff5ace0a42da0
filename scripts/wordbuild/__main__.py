"""Write each language's lists: `python -m scripts.wordbuild [CODE...]`."""

import sys
import tomllib
from pathlib import Path

from wordle_desk.core import equations
from wordle_desk.core.language import OFFENSIVE, RAREST, Language

from . import licences
from .sources import SOURCES, Source

WORDLISTS = Path(__file__).parents[2] / "wordlists"
PRACTICE_ANSWERS = 1200  # at lengths other than the daily's, only this many of the commonest are read


def review(folder: Path, name: str) -> set[str]:
    """Return the words in one of the files that record what reading the list changed."""
    path = folder / f"{name}.txt"
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return {word for line in lines for word in line.partition("#")[0].split()}


def path_of(language: Language, name: str, length: int) -> Path:
    return WORDLISTS / language.code / (f"{name}.txt" if length == language.length else f"{name}-{length}.txt")


def existing(language: Language, name: str, length: int) -> list[str]:
    path = path_of(language, name, length)
    return path.read_text("utf-8").split() if path.exists() else []


def write(language: Language, name: str, length: int, lines: list[str]) -> None:
    path = path_of(language, name, length)
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
    print(f"{language.code}/{path.name}: {len(lines):,}")


def replacements(folder: Path) -> dict[str, str]:
    path = folder / "replaced.txt"
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return dict(line.split()[1:] for line in lines if line and not line.startswith("#"))


def build_words(language: Language, source: Source) -> None:
    folder, alphabet = WORDLISTS / language.code, language.alphabet
    offensive = review(folder, "offensive")
    replaced = replacements(folder)
    struck = review(folder, "struck") | offensive | replaced.keys()
    unfamiliar = review(folder, "unfamiliar") | offensive | replaced.keys()
    added = review(folder, "added-answers") | set(replaced.values())
    meanings = source.define() if source.define else {}

    def playable(words: set[str], length: int) -> list[str]:
        """Return the words that fit the board, commonest first, one spelling for each row of tiles."""
        fitting = [word for word in words if len(language.spell(word)) == length]
        spellings: dict[str, str] = {}
        for word in sorted(fitting, key=lambda word: (-source.frequency(word), word)):
            if alphabet.issuperset(folded := language.fold(word)):
                spellings.setdefault(folded, word)
        return list(spellings.values())

    for length in language.lengths:
        # A released schedule stays as it is, whatever its sources now say.
        nominees = scheduled = existing(language, "schedule", length)
        if not scheduled:
            nominees = playable(source.answers, length)[: None if length == language.length else PRACTICE_ANSWERS]
        kept = {word for word in (*nominees, *added) if language.spell(word) not in struck}
        answers = [language.spell(word) for word in playable(kept, length)]
        taken = set(map(language.fold, answers))
        others = playable(
            source.guesses | source.answers | review(folder, "added-guesses") | added | {*scheduled}, length
        )
        if gone := set(map(language.fold, existing(language, "guesses", length))) - set(map(language.fold, others)):
            sys.exit(f"Released guesses must stay accepted: add to {language.code}/added-guesses.txt: {' '.join(gone)}")
        tiers = {language.spell(word): source.tier(word) for word in others if language.fold(word) not in taken}
        tiers |= dict.fromkeys(offensive & tiers.keys(), OFFENSIVE)
        write(language, "guesses", length, [*answers, *tiers])
        write(language, "answers", length, answers)
        if source.is_familiar:
            known = {language.spell(word) for word in others if source.is_familiar(word)}
            write(language, "familiar", length, list((known & tiers.keys()) - unfamiliar))
        tiers |= {word: source.tier(word) for word in answers}
        write(language, "tiers", length, [f"{word} {tier}" for word, tier in tiers.items() if tier != RAREST])
        if meanings:  # also for an answer that was replaced, which the archive still has
            if undefined := {*answers, *scheduled} - meanings.keys():
                sys.exit(f"These answers of {language.code} have no definition: {' '.join(undefined)}")
            write(language, "definitions", length, [f"{word}\t{meanings[word]}" for word in {*answers, *scheduled}])
    (folder / "LICENSE").write_text(licences.notices(source), "utf-8")


def main(codes: list[str]) -> None:
    for code in codes or [*SOURCES, "math"]:
        language = Language(code, **tomllib.loads((WORDLISTS / code / "language.toml").read_text("utf-8")))
        if language.script == "equations":
            for length in language.lengths:
                write(language, "answers", length, list(equations.answers(length)))
        else:
            build_words(language, SOURCES[code](language))


if __name__ == "__main__":
    main(sys.argv[1:])
