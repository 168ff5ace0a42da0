"""The codes that a player sends, and the messages that carry them."""

from contextlib import suppress
from dataclasses import dataclass

from ..core.game import WON, Puzzle
from ..core.names import checked_note
from ..core.share import heading, title
from ..core.text import Refusal, Translator
from ..daily.player import Player
from ..daily.session import Session
from . import contest, kept
from .invitation import TO_A_RACE, TO_A_WORD, Invitation, to_race

_ASKED_FOR_A_NAME = "name"  # an occasion


@dataclass(frozen=True)
class Message:
    code: str
    text: str
    link: str | None = None


def should_ask_for_a_name(player: Player) -> bool:
    return not player.settings.name and _ASKED_FOR_A_NAME not in player.occasions


def take_name(player: Player, name: str) -> None:
    """Keep the answer. Whoever gives none is not asked again."""
    if name.strip():
        player.preferences.change("name", name)
    player.occasions.add(_ASKED_FOR_A_NAME)


def of_a_game(session: Session, may_reply: bool = True) -> Invitation:
    """Return a finished game as it is sent: as a reply if a friend sent its puzzle."""
    session.game.require_words()
    senders = found.senders if (found := contest.of(session)) else ()
    is_to_a_word = any(sent.reply == TO_A_WORD or not (sent.game or sent.reply) for sent in senders)
    reply = "" if not (senders and may_reply) else TO_A_WORD if is_to_a_word else TO_A_RACE
    # On whichever day it is played here, it is still the puzzle of the sender's day.
    day = next((sent.puzzle for sent in senders if sent.puzzle.number is not None), None)
    return to_race(session.game, session.player.settings.name, reply, day)


def of_a_word(player: Player, puzzle: Puzzle, note: str | None = None) -> Invitation:
    """Return a word of the player's choice as it is sent. With a note, even an empty one, it is signed."""
    sent = Invitation(puzzle) if note is None else Invitation(puzzle, player.settings.name, checked_note(note))
    with suppress(Refusal):  # the code is good all the same
        remember_choosing(player, puzzle)
    return sent


def remember_choosing(player: Player, puzzle: Puzzle) -> None:
    """So that a friend's reply shows how they did, and starts no game."""
    kept.choose(player.history.store, puzzle)


def message(sent: Invitation, say: Translator, link: str | None = None) -> Message:
    """Return three lines for a chat. They give no letter away."""
    if link:
        how = say("Open the link to compare our games:" if sent.reply else "Open the link to play, on any phone:")
    elif sent.reply:
        how = say("Paste this message into wordle-desk to compare our games, or run:")
    else:
        how = say("Paste this message into wordle-desk to play, or run:")
    return Message(sent.code, "\n".join([_greeting(sent, say), how, link or f"wordle --challenge {sent.code}"]), link)


def _greeting(sent: Invitation, say: Translator) -> str:
    puzzle, game = sent.puzzle, sent.game
    name = title(puzzle.variant, puzzle.lang)
    if not game:
        return say("I made you a {game} puzzle. Can you solve it?", game=name)
    which = say("this {game}", game=name) if puzzle.number is None else heading(puzzle)
    if game.status == WON:
        result = say("I solved {puzzle} in {n}.", puzzle=which, n=len(game.guesses))
    else:
        result = say("I didn’t solve {puzzle}.", puzzle=which)
    return f"{say('Here is my reply!')} {result}" if sent.reply else f"{result} {say('Can you beat me?')}"
