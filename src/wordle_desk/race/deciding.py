"""What a friend's code opens. The phone page has the same function, and tests/cases/links.json holds both to it.

Three things always hold. No code shows a finished game with the answer of an unfinished daily, without a warning. No
code starts a second game on a puzzle that was begun. And so a reply tells the game that was really played.

A reply to a word that the player chose never gets that warning: they know the word, so the warning would give it away.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .invitation import TO_A_RACE, TO_A_WORD

# A word comes round again. Whoever had it this many days ago has forgotten it, and gets a race.
REMEMBERED = 30
GAME, DAILY, CHALLENGE, MY_WORD, NOTHING = "game", "daily", "challenge", "my word", "nothing"
MINE, TOMORROW, FUTURE, PAST_DAY = "mine", "tomorrow", "future", "past day"
SPOILS, WEB_WORD, REPLY_TO_A_WORD = "spoils", "web word", "reply to a word"  # each needs a warning first
NAMESAKE = "namesake"  # and so does a daily that the player may have played on another device


class Link(NamedTuple):
    answer: str
    number: int | None = None  # of its day
    web: bool = False  # it has the web game's word
    guesses: Sequence[str] | None = None  # the sender's
    reply: str = ""
    bare: bool = False  # it has no sender at all


class Played(NamedTuple):
    """A game that the player has begun, of the link's kind and language."""

    id: str
    answer: str | None  # None for a day that is known only by its grid or score
    number: int | None = None
    web: bool = False
    guesses: Sequence[str] = ()
    over: bool = True
    moved: int = 0  # the day of its last move
    challenge: bool = False
    raced: Sequence[int] = ()  # the days whose codes have opened it


class Known(NamedTuple):
    today: int
    games: Sequence[Played] = ()
    daily: str | None = None  # the answer that today's daily has or will have, until it is finished
    ours: str | None = None  # our own answer on the link's day
    chosen: bool = False  # the player set this word for a friend
    sent: bool = False  # the player sent this code, or it has their name


class Opened(NamedTuple):
    what: str
    id: str = ""  # of the GAME
    why: str = ""


def decide(link: Link, known: Known) -> Opened:
    opened, game = _choose(link, known)
    open_answers = [known.daily, *(one.answer for one in known.games if one.number is not None and not one.over)]
    if link.answer in open_answers and game and game.over:
        return opened._replace(why=SPOILS)
    return opened


def _choose(link: Link, known: Known) -> tuple[Opened, Played | None]:
    same = [game for game in known.games if _has_its_answer(game, link, known)]
    its_days = [game for game in same if link.number is not None and link.number in (game.number, *game.raced)]
    if link.number is not None and not its_days:
        if link.number > known.today:
            return Opened(NOTHING, why=TOMORROW if link.number == known.today + 1 else FUTURE), None
        if link.number == known.today and link.answer == known.daily:
            return Opened(DAILY, why=NAMESAKE * known.sent), None
    games = its_days or [game for game in same if _is_meant(game, link, known)]
    games.sort(key=lambda game: (game.number != link.number, not game.over, -game.moved))
    candidates = [*games, *(game for game in same if game.over and game.number == link.number)]  # however old
    if mine := next(
        (game for game in candidates if known.sent and list(game.guesses) == list(link.guesses or "?")), None
    ):
        return Opened(GAME, mine.id, MINE), mine
    has_played = any(game.over for game in games) and link.reply != TO_A_WORD
    if known.chosen and link.number is None and (link.guesses is not None or link.reply) and not has_played:
        return Opened(MY_WORD), None
    if games:
        return Opened(GAME, games[0].id), games[0]
    if link.number is not None:
        return Opened(CHALLENGE, why=PAST_DAY if link.number < known.today else WEB_WORD * link.web), None
    return Opened(CHALLENGE, why=REPLY_TO_A_WORD * (link.reply == TO_A_WORD)), None


def _has_its_answer(game: Played, link: Link, known: Known) -> bool:
    if game.answer is not None:
        return game.answer == link.answer
    return game.number == link.number and game.web == link.web and (link.web or link.answer == known.ours)


def _is_meant(game: Played, link: Link, known: Known) -> bool:
    """Return whether a game with the link's answer, but not of its day, is the player's game on that puzzle."""
    if game.challenge:
        return True
    if link.bare or (game.number is not None and (link.number is not None or not game.over)):
        return False
    return link.reply == TO_A_RACE or (link.guesses is not None and known.today - game.moved < REMEMBERED)
