"""From a friend's code to the game that it means for this player."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from ..core import challenge
from ..core.game import CHALLENGE, OWN, WEB, Game, Puzzle, daily_id
from ..core.language import Language
from ..core.share import heading
from ..core.text import Phrase, Refusal
from ..daily import puzzles
from ..daily.player import Player
from ..daily.puzzles import Choice
from ..daily.session import Session, open_game
from . import invitation, kept
from .invitation import TO_A_WORD, Invitation
from .kept import A_FRIEND
from .races import MY_WORD, Race

# A word comes round again. Whoever had it this long ago has forgotten it, and gets a race.
_REMEMBERED = timedelta(days=30)


class Watching(Session):
    """A word that the player chose, with the games of the friends who replied. They have no game of their own."""

    def __init__(self, player: Player, puzzle: Puzzle, language: Language) -> None:
        super().__init__(player, Game(MY_WORD, puzzle, gave_up=True), language)

    def change(self, move: Callable[[Game], Game]) -> None:
        raise _not_theirs_to_play()

    def share_text(self, in_words: bool = False) -> str:
        raise _not_theirs_to_play()

    def race_code(self) -> str:
        raise _not_theirs_to_play()

    @property
    def is_watching(self) -> bool:
        return True

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"status": "watching"}


def _not_theirs_to_play() -> Refusal:
    return Refusal("game_over", "You chose this word, so you have no game on it")


def open_code(player: Player, message: str, word: str | None) -> Session:
    player.history.catch_up()
    sent, word = invitation.read(message), None if word is None else str(player.preferences.checked("word", word))
    puzzle = sent.puzzle._replace(kind=CHALLENGE, number=None, word=OWN)
    _, language = player.variant_and_language(Choice(puzzle.variant.name, puzzle.lang))
    as_a_challenge = Session(player, player.saved_or_new(challenge.game_id(puzzle), puzzle), language, word)
    if sent.is_only_a_puzzle:
        return as_a_challenge
    _require_its_letters(sent, language)

    finished = _finished(player, sent)
    if own := next((game for game in finished if _is_mine(player, sent, game)), None):
        return Session(player, own, language, word)
    if _answers_my_word(player, sent, has_played=bool(finished)):
        session: Session = Watching(player, puzzle, language)
    elif finished:
        session = Session(player, finished[0], language, word)
    else:
        _wait_for_its_day(player, sent)
        session = _as_my_daily(player, sent, word) or as_a_challenge
    _keep(player, sent, session.game.id)
    session.invited_by = sent.code
    return session


def may_be_on_my_word(session: Session) -> bool:
    """Return whether a reply to someone's word has opened a new game. The word may have been set on a phone."""
    is_a_reply = session.invited_by is not None and invitation.read(session.invited_by).reply == TO_A_WORD
    return is_a_reply and not session.game.begun and not session.game.over


def awaited_daily(player: Player, message: str) -> Session | None:
    """Return today's game, if opening this code will first have to fetch its word. That can take seconds."""
    sent = invitation.read(message)
    daily = _todays(player, sent, None) if sent.puzzle.word == WEB and not _finished(player, sent) else None
    return daily if daily and daily.awaits_word else None


def _require_its_letters(sent: Invitation, language: Language) -> None:
    """A guess need not be in our list. A friend's own list may have letters that ours of that name lacks."""
    letters = "".join(sent.game.guesses) if sent.game else ""
    if not all(letter in language.alphabet or (language.own and letter.isalpha()) for letter in letters):
        raise invitation.impossible(Phrase("it breaks the game’s rules"))


def _finished(player: Player, sent: Invitation) -> list[Game]:
    """Return the player's finished games on that puzzle, the likeliest to be meant first."""
    number = sent.puzzle.number

    def is_the_very_puzzle(game: Game) -> bool:
        return game.puzzle.kind == CHALLENGE or (number is not None and game.puzzle.number == number)

    def is_remembered(game: Game) -> bool:
        is_another_days = None not in (number, game.puzzle.number)
        is_recent = game.moved is not None and player.clock.now() - game.moved < _REMEMBERED
        return not is_another_days and bool(sent.reply or (sent.game and is_recent))

    games = [game for game in reversed(player.history.games_on(sent.puzzle)) if game.over]
    found = [game for game in games if is_the_very_puzzle(game) or is_remembered(game)]
    return sorted(found, key=lambda game: game.puzzle.number != number)


def _is_mine(player: Player, sent: Invitation, game: Game) -> bool:
    is_my_name = sent.name.casefold() == player.settings.name.casefold()
    return is_my_name and sent.game is not None and sent.game.guesses == game.guesses


def _answers_my_word(player: Player, sent: Invitation, has_played: bool) -> bool:
    """Someone who has played their own word too may have sent that game to be raced."""
    if not (sent.game or sent.reply) or sent.puzzle.number is not None or (has_played and sent.reply != TO_A_WORD):
        return False
    return challenge.encode(sent.puzzle) in kept.read(player.history.store, sent.puzzle).chosen


def _wait_for_its_day(player: Player, sent: Invitation) -> None:
    number, puzzle = sent.puzzle.number or 0, sent.puzzle
    if number == player.clock.today + 1:
        _keep(player, sent, daily_id(puzzle.variant, puzzle.lang, number))
        raise Refusal(
            "future_puzzle",
            "{name} is a day ahead of you. The race is kept, and waits for {puzzle} tomorrow",
            name=sent.name or A_FRIEND,
            puzzle=heading(puzzle),
        )
    puzzles.check_number(number, player.clock.today)


def _todays(player: Player, sent: Invitation, word: str | None) -> Session | None:
    if sent.puzzle.number == player.clock.today:
        with suppress(Refusal):  # such as a list that is gone
            return open_game(player, Choice(sent.puzzle.variant.name, sent.puzzle.lang, word=word))
    return None


def _as_my_daily(player: Player, sent: Invitation, word: str | None) -> Session | None:
    """The web game's word is fetched as usual, and never taken from a code."""
    if (daily := _todays(player, sent, word)) and sent.puzzle.word == WEB:
        daily.fetch_word()
        daily.catch_up()
    return daily if daily and daily.puzzle.answers == sent.puzzle.answers else None


def _keep(player: Player, sent: Invitation, against: str) -> None:
    race = Race(sent.code, player.clock.now(), (against,))
    stands = kept.keep(player.history.store, race).sent.game
    if sent.game and stands and stands.guesses != sent.game.guesses:
        player.history.tell(kept.two_games(race))
