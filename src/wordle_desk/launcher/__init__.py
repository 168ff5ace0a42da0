"""An entry for the game in the desktop's application menu."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .. import files
from ..store import whereabouts
from ..store.home import Home
from . import freedesktop, macos, windows
from .parts import NAME, Launcher

__all__ = ["NAME", "install", "remove"]


def _launcher(platform: str, home: Home) -> Launcher:
    # -P keeps the folder that it starts in, which may hold a random.py, off the import path.
    command = [sys.executable, "-P", "-m", "wordle_desk", "--enlarge"]
    is_found_anyway = home.folder == whereabouts.find().home and not os.environ.get("WORDLE_HOME")
    variables = [] if is_found_anyway else [f"WORDLE_HOME={home.folder}"]
    make = {"darwin": macos.launcher, "win32": windows.launcher}.get(platform, freedesktop.launcher)
    return make(command, variables)


def install(home: Home, platform: str = sys.platform) -> list[Path]:
    launcher = _launcher(platform, home)
    for path, data in launcher.files.items():
        with files.writing(path), files.replacing(path) as draft:
            draft.write_bytes(data.encode() if isinstance(data, str) else data)
            if path in launcher.programs:
                draft.chmod(0o755)
    _delete(launcher.former)
    return list(launcher.files)


def remove(home: Home, platform: str = sys.platform) -> list[Path]:
    launcher = _launcher(platform, home)
    removed = _delete([*launcher.files, *launcher.former])
    for folder in launcher.folders:
        with suppress(OSError):  # it holds something that is not ours
            folder.rmdir()
    return removed


def _delete(paths: Sequence[Path]) -> list[Path]:
    found = [path for path in paths if path.exists()]
    for path in found:
        with files.writing(path):
            path.unlink()
    return found
