"""What the commands print, made fit for a screen reader: no drawings, and words for the signs that it would skip."""

import re

from ..core.text import Translator

_DRAWING = re.compile("[\u2500-\u259f]+ ?")  # lines, blocks and shades
_ORNAMENT = re.compile("^[\U0001f300-\U0001faff\u2600-\u27bf\u2b50]\ufe0f? ", re.M)
_RESULT = re.compile(r"(?<![\w/])([\dX&]+)/(\d+|∞)(\*?)(?![\w/=])")


def spoken(text: str, say: Translator) -> str:
    def result(found: re.Match[str]) -> str:
        score = (
            say("not solved") if found[1] == "X" else say("{n} of {most}", n=found[1].replace("&", ", "), most=found[2])
        )
        return score + (f", {say('hard')}" if found[3] else "")

    text = re.sub(r"🔥 ?(?=\d)", f"{say('Streak')} ", text)
    text = _RESULT.sub(result, _ORNAMENT.sub("", _DRAWING.sub("", text)))
    for sign, words in {" · ": ", ", "≈": say("about") + " ", "  < ": ", ", "  ◂ ": ", ", "., ": ", "}.items():
        text = text.replace(sign, words)
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line if re.search(r"\w", line) else "" for line in lines)).strip()


def sentences(rows: list[list[str]]) -> list[str]:
    """Return a table, whose first row is its headings, as a line for each other row that names each figure."""
    headings, *others = rows

    def named(heading: str, cell: str) -> str:
        return f"{heading}: {cell}" if heading not in ("", "#") else cell

    said = (
        [named(*pair) for pair in zip(headings, row, strict=True) if _DRAWING.sub("", pair[1]).strip()]
        for row in others
    )
    return [", ".join(parts) + "." for parts in said if parts]
