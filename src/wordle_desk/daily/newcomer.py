"""What a player is shown the first time that they meet a game."""

from ..core.variants import WORDLE, Variant
from .player import Player


def needs_the_welcome(player: Player) -> bool:
    """Return whether this is the first daily Wordle, which is true only once."""
    return not player.history.has_played_a_daily(WORDLE) and player.occasions.is_first_time(WORDLE.name)


def needs_the_rules(player: Player, variant: Variant) -> bool:
    """Return whether to show a game's how-to-play. Whoever begins with a challenge still gets the welcome later."""
    if variant is not WORDLE:
        return not player.history.has_played_a_daily(variant) and player.occasions.is_first_time(variant.name)
    is_welcomed = WORDLE.name in player.occasions or player.history.has_played_a_daily(WORDLE)
    return not is_welcomed and player.occasions.is_first_time("rules")
