"""The day's games: which there are, their order for this player, and when the next come."""

from collections.abc import Iterable, Iterator

from ..core.language import Language
from ..core.text import Refusal
from ..core.variants import VARIANTS, WORDLE, Variant
from .player import Player
from .session import Session
from .streak.record import Daily

_LATELY = 14  # days


def _every_game(player: Player) -> Iterator[Daily]:
    """Yield every game in every language, with no streaks."""
    languages = player.languages.all()
    for variant in (variant for variant in VARIANTS.values() if variant.daily):
        for language in (language for language in languages if language.script == variant.script):
            yield Daily(variant, language, player.record.daily(variant, language.code), 0)


def dailies(player: Player) -> list[Daily]:
    """Return Wordle in each language, each other game in its own, and whatever else has been played."""
    found = (one._replace(streak=player.record.streak(one.variant, one.language.code)) for one in _every_game(player))
    return [
        one for one in found if one.variant is WORDLE or one.language.code == one.variant.lang or one.game or one.streak
    ]


def share_text(player: Player, in_words: bool = False) -> str:
    """Return the share text of each of today's finished puzzles."""
    done = [Session(player, one.game, one.language) for one in _every_game(player) if one.game and one.game.over]
    if not done:
        raise Refusal("not_finished", "Finish the game first")
    return "\n\n".join(session.share_text(in_words) for session in done)


def own_languages(player: Player) -> list[str]:
    """Return the language that the player reads, and the one that they play Wordle in."""
    return list(dict.fromkeys([player.settings.lang, player.preferences.interface_language(player.settings.lang)]))


def suits(variant: Variant, language: Language) -> bool:
    """Return whether a game is worth offering in a language: it can be played as meant, and is no second Wordle."""
    if language.code == variant.lang or language.script != variant.script:
        return language.code == variant.lang
    has_its_lengths = bool(set(variant.lengths) & set(language.lengths))
    return variant is WORDLE or variant.boards > 1 or not variant.daily or has_its_lengths


def grouped(player: Player, dailies: Iterable[Daily]) -> tuple[list[Daily], list[Daily]]:
    """Return the games that they play or that are in their own language, and the others."""
    codes, entries = own_languages(player), {(one.variant.name, one.language.code): one for one in dailies}
    for language in player.languages.all():
        for variant in VARIANTS.values():
            is_wanted = suits(variant, language) if language.code in codes and not language.own else False
            if is_wanted or (not variant.daily and language.code == variant.lang):
                entries.setdefault((variant.name, language.code), Daily(variant, language, None, 0))

    def is_played(one: Daily) -> bool:
        latest = player.history.latest_dailies(one.variant, one.language.code, 2)
        return any(game.taken and player.clock.today - (game.puzzle.number or 0) <= _LATELY for game in latest)

    def is_theirs(one: Daily) -> bool:
        return one.language.code in codes or bool(one.language.own) or one.language.script == "equations"

    usual = player.settings.game, player.settings.lang
    played = {key for key, one in entries.items() if key == usual or one.streak or is_played(one)}
    games = list(VARIANTS)
    ordered = sorted(entries, key=lambda key: (key not in played, key[1] not in codes, games.index(key[0])))
    leading = [key for key in ordered if key in played or is_theirs(entries[key])]
    return [entries[key] for key in leading], [entries[key] for key in ordered if key not in leading]
