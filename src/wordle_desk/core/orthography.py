"""How a user's list may be spelled, where a plain reading of its letters would give false clues."""

import re
from collections.abc import Collection, Sequence

from .language import Language, without_marks

FINAL_FORMS, TURKISH_I, NO_ACCENTS = RULES = ("final forms", "turkish i", "no accents")
_FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
_GREEK_OR_HEBREW = re.compile("[\\u0370-\\u03ff\\u1f00-\\u1fff\\u05d0-\\u05ea]")
_STROKED = dict(zip("øłđħı", "oldhi", strict=True))  # Unicode does not take these apart
_NO_ACCENTED = "йїў"  # letters in their own right, which no reader would leave the mark off
_TURKISH_SHARE = 0.05


def rules_for(entries: Sequence[str]) -> list[str]:
    """Return the rules that these words need. One İstanbul does not make a list Turkish."""
    is_turkish = sum(not set(entry).isdisjoint("ıİğĞ") for entry in entries) > _TURKISH_SHARE * len(entries)
    has_final_forms = 2 * sum(map(bool, map(_GREEK_OR_HEBREW.match, entries))) > len(entries)
    return [FINAL_FORMS] * has_final_forms + [TURKISH_I] * is_turkish


def spelled_by(rules: Collection[str], language: Language) -> Language:
    same, capitals = dict[str, str](), dict[str, str]()
    if FINAL_FORMS in rules:
        same, capitals = same | _FINAL_FORMS, capitals | {"ς": "Σ"}
    if TURKISH_I in rules:
        capitals |= {"i": "İ", "ı": "I"}
    if NO_ACCENTS in rules:
        same |= _STROKED
    folds = NO_ACCENTS in rules
    return language._replace(same_letters=same, capitals=capitals, folds_accents=folds, shows_accents=bool(same))


def rules_of(language: Language) -> list[str]:
    signs = ("ς" in language.same_letters, "ı" in language.capitals, language.folds_accents)
    return [rule for rule, applies in zip(RULES, signs, strict=True) if applies]


def plain(rules: Collection[str]) -> Language:
    """Return a language that spells and folds by these rules, for words that have no keyboard yet."""
    return spelled_by(rules, Language("", "", [_NO_ACCENTED], ()))


def as_tiles(word: str) -> str:
    """Return a word without those marks that can't share a tile with their letter, such as Hebrew's vowels."""
    return "".join(filter(without_marks, word))
