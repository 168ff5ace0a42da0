"""The game's entry in the desktop's application menu, which opens this desk."""

from pathlib import Path

from ..storage import launcher
from .desk import Desk


def install(desk: Desk) -> list[Path]:
    return launcher.install(home=desk.home)


def remove(desk: Desk) -> list[Path]:
    return launcher.remove(home=desk.home)
