"""An app bundle, which has Terminal run the game."""

import plistlib
import shlex
import struct
from pathlib import Path

from .parts import NAME, PICTURE, Launcher, with_variables

_FACTS = {
    "CFBundleName": NAME,
    "CFBundleIdentifier": "local.wordle-desk",
    "CFBundlePackageType": "APPL",
    "CFBundleInfoDictionaryVersion": "6.0",
    "CFBundleExecutable": "wordle-desk",
    "CFBundleIconFile": "icon.icns",
    "LSArchitecturePriority": ["arm64", "x86_64"],  # a script has none, and would be taken to need Rosetta
}


def _chunk(kind: bytes, data: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(data)) + data


def launcher(command: list[str], variables: list[str]) -> Launcher:
    bundle = Path.home() / "Applications" / f"{NAME}.app"
    programs, resources = bundle / "Contents/MacOS", bundle / "Contents/Resources"
    game, opener = resources / f"{NAME}.command", programs / "wordle-desk"
    files: dict[Path, str | bytes] = {
        game: f"#!/bin/sh\nexec {shlex.join(with_variables(command, variables))}\n",
        opener: f'#!/bin/sh\nexec open -a Terminal "$(dirname "$0")/../Resources/{game.name}"\n',
        bundle / "Contents/Info.plist": plistlib.dumps(_FACTS).decode(),
        resources / "icon.icns": _chunk(b"icns", _chunk(b"ic08", PICTURE.read_bytes())),
    }
    folders = [programs, resources, bundle / "Contents", bundle]
    return Launcher(files, [game, opener], folders, [bundle.with_suffix(".command")])
