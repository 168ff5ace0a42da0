"""The web game's word for the day: asked for once, and then kept, so that the day plays offline."""

import re
import threading
from contextlib import suppress

from ..core.schedule import day_of
from ..core.text import Refusal
from ..store.home import Home


class FetchedWord:
    def __init__(self, home: Home) -> None:
        self._home, self._asking = home, threading.Lock()
        self._kept = ""  # the date and the word, in case the disk won't take them

    def known(self, number: int) -> str | None:
        texts = [self._kept]
        with suppress(Refusal, OSError):  # it can be asked for again
            texts.append(self._home.read(self._home.web_word))
        found = re.search(rf"{day_of(number)} ([a-z]{{5}})\n", "".join(texts))
        return found[1] if found else None

    def fetch(self, number: int) -> str:
        """Return the word, asking for it if need be. That can take seconds, or be refused as `no_web_word`."""
        with self._asking:
            if word := self.known(number):
                return word
            from . import fetching  # its libraries are slow to import

            word = fetching.fetch(day_of(number))
            self._kept = f"{day_of(number)} {word}\n"
            with suppress(Refusal):
                self._home.write(self._home.web_word, self._kept)
            return word
