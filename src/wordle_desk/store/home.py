"""A home holds one user's files. Whatever reads or writes them is handed the home."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from .. import files
from ..decoding import MEGABYTE, decode, encoding_of, read_limited
from . import cache

LARGEST_TEXT = MEGABYTE
OWN_LISTS = "wordlists"


def _encoding_key(data: bytes) -> str:
    return f"encoding of {data.hex()}"


class Home:
    def __init__(self, folder: Path, others: Sequence[Path] = ()) -> None:
        """`others` are folders that have been this user's home too."""
        self._folder, self.others = folder, others

    @property
    def folder(self) -> Path:
        return self._folder

    @property
    def settings(self) -> Path:
        return self.folder / "settings.toml"

    @property
    def history(self) -> Path:
        return self.folder / "history.sqlite"

    @property
    def leagues(self) -> Path:
        return self.folder / "leagues.sqlite"

    @property
    def backups(self) -> Path:
        return self.folder / "backups"

    @property
    def introduced(self) -> Path:
        """What the player has been shown once."""
        return self.folder / "introduced.txt"

    @property
    def web_word(self) -> Path:
        return self.folder / "web-word.txt"

    @property
    def cache(self) -> Path | None:
        return self.folder / "cache.sqlite"

    @property
    def own_lists(self) -> Path | None:
        return self.folder / OWN_LISTS

    def read(self, path: Path) -> str:
        """Return one of our small text files, which is empty until it is written."""
        return files.read_text(path, LARGEST_TEXT, "utf-8") if path.exists() else ""

    def read_settings(self) -> str:
        """An editor may have saved them in any encoding. Finding which takes longer than the game takes to start."""
        if not self.settings.exists():
            return ""
        with files.opened(self.settings) as file:
            data = read_limited(file, LARGEST_TEXT)
            return decode(data, cache.kept(self.cache, _encoding_key(data), lambda: encoding_of(data)))

    def write_settings(self, text: str) -> None:
        self.write(self.settings, text)
        cache.kept(self.cache, _encoding_key(text.encode()), lambda: "utf-8")

    def write(self, path: Path, text: str) -> None:
        files.write_text(path, text)

    def adopt(self, folder: Path) -> None:
        """Copy another home's settings, leagues and word lists, where this one has none."""
        import shutil  # slow to import, and seldom needed

        other = Home(folder)
        for path in (other.settings, other.introduced, other.leagues, *sorted(folder.glob(f"{OWN_LISTS}/*"))):
            if path.exists() and not (copy := self.folder / path.relative_to(folder)).exists():
                with files.writing(copy):
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    (shutil.copytree if path.is_dir() else shutil.copyfile)(path, copy)


class Memory(Home):
    """A home that lasts as long as this object. Its paths are only names, but it may borrow a folder of lists."""

    def __init__(self, own_lists: Path | None = None) -> None:
        super().__init__(Path())
        self._own_lists = own_lists
        self._texts: dict[Path, str] = {}
        self._databases: dict[Path, sqlite3.Connection] = {}
        self._lock = threading.RLock()

    def __del__(self) -> None:
        for db in self._databases.values():
            db.close()

    @property
    def cache(self) -> Path | None:
        return None

    @property
    def own_lists(self) -> Path | None:
        return self._own_lists

    def read(self, path: Path) -> str:
        return self._texts.get(path, "")

    def write(self, path: Path, text: str) -> None:
        self._texts[path] = text

    def read_settings(self) -> str:
        return self.read(self.settings)

    def new_database(self, path: Path) -> sqlite3.Connection:
        if path in self._databases:
            self._databases[path].close()
        self._databases[path] = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        return self._databases[path]

    @contextmanager
    def transaction(self, path: Path) -> Iterator[sqlite3.Connection]:
        with self._lock, self._databases.get(path) or self.new_database(path) as db:
            db.execute("BEGIN")
            yield db
