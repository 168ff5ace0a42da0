"""A shortcut in the Start menu, to a script that starts the game."""

import os
import struct
import sys
from pathlib import Path

from .parts import DESCRIPTION, NAME, PICTURE, Launcher
from .shell_link import shortcut


def _icon(picture: bytes) -> bytes:
    """Return an icon file of one PNG, whose size of 256 is written as 0."""
    return struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(picture), 22) + picture


def launcher(command: list[str], variables: list[str]) -> Launcher:
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming")
    menu, folder = roaming / "Microsoft/Windows/Start Menu/Programs", roaming / "wordle-desk-launcher"
    script, icon = folder / f"{NAME}.cmd", folder / "icon.ico"
    lines = [
        "@echo off",
        "chcp 65001 >nul",  # the lines below are UTF-8
        *(f'set "{one}"' for one in variables),
        " ".join([f'"{command[0]}"', *command[1:]]),
    ]
    files: dict[Path, str | bytes] = {
        script: "".join(line.replace("%", "%%") + "\r\n" for line in lines),
        icon: _icon(PICTURE.read_bytes()),
    }
    if sys.platform == "win32":  # only its shell can write one
        files[menu / f"{NAME}.lnk"] = shortcut(script, icon, DESCRIPTION)
    return Launcher(files, [script], [folder], [menu / script.name])
