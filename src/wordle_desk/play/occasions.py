"""What the player has been shown once, and need not see again. An occasion is named by a single word."""

from contextlib import suppress

from ..core.text import Refusal
from ..storage.home import Home


class Occasions:
    def __init__(self, home: Home) -> None:
        self._home = home

    def _met(self) -> list[str]:
        with suppress(Refusal, OSError):
            return self._home.read(self._home.introduced).split()
        return []

    def __contains__(self, occasion: str) -> bool:
        return occasion in self._met()

    def add(self, occasion: str) -> None:
        with suppress(Refusal):  # then it is shown again, which does no harm
            self._home.write(self._home.introduced, "\n".join([*self._met(), occasion]) + "\n")
