"""Results go to stdout and everything else to stderr, whatever those can encode."""

import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from .. import terminal
from ..core.text import Translator, printable
from ..look import FULL, NONE, SIXTEEN

_IN_ASCII = {
    **dict.fromkeys("🟩🟧🟥", "G"), **dict.fromkeys("🟨🟡🟪", "Y"), **dict.fromkeys("🟢🟠", "N"),
    **dict.fromkeys("⬛⬜·–─", "-"), "🟦": "B", "↕": "C", "↔": "V", "\ufe0f": "", "💡": "Hints:", "∞": "inf",
    "█": "#", "░": ".", "│": "|", "≈": "~", "’": "'",
}  # fmt: skip
_speaking: Translator | None = None

INTERRUPTED = 130  # the exit code after Ctrl+C


class Reply(NamedTuple):
    """A command's result, for people and for programs."""

    text: str
    json: dict[str, Any]
    is_verbatim: bool = False  # it is to be pasted or run, and stays as it is for a screen reader too


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    base = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _IN_ASCII.get(letter, base or "?"), error.start + 1


def prepare_streams() -> None:
    codecs.register_error("stand_in", _stand_in)
    for name, errors in (("stdin", "replace"), ("stdout", "stand_in"), ("stderr", "stand_in")):
        if getattr(sys, name) is None:  # it was closed before we started
            setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe or a file its old code page, which has no emoji.
            to_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if to_utf8 else None, errors=errors)


def speak(say: Translator | None) -> None:
    """Have what follows fit a screen reader, in this language; or with None, not."""
    global _speaking
    _speaking = say


def is_speaking() -> bool:
    return _speaking is not None


def worded(text: str) -> str:
    if not _speaking:
        return text
    from .speech import spoken

    return spoken(text, _speaking)


def json_text(value: object) -> str:
    """Return ASCII, which no shell can garble: PowerShell reads a pipe in the console's code page."""
    return json.dumps(value)


def result(text: str) -> None:
    if text:
        print(text, flush=True)


def note(text: str, end: str = "\n") -> None:
    with suppress(OSError):
        print(printable(text), end=end, file=sys.stderr, flush=True)


def colour() -> str:
    if os.environ.get("NO_COLOR") or not terminal.takes_escape_codes(sys.stdout):
        return NONE
    return FULL if terminal.has_every_colour() else SIXTEEN


def tally(label: object, count: int, most: int, width: int = 30) -> str:
    """Return a line of a histogram of guesses."""
    if _speaking:
        return _speaking("In {n}: {count:,}.", n=label, count=count)
    return f"{label:>2} {bar(count, most, width)} {count:,}"


def bar(value: float, most: float, width: int) -> str:
    return "█" * max(round(width * value / (most or 1)), value > 0)


@contextmanager
def progress(label: str) -> Iterator[Callable[..., None]]:
    """Yield a function of (done, total), and perhaps a new label, that draws a bar on stderr, if that is a terminal."""
    if not terminal.is_terminal(sys.stderr):
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # With no thread to redraw it, so that the solver may fork.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bars:
        task = bars.add_task(label, total=None)
        bars.refresh()
        yield lambda done, total, label=label: bars.update(
            task, completed=done, total=total, description=label, refresh=True
        )


def table(rows: Sequence[Sequence[str]], figures: Container[int] = ()) -> list[str]:
    """Return the lines of a table. If it has columns of `figures`, its first row is their headings."""
    if _speaking:
        from .speech import sentences

        return sentences([*([] if figures else [[""] * len(rows[0])]), *map(list, rows)]) if rows else []
    from .. import columns

    return columns.lines(columns.of_rows(rows, figures))
