"""From a friend's code to the game that it means for this player."""

from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from typing import Any

from ..core import challenge
from ..core.game import CHALLENGE, OWN, WEB, Game, Puzzle, daily_id
from ..core.language import Language
from ..core.schedule import number_on
from ..core.share import heading
from ..core.text import Phrase, Refusal
from ..daily import puzzles
from ..daily.player import Player
from ..daily.puzzles import Choice
from ..daily.session import Session, open_game
from . import deciding, invitation, kept
from .deciding import Known, Link, Opened, Played
from .invitation import Invitation
from .kept import A_FRIEND
from .races import MY_WORD, Race, Races

WOULD_SPOIL = "would_spoil"  # a refusal's code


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


def open_code(player: Player, message: str, word: str | None, may_spoil: bool = False) -> Session:
    player.history.catch_up()
    sent, word = invitation.read(message), None if word is None else str(player.preferences.checked("word", word))
    puzzle = sent.puzzle._replace(kind=CHALLENGE, number=None, word=OWN)
    _, language = player.variant_and_language(Choice(puzzle.variant.name, puzzle.lang))
    _require_its_letters(sent, language)
    if awaited := awaited_daily(player, message, word):
        awaited.fetch_word()  # as usual: a daily never takes its word from a code
    daily = _todays(player, sent, word)
    races = kept.read(player.history.store, sent.puzzle)
    opened = deciding.decide(_link(sent), _known(player, sent, races, daily, language))
    if opened.what == deciding.NOTHING:
        raise _too_early(player, sent, message, opened)
    if opened.what == deciding.MY_WORD:
        session: Session = Watching(player, puzzle, language)
    elif daily and opened.what == deciding.DAILY:
        session = daily
    else:
        session = Session(player, player.saved_or_new(opened.id or challenge.game_id(puzzle), puzzle), language, word)
    if not sent.is_only_a_puzzle and opened.why != deciding.MINE:
        _keep(player, sent, message, session.game.id)
        session.invited_by, session.opened_because = sent.code, opened.why
    for other in _copied_with(sent, message):
        if not _is_from_the_player(player, other, races.sent):
            _keep(player, other, message, session.game.id)
    if opened.why == deciding.SPOILS and not may_spoil:
        raise Refusal(
            WOULD_SPOIL, "That could give away a daily word that you have yet to find. Finish that game first"
        )
    return session


def awaited_daily(player: Player, message: str, word: str | None = None) -> Session | None:
    """Return today's game, if opening this code will first have to fetch its word. That can take seconds."""
    sent = invitation.read(message)
    daily = _todays(player, sent, word) if (sent.puzzle.word, sent.puzzle.number) == (WEB, player.clock.today) else None
    return daily if daily and daily.awaits_word else None


def _copied_with(sent: Invitation, message: str) -> Iterator[Invitation]:
    """Return the other codes in a message. Several friends' replies are often copied out of a chat together."""
    for line in message[-challenge.LONGEST_MESSAGE :].splitlines():
        with suppress(Refusal):
            other = invitation.read(line)
            if other.game and other.puzzle == sent.puzzle and other.code != sent.code:
                yield other


def _is_from_the_player(player: Player, sent: Invitation, codes: Container[str]) -> bool:
    return sent.code in codes or sent.name.casefold() == player.settings.name.casefold()


def _require_its_letters(sent: Invitation, language: Language) -> None:
    """Refuse guesses with foreign letters. They need not be words that our list has.

    A friend's own list may have letters that our list of that name lacks.
    """
    letters = "".join(sent.game.guesses) if sent.game else ""
    if not all(letter in language.alphabet or (language.own and letter.isalpha()) for letter in letters):
        raise invitation.impossible(Phrase("it breaks the game’s rules"))


def _todays(player: Player, sent: Invitation, word: str | None) -> Session | None:
    with suppress(Refusal):  # such as a list that is gone
        if sent.puzzle.variant.daily:
            return open_game(player, Choice(sent.puzzle.variant.name, sent.puzzle.lang, word=word))
    return None


def _link(sent: Invitation) -> Link:
    puzzle, guesses = sent.puzzle, sent.game.guesses if sent.game else None
    return Link(" ".join(puzzle.answers), puzzle.number, puzzle.word == WEB, guesses, sent.reply, sent.is_only_a_puzzle)


def _known(player: Player, sent: Invitation, races: Races, daily: Session | None, language: Language) -> Known:
    puzzle, ours = sent.puzzle, None
    games = player.history.games_on(puzzle)
    its_day = player.history.game(daily_id(puzzle.variant, puzzle.lang, puzzle.number or 0))
    if its_day and its_day.is_wordless:
        games.append(its_day)
        with suppress(Refusal):
            ours = " ".join(puzzles.daily(puzzle.variant, language, puzzle.number or 0).answers)

    def played(game: Game) -> Played:
        days = (race.sent.puzzle.number for race in races.received if game.id in race.against)
        return Played(
            game.id,
            None if game.is_wordless else " ".join(game.puzzle.answers),
            game.puzzle.number,
            game.puzzle.word == WEB,
            game.guesses,
            game.over,
            number_on(game.moved) if game.moved else 0,
            game.puzzle.kind == CHALLENGE,
            [day for day in days if day is not None],
        )

    return Known(
        player.clock.today,
        [played(game) for game in reversed(games) if game.begun],
        " ".join(daily.puzzle.answers) if daily and not daily.game.over else None,
        ours,
        challenge.encode(puzzle) in races.chosen,
        _is_from_the_player(player, sent, races.sent),
    )


def _too_early(player: Player, sent: Invitation, message: str, opened: Opened) -> Refusal:
    puzzle = sent.puzzle
    if opened.why == deciding.FUTURE:
        return Refusal("future_puzzle", "That puzzle is in the future: today's is number {n:,}", n=player.clock.today)
    _keep(player, sent, message, daily_id(puzzle.variant, puzzle.lang, puzzle.number or 0))
    said = Phrase(
        "{name} is a day ahead of you. The race is kept, and waits for {puzzle} tomorrow",
        name=sent.name or A_FRIEND,
        puzzle=heading(puzzle),
    )
    return Refusal("future_puzzle", "{reason}", reason=said)


def _keep(player: Player, sent: Invitation, message: str, against: str) -> None:
    kept.keep(player.history.store, Race(sent.code, player.clock.now(), (against,), invitation.page_in(message)))
