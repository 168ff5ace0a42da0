"""Where one player's things are. The home holds their settings and the log, and may be synced.

All that can be worked out again, or is only this computer's business, is in a folder of the user's cache.
"""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from .. import files
from ..core.digests import digest
from ..decoding import MEGABYTE, decode, encoding_of, read_limited
from . import cache, whereabouts

LARGEST_TEXT = MEGABYTE


def _encoding_key(data: bytes) -> str:
    return f"encoding of {digest(data)}"


class Home:
    is_on_disk = True

    def __init__(self, folder: Path, others: Sequence[Path] = ()) -> None:
        """`others` are folders that have been this user's home too."""
        self.folder, self.others = folder, others
        self.settings, self.log = folder / "settings.toml", folder / "log"

    @cached_property
    def index(self) -> Path:
        """The index's file. Its name includes its layout's version, so that two releases each keep their own."""
        mark = digest(os.fsencode(os.path.normcase(os.path.realpath(self.folder))), 16)
        return whereabouts.cache() / mark / "index-1.sqlite"

    @property
    def cache(self) -> Path | None:
        """The file in which the solver keeps what it has worked out."""
        return self.index.with_name("worked-out.sqlite") if self.is_on_disk else None

    @property
    def shown(self) -> Path:
        """The file that lists the notices which the player has seen already."""
        return self.index.with_name("shown.txt")

    @property
    def web_word(self) -> Path:
        return self.index.with_name("web-word.txt")

    @property
    def set_aside(self) -> Path:
        return self.index.with_name("set-aside.jsonl")

    def read(self, path: Path) -> str:
        """Return one of our small text files, which is empty until it is written."""
        return files.read_text(path, LARGEST_TEXT, "utf-8") if path.exists() else ""

    def write(self, path: Path, text: str) -> None:
        files.write_text(path, text)

    def read_settings(self) -> str:
        """Return the settings' text. Detecting its encoding is slower than starting the game, so that is cached."""
        if not self.settings.exists():
            return ""
        with files.opened(self.settings) as file:
            data = read_limited(file, LARGEST_TEXT)
            return decode(data, cache.kept(self.cache, _encoding_key(data), lambda: encoding_of(data)))

    def write_settings(self, text: str) -> None:
        self.write(self.settings, text)
        cache.kept(self.cache, _encoding_key(text.encode()), lambda: "utf-8")


class Memory(Home):
    """A home that lasts as long as this object. Its paths are only names."""

    is_on_disk = False

    def __init__(self) -> None:
        super().__init__(Path())
        self.index, self._texts = Path("index"), dict[Path, str]()

    def read(self, path: Path) -> str:
        return self._texts.get(path, "")

    def write(self, path: Path, text: str) -> None:
        self._texts[path] = text

    def read_settings(self) -> str:
        return self.read(self.settings)


def expanded(folder: str | os.PathLike[str]) -> Path:
    return Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111 (Path's own raises for an unknown user)


def users_home() -> Home:
    chosen = os.environ.get("WORDLE_HOME")
    return Home(expanded(chosen)) if chosen else Home(*whereabouts.find())
