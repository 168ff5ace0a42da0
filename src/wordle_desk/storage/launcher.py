"""An entry for the game in the desktop's application menu."""

import os
import re
import shlex
import sys
from pathlib import Path

from platformdirs import user_data_path

from . import files
from .home import Home
from .paths import USERS_HOME

NAME = "Wordle Desk"


def _desktop_argument(argument: str) -> str:
    """Quote an argument of Exec. The desktop entry format escapes twice: as an argument, and as a value."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n") + '"'


def contents(platform: str, home: Home = USERS_HOME) -> dict[Path, str]:
    """Return the launcher's files on a platform, the entry itself first."""
    # It opens the history that the user has now.
    variables = [f"WORDLE_HOME={home.folder}"] if os.environ.get("WORDLE_HOME") else []
    command = [*(["env", *variables] if variables else []), sys.executable, "-m", "wordle_desk"]
    if platform == "darwin":
        return {Path.home() / "Applications" / f"{NAME}.command": f"#!/bin/sh\nexec {shlex.join(command)}\n"}
    if platform == "win32":
        menu = Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming", "Microsoft/Windows/Start Menu")
        lines = [
            "@echo off",
            "chcp 65001 >nul",
            *(f'set "{one}"' for one in variables),
            f'"{sys.executable}" -m wordle_desk',
        ]
        return {menu / "Programs" / f"{NAME}.cmd": "".join(line.replace("%", "%%") + "\r\n" for line in lines)}
    icon = user_data_path() / "icons/hicolor/scalable/apps/wordle-desk.svg"
    entry = {
        "Type": "Application",
        "Name": NAME,
        "Comment": "The daily word game",
        "Exec": " ".join(map(_desktop_argument, command)),
        "Icon": str(icon).replace("\\", "\\\\"),
        "Terminal": "true",
        "Categories": "Game;LogicGame;",
    }
    text = "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in entry.items())
    drawing = (Path(__file__).parents[1] / "icon.svg").read_text("utf-8")
    return {user_data_path() / "applications/wordle-desk.desktop": text, icon: drawing}


def install(platform: str = sys.platform, home: Home = USERS_HOME) -> list[Path]:
    launcher = contents(platform, home)
    for path, text in launcher.items():
        files.write_text(path, text)
    with files.writing(entry := next(iter(launcher))):
        entry.chmod(0o755)
    return list(launcher)


def remove(platform: str = sys.platform, home: Home = USERS_HOME) -> list[Path]:
    found = [path for path in contents(platform, home) if path.exists()]
    for path in found:
        with files.writing(path):
            path.unlink()
    return found
