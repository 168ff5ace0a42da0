"""What the player has been shown once, and need not see again. An occasion is named by a single word."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from ..core.game import DAILY
from ..core.text import Refusal
from ..core.variants import WORDLE, Variant
from .home import Home

if TYPE_CHECKING:
    from ..desk import Desk


class Occasions:
    def __init__(self, home: Home) -> None:
        self._home = home

    def _met(self) -> list[str]:
        with suppress(Refusal, OSError):
            return self._home.read(self._home.introduced).split()
        return []

    def __contains__(self, occasion: str) -> bool:
        return occasion in self._met()

    def begun_behind(self) -> dict[str, int]:
        """Return each daily that was begun here although a later day had been played, by its id, with that day."""
        found = (re.fullmatch("behind/([0-9]{1,7})/(.+)", occasion) for occasion in self._met())
        return {one[2]: int(one[1]) for one in found if one}

    def add_begun_behind(self, id: str, day: int) -> None:
        self.add(f"behind/{day}/{id}")

    def add(self, occasion: str) -> None:
        with suppress(Refusal):  # then it is shown again, which does no harm
            self._home.write(self._home.introduced, "\n".join([*self._met(), occasion]) + "\n")

    def is_first_time(self, occasion: str) -> bool:
        """Return True the first time that an occasion is named, and never again."""
        if is_new := occasion not in self:
            self.add(occasion)
        return is_new


def needs_the_welcome(desk: "Desk") -> bool:
    """Return whether this is the first daily Wordle, which is true only once."""
    return not desk.history.has_played(WORDLE, [DAILY]) and desk.occasions.is_first_time(WORDLE.name)


def needs_the_rules(desk: "Desk", variant: Variant) -> bool:
    """Return whether to show a game's how-to-play. Whoever begins with a challenge still gets the welcome later."""
    if variant is not WORDLE:
        return not desk.history.has_played(variant, [DAILY]) and desk.occasions.is_first_time(variant.name)
    is_welcomed = WORDLE.name in desk.occasions or desk.history.has_played(WORDLE, [DAILY])
    return not is_welcomed and desk.occasions.is_first_time("rules")
