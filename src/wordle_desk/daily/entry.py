"""The row that is being typed."""

from ..core.game import LONGEST_INPUT
from ..core.language import Language
from ..core.variants import Variant


class Entry:
    def __init__(self, variant: Variant, language: Language, length: int, given: str = "") -> None:
        self.variant, self.language, self.length, self.given = variant, language, length, given
        self.text = ""

    @property
    def tiles(self) -> list[str]:
        """A letter for each tile. Romaji that is not yet a kana waits in the next."""
        letters, pending = self.variant.compose(self.text)
        return [*letters, pending[-2:]] if pending else list(letters)

    def type(self, key: str) -> bool:
        """Take one character if it is, or may become, a letter that there is room for."""
        # The whole row is read again, since an accent may arrive as a key of its own.
        letters, pending = self.variant.compose(self.language.spell(self.text + key))
        if not self.language.fold(letters).startswith(self.given):
            letters = self.given + letters  # typing the given letter is optional
        tiles_needed = len(letters) + (1 if pending else 0)
        if tiles_needed > self.length or not self.language.alphabet.issuperset(self.language.fold(letters)):
            return False
        self.text = letters + pending
        return True

    def paste(self, text: str) -> bool:
        """Type the text's first word, and return whether that left nothing out."""
        word = "".join(text[:LONGEST_INPUT].split()[:1])
        left_out = [key for key in word if not self.type(key) and key.isalpha()]
        return word == text and not left_out

    def erase(self) -> None:
        self.text = self.text[:-1]
