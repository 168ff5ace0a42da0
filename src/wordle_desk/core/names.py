"""What a player signs an invitation with: a name, and a note."""

from .text import Refusal, printable

LONGEST_NAME, LONGEST_NOTE = 24, 100  # characters


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def checked_name(text: str) -> str:
    if len(name := one_line(text)) > LONGEST_NAME:
        raise Refusal("bad_name", "A name has at most {n} characters", n=LONGEST_NAME)
    return name


def checked_note(text: str) -> str:
    if len(note := one_line(text)) > LONGEST_NOTE:
        raise Refusal("bad_note", "A note has at most {n} characters", n=LONGEST_NOTE)
    return note
