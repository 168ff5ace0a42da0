"""How marks are coloured and written, in every face. Colours are hex, or one of a terminal's sixteen."""

from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import east_asian_width

FULL, SIXTEEN, NONE = "full", "sixteen", "none"  # how much colour a terminal has

# What stands either side of a letter where colour can't be relied on.
BRACKETS = {"G": "[]", "Y": "{}", "N": "()", "C": "||", "V": "<>", "-": "''"}
ABSENT_KEY = "#"


class Paint(NamedTuple):
    ink: str
    fill: str


class Look(NamedTuple):
    name: str
    colour: str
    page: str
    ink: str
    muted: str
    faint: str  # the least that is still readable
    line: str
    empty: str
    key: Paint
    absent_key: Paint
    marks: Mapping[str, Paint]

    @property
    def is_strong(self) -> bool:
        return self.name.endswith("high-contrast")


_BLACK, _WHITE = "#121213", "#ffffff"
_SOUNDS = {"N": Paint(_BLACK, "#9ad694"), "C": Paint(_WHITE, "#4a6a9c"), "V": Paint(_WHITE, "#85589b")}
_STRONG = {
    "G": Paint("#000000", "#f5793a"),
    "Y": Paint("#000000", "#85c0f9"),
    "N": Paint("#000000", "#ffc9a3"),
    "C": Paint(_WHITE, "#1f4e8c"),
    "V": Paint(_WHITE, "#6b2f86"),
}
_DARK = Look(
    "dark", FULL, _BLACK, "#f8f8f8", "#9a9b9d", "#858688", "#565758", "#202021",
    Paint(_WHITE, "#636466"), Paint("#8e8f91", "#202021"),
    {"G": Paint(_BLACK, "#538d4e"), "Y": Paint(_BLACK, "#b59f3b"), "-": Paint(_WHITE, "#3a3a3c"), **_SOUNDS},
)  # fmt: skip
_LIGHT = Look(
    "light", FULL, _WHITE, _BLACK, "#64676a", "#73767a", "#878a8c", "#ebecee",
    Paint(_BLACK, "#d3d6da"), Paint(_WHITE, "#6e7274"),
    {"G": Paint(_BLACK, "#6aaa64"), "Y": Paint(_BLACK, "#c9b458"), "-": Paint(_WHITE, "#6e7274"), **_SOUNDS},
)  # fmt: skip
_DARK_STRONG = _DARK._replace(
    name="dark-high-contrast",
    muted="#c4c5c7",
    faint="#aaabad",
    key=Paint(_WHITE, "#57585a"),
    absent_key=Paint("#aeafb1", _BLACK),
    marks={**_DARK.marks, **_STRONG},
)
_LIGHT_STRONG = _LIGHT._replace(
    name="light-high-contrast",
    muted="#45484a",
    faint="#55585a",
    absent_key=Paint(_WHITE, "#55585a"),
    marks={**_STRONG, "-": Paint(_WHITE, "#55585a")},
)
# In sixteen colours the familiar green and grey would become one, so the terminal's own are used.
_SIXTEEN = Look(
    "sixteen-dark", SIXTEEN, "black", "bright_white", "white", "bright_black", "bright_black", "black",
    Paint("black", "white"), Paint("bright_black", "black"),
    {
        "G": Paint("black", "green"), "Y": Paint("black", "yellow"), "-": Paint("bright_white", "bright_black"),
        "N": Paint("black", "bright_green"), "C": Paint("bright_white", "blue"), "V": Paint("bright_white", "magenta"),
    },
)  # fmt: skip
_SIXTEEN_LIGHT = _SIXTEEN._replace(
    name="sixteen-light",
    page="bright_white",
    ink="black",
    muted="black",
    empty="bright_white",
    absent_key=Paint("bright_black", "bright_white"),
)
_SIXTEEN_STRONG = {
    "G": Paint("black", "bright_red"),
    "Y": Paint("black", "bright_cyan"),
    "N": Paint("black", "bright_yellow"),
}
_PLAIN = Paint("default", "default")
_NONE = Look(
    "none", NONE, "default", "default", "default", "default", "default", "default",
    _PLAIN, _PLAIN, dict.fromkeys(BRACKETS, _PLAIN),
)  # fmt: skip

# The hues that a variant may ask for, in full colour and in sixteen.
HUES = {
    "red": (Paint(_WHITE, "#d9002a"), Paint("bright_white", "red")),
    "gold": (Paint(_BLACK, "#ffbd00"), Paint("black", "yellow")),
    "blue": (Paint(_WHITE, "#0072bf"), Paint("bright_white", "blue")),
    "teal": (Paint(_WHITE, "#2f7d69"), Paint("black", "green")),
    "purple": (Paint(_WHITE, "#93176b"), Paint("bright_white", "magenta")),
}


def look_for(light: bool, high_contrast: bool, colour: str = FULL, hues: Mapping[str, str] = {}) -> Look:
    """Return the look for these settings. High contrast wins over a variant's own hues."""
    if colour == NONE:
        return _NONE
    if colour == FULL and high_contrast:
        return _LIGHT_STRONG if light else _DARK_STRONG
    look = (_LIGHT if light else _DARK) if colour == FULL else (_SIXTEEN_LIGHT if light else _SIXTEEN)
    if high_contrast:
        return look._replace(name=f"{look.name}-high-contrast", marks={**look.marks, **_SIXTEEN_STRONG})
    return look._replace(marks={**look.marks, **{mark: HUES[hue][colour == SIXTEEN] for mark, hue in hues.items()}})


def cells(letter: str) -> int:
    """Return how many columns one letter takes."""
    return 2 if east_asian_width(letter) in "WF" else 1
