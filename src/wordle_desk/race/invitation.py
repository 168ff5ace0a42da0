"""What one friend sends another: a puzzle, with their name, a note and their own game. See docs/formats.md."""

import re
from dataclasses import dataclass, replace

from ..core import challenge, hard_mode
from ..core.game import CHALLENGE, DAILY, WEB, Game, Puzzle
from ..core.hard_mode import HARD, NORMAL, ULTRA
from ..core.names import checked_name, checked_note
from ..core.text import Phrase, Refusal
from ..daily import pastes

TO_A_RACE, TO_A_WORD = "r", "c"  # what a reply answers: a game, or a word that the friend chose
_MODES = {NORMAL: "", HARD: "h", ULTRA: "u"}
_FACTS = r"(?P<number>[0-9]{1,7})?(?P<web>w)?(?P<mode>[hu]?)(?P<gave_up>g)?(?P<reply>[rc]?)(?:i(?P<hints>[0-9]{1,4}))?"
_THE_ANSWER = "!"  # among the guesses, to keep a code short
_HINTS_A_TURN = 3


@dataclass(frozen=True)
class Invitation:
    puzzle: Puzzle  # a day's if it has a number, and else a challenge
    name: str = ""
    note: str = ""
    game: Game | None = None  # the sender's own, finished. Without one, they chose the word
    reply: str = ""

    @property
    def code(self) -> str:
        """A game that is too long for a code is left out."""
        text = self._text()
        code = challenge.packed(challenge.WITH_A_SENDER if "\n" in text else challenge.VERSION, text)
        return code if len(code) <= challenge.LONGEST or not self.game else replace(self, game=None).code

    @property
    def is_only_a_puzzle(self) -> bool:
        return "\n" not in self._text()

    def _text(self) -> str:
        puzzle, game = self.puzzle, self.game or Game("", self.puzzle)
        guesses = "".join(_THE_ANSWER if guess == puzzle.answers[0] else guess for guess in game.guesses)
        facts = [
            "" if puzzle.number is None else str(puzzle.number),
            "w" if puzzle.word == WEB else "",
            _MODES[game.mode],
            "g" if game.gave_up else "",
            self.reply,
            f"i{len(game.hints)}" if game.hints else "",
        ]
        return "\n".join([challenge.written(puzzle), self.name, guesses, "".join(facts), self.note]).rstrip("\n")


def to_race(game: Game, name: str, reply: str = "", day: Puzzle | None = None) -> Invitation:
    """Return the invitation to race a finished game. A challenge may be the puzzle of someone else's `day`."""
    game.require_over()
    if game.puzzle.variant.dodge:
        raise Refusal("not_applicable", "{game} has no answer to race for", game=game.puzzle.variant.title)
    puzzle = game.puzzle if game.puzzle.kind == DAILY else day or game.puzzle._replace(kind=CHALLENGE)
    sent = Game("", puzzle, game.mode, game.guesses, (0,) * len(game.hints), game.gave_up)
    return Invitation(puzzle, name, "", sent, reply)


def read(message: str) -> Invitation:
    """Return what the code in a message holds, if it could have been sent."""
    if pastes.is_a_transfer(message):
        raise Refusal("bad_code", "That is a transfer of games, not a race. Give it to: wordle import -")
    first, name, guesses, written_facts, note, *more = [*challenge.unpacked(message).split("\n"), "", "", "", ""]
    puzzle, facts = challenge.puzzle_in(first), re.fullmatch(_FACTS, written_facts)
    if not facts or any(more):
        raise Refusal("bad_code", "That challenge code is mistyped, or comes from a newer release")
    if facts["number"]:
        puzzle = puzzle._replace(kind=DAILY, number=int(facts["number"]))
    puzzle = puzzle._replace(word=WEB) if facts["web"] else puzzle
    is_a_days = puzzle.variant.daily and puzzle.tries == puzzle.variant.tries
    if not puzzle.is_sound() or (puzzle.kind == DAILY and not is_a_days):
        raise challenge.mistyped()

    game = None
    if guesses or facts["gave_up"]:
        pieces = re.findall(f"{_THE_ANSWER}|[^{_THE_ANSWER}]{{1,{puzzle.length}}}", guesses)
        words = tuple(puzzle.answers[0] if piece == _THE_ANSWER else piece for piece in pieces)
        mode = next(mode for mode, sign in _MODES.items() if sign == facts["mode"])
        game = Game("", puzzle, mode, words, (0,) * int(facts["hints"] or 0), bool(facts["gave_up"]))
        if flaw := _flaw(game):
            raise impossible(flaw)
    try:
        return Invitation(puzzle, checked_name(name), checked_note(note), game, facts["reply"])
    except Refusal as refusal:
        raise Refusal("bad_code", refusal.phrase) from None


def page_in(message: str) -> str:
    """Return the address of the phone page that a message links to, without whatever a chat app has added to it."""
    found = re.findall(r"(https?://[^\s?#<>]{1,200})(?:\?[^\s#]*)?(?:#|%23)[12]", message[-challenge.LONGEST_MESSAGE :])
    return str(found[-1]) if found and found[-1].isprintable() else ""


def impossible(flaw: Phrase) -> Refusal:
    return Refusal("bad_code", "That code holds a game that could not have been played: {reason}", reason=flaw)


def _flaw(game: Game) -> Phrase | None:
    puzzle, variant, made = game.puzzle, game.puzzle.variant, len(game.guesses)
    if not all(map(puzzle.fits, game.guesses)):
        return Phrase("a guess has the wrong length")
    if made > (puzzle.tries or made):
        return Phrase("it has more guesses than tries")
    if game._replace(guesses=game.guesses if game.gave_up else game.guesses[:-1], gave_up=False).over:
        return Phrase("it goes on after its end")
    if not game.over:
        return Phrase("it is not finished")
    is_allowed = game.mode in variant.modes and len(game.hints) <= _HINTS_A_TURN * (made + 1) and not variant.dodge
    if not is_allowed or not all(guess.startswith(puzzle.given) for guess in game.guesses) or _breaks_its_mode(game):
        return Phrase("it breaks the game’s rules")
    return None


def _breaks_its_mode(game: Game) -> bool:
    turns = game.boards[0]
    try:
        for at, guess in enumerate(game.guesses):
            hard_mode.check(guess, turns[:at], game.mode, game.puzzle.variant.score)
    except Refusal:
        return True
    return False
