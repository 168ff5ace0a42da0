"""The voice that hints come in."""

from ...core.text import Phrase

# For each step of a hint, what Jarvis may say before the plain fact.
QUIPS = (
    (Phrase("I have counted, so that you needn't."), Phrase("Some narrowing down remains to be done.")),
    (Phrase("A letter, then. I shall tell no one. Except your share text."), Phrase("Do stop me if this was obvious.")),
    (Phrase("Very well. Shall I type it for you too?"), Phrase("You were about to think of it, I'm sure.")),
)
WON = Phrase("Correct. I never doubted you, audibly.")
LOST = Phrase("A bold strategy. Let us never speak of it.")


def quip(step: int, turn: int) -> str:
    return QUIPS[step][turn % len(QUIPS[step])]
