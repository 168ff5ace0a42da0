"""What the player has been shown once, and need not see again. An occasion is named by a single word."""

import re
from contextlib import suppress

from ..core.text import Refusal
from .home import Home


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
