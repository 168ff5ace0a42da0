"""The voice that hints come in."""

from ..core.text import Phrase

INTRODUCTION = Phrase("I am the butler here, and glad to help. Ask again, and I shall tell you more.")
# For each step of a hint, what Jarvis may say before the plain fact.
QUIPS = (
    (Phrase("I have counted, so that you needn't."), Phrase("You are closer than it feels.")),
    (Phrase("Perhaps one letter is all you need."), Phrase("A small nudge, if I may.")),
    (Phrase("Here is what I would play."), Phrase("A tricky one. Allow me.")),
)
WON = Phrase("Splendidly done.")
LOST = Phrase("A hard word. Tomorrow brings another.")


def quip(step: int, turn: int) -> str:
    return QUIPS[step][turn % len(QUIPS[step])]
