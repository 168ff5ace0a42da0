"""What a text that is pasted onto the board means."""

import re
from enum import Enum, auto


class Pasted(Enum):
    CHALLENGE = auto()
    RESULT = auto()  # a friend's share text, or a chat
    WORD = auto()


def meaning(text: str) -> Pasted:
    if "--challenge" in text or re.fullmatch("[0-9][0-9A-Za-z]{12,}", text):
        return Pasted.CHALLENGE
    has_score, is_equation = re.search("[0-9Xx]/[0-9]", text), "=" in text[:20]
    return Pasted.RESULT if has_score and " " in text and not is_equation else Pasted.WORD
