"""With simple tiles, everything else is drawn with the signs that every console font has, too."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_NARROW = dict(zip("▁▂▃▅▆▇▔▏▎▍▋▊▉╭╮╰╯┊✓◉▸◂⏎⌫⋮", "_▄▄▄▄█¯▌▌▌▌██┌┐└┘│√•►◄►◄:", strict=True))
_STAND_INS = str.maketrans(_NARROW | {"🔥": "♦ "})


class _SimpleGlyphs(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_STAND_INS), style, control) for text, style, control in segments]


SIMPLE_GLYPHS = _SimpleGlyphs()
