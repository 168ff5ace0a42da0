"""The day's games in the order that suits this player."""

from collections.abc import Iterable

from ...core.language import Language
from ...core.variants import VARIANTS, WORDLE, Variant
from ..desk import Daily, Desk

_LATELY = 14  # days


def own_languages(desk: Desk) -> list[str]:
    """Return the language that the player reads, and the one that they play Wordle in."""
    return list(dict.fromkeys([desk.settings.lang, desk.interface_language(desk.settings.lang)]))


def suits(variant: Variant, language: Language) -> bool:
    """Return whether a game is worth offering in a language: it can be played as meant, and is no second Wordle."""
    if language.code == variant.lang or language.script != variant.script:
        return language.code == variant.lang
    has_its_lengths = bool(set(variant.lengths) & set(language.lengths))
    return variant is WORDLE or variant.boards > 1 or not variant.daily or has_its_lengths


def grouped(desk: Desk, dailies: Iterable[Daily]) -> tuple[list[Daily], list[Daily]]:
    """Return the games that they play or that are in their own language, and the others."""
    codes, entries = own_languages(desk), {(one.variant.name, one.language.code): one for one in dailies}
    for language in desk.languages():
        for variant in VARIANTS.values():
            is_wanted = suits(variant, language) if language.code in codes and not language.folder else False
            if is_wanted or (not variant.daily and language.code == variant.lang):
                entries.setdefault((variant.name, language.code), Daily(variant, language, None, 0))

    def is_played(one: Daily) -> bool:
        latest = desk.history.latest_dailies(one.variant, one.language.code, 2)
        return any(game.guesses and desk.today - (game.puzzle.number or 0) <= _LATELY for game in latest)

    def is_theirs(one: Daily) -> bool:
        return one.language.code in codes or bool(one.language.folder) or one.language.script == "equations"

    usual = desk.settings.game, desk.settings.lang
    played = {key for key, one in entries.items() if key == usual or one.streak or is_played(one)}
    games = list(VARIANTS)
    ordered = sorted(entries, key=lambda key: (key not in played, key[1] not in codes, games.index(key[0])))
    leading = [key for key in ordered if key in played or is_theirs(entries[key])]
    return [entries[key] for key in leading], [entries[key] for key in ordered if key not in leading]
