"""What the player has been shown once on this computer, and need not see again. An occasion is named by one word."""

import re
from collections.abc import Iterable
from contextlib import suppress

from ..core.text import Refusal
from .home import Home


class Occasions:
    def __init__(self, home: Home) -> None:
        self._home, self._unwritten = home, list[str]()

    def _met(self) -> list[str]:
        met = list(self._unwritten)
        for path in (self._home.folder / "introduced.txt", self._home.shown):  # the first is an older release's
            with suppress(Refusal, OSError):
                met += self._home.read(path).split()
        return list(dict.fromkeys(met))

    def __contains__(self, occasion: str) -> bool:
        return occasion in self._met()

    def begun_behind(self) -> dict[str, int]:
        """Return each daily that was begun here although a later day had been played, by its id, with that day."""
        found = (re.fullmatch("behind/([0-9]{1,7})/(.+)", occasion) for occasion in self._met())
        return {one[2]: int(one[1]) for one in found if one}

    def add_begun_behind(self, id: str, day: int) -> None:
        self.add(f"behind/{day}/{id}")

    def add(self, occasion: str) -> None:
        self.first_times([occasion])

    def is_first_time(self, occasion: str) -> bool:
        """Return True the first time that an occasion is named, and never again."""
        return bool(self.first_times([occasion]))

    def first_times(self, occasions: Iterable[str]) -> list[str]:
        met = dict.fromkeys(self._met())
        new = [occasion for occasion in occasions if occasion not in met]
        try:
            if new:
                self._home.write(self._home.shown, "\n".join([*met, *new]) + "\n")
        except Refusal:  # then the next start shows it again, which does no harm
            self._unwritten += new
        return new

    def forget_all(self) -> None:
        with suppress(Refusal):
            self._home.write(self._home.shown, "")
