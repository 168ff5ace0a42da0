"""Links that a friend opens on a phone."""

from base64 import urlsafe_b64encode

from ..core.game import WEB
from ..core.language import Language
from ..core.text import Phrase
from ..core.variants import TERMO, WORDLE, Variant
from ..race.invitation import Invitation
from ..words import folders, wordlists

GAMES = (WORDLE, TERMO)  # those that the page plays: one board, and the standard clue
HOW_TO_GET_LINKS = Phrase("For links that play on a phone, see: wordle page --help")
HELLO_WORDL = Phrase("Or hello wordl plays this word. It is someone else’s site, and sends no reply:")
_NOT_IN_HELLO_WORDL = ("gouda", "inbox")  # a word that it lacks starts a random game


def dailies(language: Language) -> list[Variant]:
    return [game for game in GAMES if game is WORDLE or game.lang == language.code]


def is_for_the_page(sent: Invitation) -> bool:
    return sent.puzzle.variant in GAMES


def link(page: str, sent: Invitation) -> str | None:
    """`page` is the address at which the player has published it, if they have."""
    return f"{page}#{sent.code}" if page and is_for_the_page(sent) else None


def spoils_the_web_game(sent: Invitation, today: int) -> bool:
    return (sent.puzzle.word, sent.puzzle.number) == (WEB, today) and not sent.reply


def hello_wordl(sent: Invitation, today: int) -> str | None:
    """Return its address for an invitation to one of our English answers of five letters. It lacks many longer ones."""
    puzzle, word = sent.puzzle, sent.puzzle.answers[0]
    if sent.reply or spoils_the_web_game(sent, today) or not is_for_the_page(sent) or puzzle.lang != "en":
        return None
    is_an_answer = word in wordlists.listed(folders.built_in("en"), "answers", len(word))
    encoded = urlsafe_b64encode(word.encode()).decode().rstrip("=")
    return (
        f"https://hellowordl.net/?challenge={encoded}"
        if is_an_answer and len(word) == 5 and word not in _NOT_IN_HELLO_WORDL
        else None
    )
