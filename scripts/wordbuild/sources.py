"""Where each language's words come from, and which of them are nominated as answers."""

import csv
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import simplemma
from wordfreq import get_frequency_dict, zipf_frequency

from wordle_desk.core.kana import hiragana
from wordle_desk.core.language import RAREST, Language

from . import definitions
from .hunspell import Hunspell

DICT = Path("/usr/share/dict")
NODE_MODULES = Path(sys.prefix, "node_modules")


class Source(NamedTuple):
    guesses: set[str]
    answers: set[str]  # before they are read
    frequency: Callable[[str], float]  # Zipf
    tier: Callable[[str], int]  # 1, an everyday word, to RAREST
    packages: tuple[str, ...]  # Debian's
    distributions: tuple[str, ...] = ()  # Python's
    node_modules: tuple[str, ...] = ()  # npm's
    define: Callable[[], Mapping[str, str]] | None = None
    is_familiar: Callable[[str], bool] | None = None  # to most players, so that the solver may advise it


def zipf(code: str) -> Callable[[str], float]:
    return cache(partial(zipf_frequency, lang=code))


def listed(name: str) -> set[str]:
    return set((DICT / name).read_text("utf-8").split())


def lemmas(words: Iterable[str], code: str) -> set[str]:
    return {word for word in words if simplemma.lemmatize(word, lang=code).lower() == word.lower()}


def by_frequency(
    language: Language,
    guesses: set[str],
    base_forms: Iterable[str],
    *packages: str,
    distributions: tuple[str, ...] = (),
    least: float = 2.9,
) -> Source:
    """Return a source whose answers are the base forms of at least this Zipf frequency."""
    frequency = zipf(language.code)
    answers = {word for word in base_forms if word in guesses and frequency(word) >= least}

    def tier(word: str) -> int:
        if word in answers:
            return 1 if frequency(word) >= 4 else 2
        return 3 if frequency(word) >= 4 else 4 if frequency(word) >= 2.5 else RAREST

    def is_familiar(word: str) -> bool:
        # wordfreq counts names and English words too, which a rare form of a verb may happen to spell.
        return frequency(word) >= max(3.3, zipf("en")(word) + 0.8)

    return Source(guesses, answers, frequency, tier, packages, distributions, is_familiar=is_familiar)


def english(language: Language) -> Source:
    frequency = zipf("en")
    sizes: dict[str, int] = {}
    american: set[str] = set()
    names: set[str] = set()
    for path in sorted((DICT / "scowl").iterdir()):
        spelling, _, kind = path.stem.partition("-")
        words = {language.fold(word): word for word in path.read_text("utf-8").split() if word.isalpha()}
        if kind != "words":
            names.update(words)
            continue
        for word in (word for word, written in words.items() if written.islower()):
            sizes[word] = min(sizes.get(word, 100), int(path.suffix[1:]))
            if spelling in ("english", "american") and int(path.suffix[1:]) <= 50:
                american.add(word)

    further = set((NODE_MODULES / "word-list/words.txt").read_text("utf-8").split())

    def inflected(word: str) -> bool:
        """Return whether the word looks like a regular plural or past form."""
        endings = {"s": [""], "es": [""], "ies": ["y"], "ed": ["", "e"], "ied": ["y"]}
        stems = [word.removesuffix(end) + tail for end in endings if word.endswith(end) for tail in endings[end]]
        if re.search(r"(.)\1ed$", word):
            stems.append(word[:-3])
        return not word.endswith(("ss", "eed")) and any(sizes.get(stem, 100) <= 70 for stem in stems)

    def tier(word: str) -> int:
        # A word that SCOWL lacks is a newer everyday one, unless it is only a word-game player's.
        size = sizes.get(word, 95 if word in further and frequency(word) < 2.5 else 60)
        if inflected(word):
            return 4 if size <= 35 else RAREST
        return 1 if size <= 20 else 2 if size <= 35 else 3 if size <= 60 else 4 if size <= 70 else RAREST

    def is_familiar(word: str) -> bool:
        owes_its_count_to_a_name = word in names and sizes.get(word, 0) > 35
        return tier(word) < RAREST and frequency(word) >= 2.5 and not owes_its_count_to_a_name

    # The largest size is full of names: of its words, take only those in use.
    guesses = {word for word, size in sizes.items() if size <= 80 or (word not in names and frequency(word) >= 2)}
    answers = {word for word in american if frequency(word) >= 2.2 and not inflected(word)}
    answers -= {word for word in answers if len(word) > 5 and word.endswith("ing") and not lemmas([word], "en")}
    packages = ("scowl", "wordnet-base")
    return Source(
        guesses | further, answers, frequency, tier, packages, (), ("word-list",), definitions.english, is_familiar
    )


