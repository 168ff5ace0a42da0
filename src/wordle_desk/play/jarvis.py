"""The voice that hints come in."""

# For each step of a hint, what Jarvis may say before the plain fact.
QUIPS = (
    ("I have counted, so that you needn't.", "Some narrowing down remains to be done."),
    ("A letter, then. I shall tell no one. Except your share text.", "Do stop me if this was obvious."),
    ("Very well. Shall I type it for you too?", "You were about to think of it, I'm sure."),
)
WON = "Correct. I never doubted you, audibly."
LOST = "A bold strategy. Let us never speak of it."


def quip(step: int, turn: int) -> str:
    return QUIPS[step][turn % len(QUIPS[step])]
