"""A desktop entry, for Linux and the BSDs."""

import re

from platformdirs import user_data_path

from .parts import DESCRIPTION, DRAWING, NAME, Launcher, with_variables


def _argument(argument: str) -> str:
    """Quote an argument of Exec. The format escapes twice: as an argument, and as a value."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n") + '"'


def launcher(command: list[str], variables: list[str]) -> Launcher:
    entry = user_data_path() / "applications/wordle-desk.desktop"
    icon = user_data_path() / "icons/hicolor/scalable/apps/wordle-desk.svg"
    facts = {
        "Type": "Application",
        "Name": NAME,
        "Comment": DESCRIPTION,
        "Exec": " ".join(map(_argument, with_variables(command, variables))),
        "Icon": str(icon).replace("\\", "\\\\"),
        "Terminal": "true",
        "Categories": "Game;LogicGame;",
    }
    text = "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in facts.items())
    return Launcher({entry: text, icon: DRAWING.read_text("utf-8")}, [entry])
