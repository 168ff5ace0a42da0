"""The codes that a player sends, and the messages that carry them."""

from contextlib import suppress
from dataclasses import dataclass

from ..core.game import CHALLENGE, WON, Puzzle
from ..core.names import checked_note, one_line
from ..core.share import heading, title
from ..core.text import Phrase, Refusal, Translator
from ..daily.player import Player
from ..daily.session import Session
from . import contest, kept
from .invitation import TO_A_RACE, TO_A_WORD, Invitation, to_race


@dataclass(frozen=True)
class Message:
    code: str
    text: str
    link: str | None = None


def take_name(player: Player, name: str) -> None:
    """A name can't be blank, since that is how friends' games are told apart."""
    if not one_line(name):
        raise Refusal("bad_name", "The new name is empty")
    player.preferences.change("name", name)


def of_a_game(session: Session, may_reply: bool = True) -> Invitation:
    """Return a finished game as it is sent: as a reply if a friend sent its puzzle."""
    session.game.require_sendable()
    session.game.require_words()
    senders = found.senders if (found := contest.of(session)) else ()
    is_unsigned = not senders and session.puzzle.kind == CHALLENGE
    is_to_a_word = is_unsigned or any(sent.reply == TO_A_WORD or not (sent.game or sent.reply) for sent in senders)
    reply = "" if not (may_reply and (senders or is_unsigned)) else TO_A_WORD if is_to_a_word else TO_A_RACE
    sent = to_race(session.game, session.player.settings.name, reply, found.day if found else None)
    with suppress(Refusal):  # the code is good all the same
        kept.remember_sending(session.player.history.store, sent)
    return sent


def awaits_a_reply(session: Session) -> bool:
    """Whether someone sent this puzzle. That holds even for a challenge with no name on it."""
    if session.is_watching or session.game.is_wordless or session.puzzle.variant.dodge:
        return False
    return found.awaits_a_reply if (found := contest.of(session)) else session.puzzle.kind == CHALLENGE


def page_for(player: Player, sent: Invitation) -> str:
    """A reply goes to the page that its invitation came from, since the friend's games are kept there."""
    races = kept.read(player.history.store, sent.puzzle).received if sent.reply else ()
    return next((race.page for race in reversed(races) if race.page), player.settings.page)


def of_a_word(player: Player, puzzle: Puzzle, note: str | None = None) -> Invitation:
    """Return a word of the player's choice as it is sent. With a note, even an empty one, it is signed."""
    sent = Invitation(puzzle) if note is None else Invitation(puzzle, player.settings.name, checked_note(note))
    with suppress(Refusal):  # the code is good all the same
        remember_choosing(player, puzzle)
    return sent


def remember_choosing(player: Player, puzzle: Puzzle) -> None:
    """Record a word that the player set, so that a friend's reply shows their game and starts none here."""
    kept.choose(player.history.store, puzzle)


def message(sent: Invitation, say: Translator, link: str | None = None) -> Message:
    """Return three lines for a chat. They give no letter away."""
    if link:
        to_compare = Phrase("To compare our games, open the link, or paste this message into wordle-desk:")
        how = say(to_compare if sent.reply else "To play, open the link, or paste this message into wordle-desk:")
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
