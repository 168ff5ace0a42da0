"""The friends who have sent the puzzle of one open game, and how much of their games the player may see."""

from dataclasses import dataclass, replace
from typing import Any

from ..core.game import WEB, Game
from ..daily.session import Session
from . import kept
from .invitation import Invitation
from .kept import A_FRIEND


@dataclass(frozen=True)
class Rival:
    name: str
    game: Game

    def rows(self, mine: Game) -> list[list[str]]:
        """Return their clues on each board, a row for each of my guesses, or all once my game is over."""
        made, boards = len(self.game.guesses), self.game.clues
        shown = range(made if mine.over else min(made, len(mine.guesses)))
        return [[clues[at] if at < len(clues) else "" for clues in boards] for at in shown]


@dataclass(frozen=True)
class Contest:
    senders: tuple[Invitation, ...]  # in the order that they came, under the names that the player knows them by
    rivals: tuple[Rival, ...]  # those of them who sent a game

    @property
    def noted(self) -> Invitation | None:
        """The invitation that came with a note."""
        return next((sent for sent in self.senders if sent.note), None)

    @property
    def awaits_a_reply(self) -> bool:
        return any(not sent.reply and not sent.puzzle.variant.dodge for sent in self.senders)

    def may_spoil_the_web_game(self, session: Session) -> bool:
        """Whether a challenge that is not yet begun may have the word that the web game has today."""
        is_unbegun = session.puzzle.number is None and not session.game.begun and not session.game.over
        return is_unbegun and any(
            (one.puzzle.word, one.puzzle.number) == (WEB, session.player.clock.today) for one in self.senders
        )

    def as_json(self, session: Session) -> dict[str, Any]:
        mine, solved = session.game, "G" * session.puzzle.length
        rivals = [
            {
                "name": rival.name,
                "clues": [" ".join(clue or solved for clue in row) for row in rival.rows(mine)],
                "guesses": list(map(session.spelled, rival.game.guesses)) if mine.over else None,
            }
            for rival in self.rivals
        ]
        return {"note": self.noted.note if self.noted else None, "rivals": rivals}


def of(session: Session) -> Contest | None:
    known, senders = kept.read(session.player.history.store, session.puzzle), dict[str, Invitation]()
    for race in sorted(known.received, key=lambda race: race.seniority):
        if session.game.id in race.against:
            name = known.name(race)
            senders.setdefault(name.casefold(), replace(race.sent, name=name or session.say(A_FRIEND)))
    rivals = tuple(Rival(sent.name, sent.game) for sent in senders.values() if sent.game)
    return Contest(tuple(senders.values()), rivals) if senders else None