def spanish(language: Language) -> Source:
    hunspell, plain = Hunspell("es_ES"), listed("spanish")
    guesses = hunspell.forms(5) | plain
    return by_frequency(language, guesses, hunspell.stems & plain, "hunspell-es", "wspanish")


def french(language: Language) -> Source:
    hunspell = Hunspell("fr_FR")
    wanted = re.compile(r"nom|adj|adv|v[0-3].*")  # a verb's stem is its infinitive
    stems = {entry.stem for entry in hunspell.entries if any(map(wanted.fullmatch, entry.data.get("po", [])))}
    return by_frequency(language, hunspell.forms(9), stems, "hunspell-fr-comprehensive")


def portuguese(language: Language) -> Source:
    guesses = Hunspell("pt_BR").forms(5)
    base_forms = lemmas(guesses & listed("brazilian"), "pt")
    return by_frequency(language, guesses, base_forms, "hunspell-pt-br", "wbrazilian", least=2.7)


def german(language: Language) -> Source:
    plain = {word for word in listed("ngerman") if len(word) <= 5 and word[1:].islower()}
    nouns, forms = set(), set()
    with (files("german_nouns") / "nouns.csv").open(encoding="utf-8") as table:
        for lemma, kind, *rest in csv.reader(table):
            if kind == "Substantiv" and lemma.istitle():
                nouns.add(lemma)
                forms.update(form for form in [lemma, *rest] if form.istitle())
    base_forms = (nouns & plain) | lemmas(filter(str.islower, plain), "de")
    guesses = {word.lower() for word in plain | forms}
    return by_frequency(
        language, guesses, map(str.lower, base_forms), "wngerman", distributions=("german-nouns",), least=2.7
    )


def italian(language: Language) -> Source:
    guesses = Hunspell("it_IT").forms(5)
    return by_frequency(language, guesses, lemmas(guesses, "it"), "hunspell-it", least=2.5)


def slovene(language: Language) -> Source:
    guesses = Hunspell("sl_SI").forms(5)
    return by_frequency(language, guesses, lemmas(guesses, "sl"), "hunspell-sl", least=2.6)


def japanese(language: Language) -> Source:
    # Looked up directly, since wordfreq's Japanese tokeniser needs MeCab.
    written_frequency = get_frequency_dict("ja")
    guesses: set[str] = set()
    common: dict[str, float] = {}
    entries: dict[str, list[tuple[tuple[bool, bool, float], str, str]]] = {}
    for line in Path("/usr/share/edict/edict").read_text("euc_jp").splitlines()[1:]:
        entry = re.match(r"(\S+) (?:\[(\S+)\] )?/(.*)", line)
        if not entry:
            continue
        written, reading, senses = entry[1], hiragana(entry[2] or entry[1]), entry[3]
        guesses.add(reading)
        is_noun = re.match(r"\((?:[\w-]+,)*n[,)]", senses)
        is_fit = not re.search(r"\((vulg|derog|X|sens)\)", senses)
        is_common = bool(is_noun) and "(P)" in senses and is_fit
        rank = is_common, is_fit, written_frequency.get(written, 0)
        entries.setdefault(reading, []).append((rank, written, senses))
        if is_common:
            common[reading] = max(common.get(reading, 0), written_frequency.get(written, 0))
    answers = {word for word, share in common.items() if share >= 1e-5}  # Zipf 4

    def define() -> dict[str, str]:
        """Of the words that are read alike, the commonest."""
        return {
            reading: definitions.from_edict(*max(found)[1:]) for reading, found in entries.items() if len(reading) == 4
        }

    def tier(word: str) -> int:
        return 1 if word in answers else 3 if word in common else RAREST

    return Source(guesses, answers, lambda word: common.get(word, 0), tier, ("edict",), define=define)


SOURCES = {
    "en": english,
    "es": spanish,
    "fr": french,
    "pt": portuguese,
    "de": german,
    "it": italian,
    "sl": slovene,
    "ja": japanese,
}
