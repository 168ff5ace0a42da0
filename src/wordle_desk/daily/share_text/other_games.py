"""The share texts of other sites' games, which are counted by name and never ranked."""

import re

_KNOWN = {
    "SUTOM": r"#SUTOM\b",
    "term.ooo": r"term\.ooo\S* +#?\d",
    "nerdlegame": r"nerdlegame +\d",
    "La palabra del día": r"La palabra del d[ií]a +#?\d",
    "Le Mot": r"Le Mot \(@WordleFR\)",
    "Quordle": r"Quordle +#?\d",
    "Connections": r"^Connections\b(?: *$| +(?:Puzzle +)?#\d)",
    "Strands": r"^Strands +#\d",
}
_NAMED = re.compile("|".join(f"({pattern})" for pattern in _KNOWN.values()))
# A name that ends as Wordle's does, a number and a score.
_ANY = re.compile(r"#?\b([^\W\d]{1,30}dle)\b +#?\d[\d,.]{0,8}.{0,20}? [\dX]{1,2}/\d")
SQUARES = re.compile("[⬛⬜🟥-🟫🟡🔵]{4}")


def name_in(line: str) -> str | None:
    if found := _NAMED.search(line):
        return list(_KNOWN)[(found.lastindex or 1) - 1]
    return found[1] if (found := _ANY.search(line)) else None


def is_a_name(text: str, surely: bool = False) -> bool:
    """Whether a word may be a person's name. Most games' names end as Wordle does, but so does Randle."""
    ending = r"\w*(?:ordle|orldle|erdle|eardle)" if surely else r"\w+dle"
    return text.casefold() != "wordle" and bool(text in _KNOWN or re.fullmatch(ending, text))
