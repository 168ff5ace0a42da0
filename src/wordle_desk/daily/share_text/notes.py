"""One person's notes of their results."""

from ...core.text import Refusal
from . import share_reader
from .result import Result, Skipped
from .signs import sign_of_a_chat


def own_results(text: str, today: int) -> list[Result | Skipped]:
    """Return one person's results, or refuse a chat: most of its results would be other people's."""
    found = list(dict.fromkeys(share_reader.read("", text, today)))
    if sign_of_a_chat(text, found):
        raise several_peoples()
    if not found:
        raise Refusal("bad_file", "That is neither a chat export nor a share text: no result was found")
    return found


def several_peoples() -> Refusal:
    return Refusal("unknown_chat", "That has several people’s results. Add it to a league, and count yours from there")
