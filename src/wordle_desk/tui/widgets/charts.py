"""Bars and columns, as text."""

from collections.abc import Mapping, Sequence

from rich.style import Style
from rich.text import Text

from ...core.clues import RIGHT
from ...look import FULL, NONE
from ..paint.font import LETTERS, glyph_line
from ..paint.tiles import Painter


def bar(painter: Painter, share: float, width: int, mark: str | None = None, track: bool = False) -> Text:
    """Return a bar in a mark's colour, or a quiet one. It is not full height, so that bars keep apart."""
    look, filled = painter.look, max(round(share * width), 1 if share else 0)
    block = "▒" if look.colour == NONE and not mark else "▆"
    drawn = Text(block * filled, Style(color=look.marks[mark].fill if mark else look.line))
    if not track:
        return Text.assemble(drawn)
    rest, colour = ("·", look.line) if look.empty == look.page else ("▆", look.empty)
    return Text.assemble(drawn, (rest * (width - filled), Style(color=colour)))


def histogram(painter: Painter, wins: Mapping[int, int], lit: int | None, width: int, height: int = 12) -> list[Text]:
    """Return a bar for each number of guesses. If there are too many, those around the lit one stay."""
    most, rows = max(wins.values(), default=0) or 1, list(wins)
    first = max(0, min(rows.index(lit) - height // 2, len(rows) - height)) if lit in wins and lit else 0
    digits = len(str(max(rows, default=0)))
    return [
        Text.assemble(
            (f"{guesses:>{digits}} ", "bold" if guesses == lit else ""),
            bar(painter, wins[guesses] / most, width - digits - 2 - len(str(most)), RIGHT if guesses == lit else None),
            (f" {wins[guesses]}" if wins[guesses] else "0", "bold" if guesses == lit else painter.look.muted),
        )
        for guesses in rows[first : first + height]
    ]


def trend(painter: Painter, scores: Sequence[int | None], worst: int, height: int, column: int) -> list[Text]:
    """Return a column for each game, as tall as its guesses. A loss, None, is the tallest."""
    look = painter.look
    blocks = " ▁▂▃▄▅▆▇█" if look.colour == FULL else " ▄█"
    per_line, stretch = -(-worst // height), max(1, height // worst)  # guesses in a line, and lines in a guess
    top = -(-worst // per_line) * per_line
    steps, height = len(blocks) - 1, top // per_line * stretch

    def cell(score: int | None, line: int) -> tuple[str, Style]:
        if score is None:
            return ("×" if line == height - 1 else "┊").center(max(1, column - 1)).ljust(column), Style(
                color=look.muted
            )
        filled = max(1, round(min(score, top) / top * height * steps)) - line * steps
        block = blocks[max(0, min(filled, steps))]
        return (block * max(1, column - 1)).ljust(column), Style(color=look.marks[RIGHT].fill)

    def label(line: int) -> str:
        guesses, is_between = divmod((line + 1) * per_line, stretch)
        return f"{'' if is_between else guesses:>{len(str(top))}} "

    return [
        Text.assemble((label(line), look.muted), *(cell(score, line) for score in scores), no_wrap=True)
        for line in reversed(range(height))
    ]


def large(number: str) -> Text:
    """Return a number in three lines of dots."""
    signs = {".": (" ", " ", "▄"), ",": (" ", " ", "▄")}
    shown = [digit for digit in number if digit in LETTERS or digit in signs] or ["-"]
    return Text(
        "\n".join(
            " ".join(signs[digit][line] if digit in signs else glyph_line(digit, line) for digit in shown)
            for line in range(3)
        )
    )
