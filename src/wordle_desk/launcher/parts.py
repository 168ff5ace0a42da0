"""What each system's launcher is made of."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

NAME, DESCRIPTION = "Wordle Desk", "The daily word game"
DRAWING = Path(__file__).with_name("icon.svg")
PICTURE = Path(__file__).with_name("icon.png")  # the drawing at 256 pixels, a size that macOS and Windows both take


class Launcher(NamedTuple):
    files: Mapping[Path, str | bytes]
    programs: Sequence[Path]  # those of them that are run
    folders: Sequence[Path] = ()  # of its own, innermost first
    former: Sequence[Path] = ()  # what release 1.0 wrote instead


def with_variables(command: list[str], variables: list[str]) -> list[str]:
    return ["env", *variables, *command] if variables else command
