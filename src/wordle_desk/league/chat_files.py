"""Find a chat's export on the disk, and read it: a file, several, or a folder."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from .. import files
from ..core.text import Refusal
from ..daily.share_text.notes import several_peoples
from ..decoding import decode, read_limited, too_large, within_memory
from . import chats
from .chats import PASTE, Chat, Message, spreadsheets

_LIKELY = re.compile(
    r"whatsapp|chat|telegram|slack|discord|facebook|wordle.*\.(.sv|xlsx)|message|^result\.json|\[\d{15,}\]", re.I
)
_OFFERED = 8


@within_memory()
def read(names: Sequence[str | Path], room: str | None = None, any_text: bool = False, with_talk: bool = True) -> Chat:
    """With `any_text`, a file in no format that we know is taken for share text."""
    if len(names) > 1 or Path(names[0]).is_dir():
        is_a_folder = len(names) == 1
        contents = _contents(_inside(Path(names[0])) if is_a_folder else names)
        return chats.read_all(contents, room, is_a_folder, with_talk)
    try:
        with files.opened(names[0]) as file:
            return chats.read(file, room, with_talk)
    except Refusal:
        if not any_text or names[0] == "-":
            raise
    return Chat(PASTE, [Message("", files.read_text(names[0], chats.LARGEST).replace("\\n", "\n"))])


def from_text(text: str) -> Chat:
    return chats.parse(decode(text.encode(errors="replace"), "utf-8"))


def _inside(folder: Path) -> list[Path]:
    found = []
    for at, (parent, _, names) in enumerate(os.walk(folder)):
        found += [Path(parent, name) for name in names if name.lower().endswith(chats.SUFFIXES)]
        if max(at, len(found)) > chats.MOST_FILES:
            raise Refusal("too_large", "That folder holds more than {n:,} text files", n=chats.MOST_FILES)
    return [path for path in found if path.is_file()]


def _contents(names: Sequence[str | Path]) -> dict[str, bytes]:
    contents, size = {}, 0
    for name in names:
        with files.opened(name) as file:
            contents[Path(name).as_posix()] = data = read_limited(file, chats.LARGEST)
        if (size := size + len(data)) > chats.LARGEST:
            raise too_large(chats.LARGEST)
    return contents


def dropped(text: str) -> Path | None:
    """Return the file that was typed, or dropped on a terminal: each quotes or escapes a name in its own way."""
    for name in _spellings(text.strip()[:4000]) if text.strip() else ():
        if os.path.exists(path := os.path.expanduser(name)):  # noqa: PTH110, PTH111 (Path's own can raise)
            return Path(path)
    return None


def _spellings(text: str) -> Iterator[str]:
    yield text
    if in_quotes := re.fullmatch(r"""(?:& )?(["'])(.+)\1""", text):
        yield in_quotes[2]
        yield in_quotes[2].replace("''", "'")  # as PowerShell writes a quote
    with suppress(ValueError):
        yield " ".join(shlex.split(text)) or text
    if text.startswith("file://"):
        from urllib.request import url2pathname  # slow to import, and it asks no address

        yield url2pathname(re.sub("^file://[^/]*", "", text))


def _listing(folder: Path) -> list[Path]:
    """Return a folder's folders and possible exports, newest first."""
    found = []
    with suppress(OSError, ValueError):
        for path in folder.iterdir():
            with suppress(OSError):
                if not path.name.startswith(".") and (
                    path.is_dir() or path.name.lower().endswith((*chats.SUFFIXES, ".zip", ".xlsx"))
                ):
                    found.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(found, reverse=True)]


def downloaded() -> list[Path]:
    """Return what lies where chat apps put their exports."""
    from platformdirs import user_downloads_path

    downloads = user_downloads_path()
    telegrams = downloads / "Telegram Desktop"
    paths = [*_listing(downloads), *_listing(telegrams), *_listing(Path.home() / "imessage_export")]
    return [path for path in paths if path != telegrams]


def likely_exports() -> list[Path]:
    """Return the newest things in Downloads that are named like a chat's export, and then other files that may be."""
    paths = downloaded()
    likely = [path for path in paths if _LIKELY.search(path.name)]
    likely.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    return [*likely, *(path for path in paths if path not in likely and path.is_file())][:_OFFERED]


def completions(text: str) -> list[Path]:
    """Return what a path that is being typed may become."""
    folder, start = os.path.split(os.path.expanduser(text.strip()))  # noqa: PTH111
    return [path for path in _listing(Path(folder)) if path.name.casefold().startswith(start.casefold())][:50]


def one_persons_text(chat: Chat, today: int) -> str:
    """Return what a file or a paste says, unless it is a chat or a sheet in a format that we know."""
    if chat.tables:
        hints = spreadsheets.Hints()
        chat = spreadsheets.understood(chat, list(spreadsheets.readings_of(chat, today, hints)), hints)
    if chat.source != PASTE:
        raise several_peoples()
    return "\n".join(message.text for message in chat.messages)
