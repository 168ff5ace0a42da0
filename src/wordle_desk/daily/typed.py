"""Words and clues from a game played elsewhere, as the player types them."""

from collections.abc import Sequence

from ..core.clues import Turn
from ..core.game import read_guess
from ..core.language import LENGTHS, Language, upper
from ..core.text import Refusal, quoted
from ..core.typed_clues import read_clue
from ..core.variants import Variant

MOST_TURNS = 100


def read_words(texts: Sequence[str], variant: Variant, language: Language) -> list[str]:
    """Return words played elsewhere. They need not be in our list, since other games accept other words."""
    if len(texts) > MOST_TURNS:
        raise Refusal("too_large", "That is more than {n} guesses", n=MOST_TURNS)
    words = [read_guess(text, variant, language) for text in texts]
    for word in words:
        if not language.alphabet.issuperset(word):
            raise Refusal(
                "not_a_word",
                "{word} is not made of the letters of {language}",
                word=quoted(word),
                language=language.name,
            )
        if len(word) not in LENGTHS or len(word) != len(words[0]):
            raise Refusal(
                "bad_length",
                "{word} has {n} {n:letter|letters}: all need the same number, 4 to 11",
                word=quoted(word),
                n=len(word),
            )
    return words


def read_turns(texts: Sequence[str], variant: Variant, language: Language) -> list[Turn]:
    """Return the turns written like crane=-Y--G."""
    for text in texts:
        if "=" not in text:
            raise Refusal("bad_clue", "{text} should be a guess, = and its clue, as in crane=-Y--G", text=quoted(text))
    guesses = read_words([text.rpartition("=")[0] for text in texts], variant, language)
    turns = [(guess, read_clue(text.rpartition("=")[2])) for guess, text in zip(guesses, texts, strict=True)]
    for guess, clue in turns:
        if len(clue) != len(guess):
            raise Refusal(
                "bad_clue",
                "{word} has {length} letters, but its clue has {n} {n:mark|marks}",
                word=upper(guess),
                length=len(guess),
                n=len(clue),
            )
    return turns
