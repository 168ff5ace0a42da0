"""The friends who have sent the puzzle of one open game, and how much of their games the player may see."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from ..core.game import Game, Puzzle
from ..daily.session import Session
from . import kept
from .invitation import Invitation
from .kept import A_FRIEND
from .races import Race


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
    senders: tuple[Invitation, ...]  # the one just opened first, under the names that the player knows them by
    rivals: tuple[Rival, ...]  # those of them who sent a game
    noted: Invitation | None  # whose note is shown

    @property
    def awaits_a_reply(self) -> bool:
        return any(not sent.reply and not sent.puzzle.variant.dodge for sent in self.senders)

    @property
    def day(self) -> Puzzle | None:
        """The sender's day. The puzzle belongs to that day, whenever it is played here."""
        return next((sent.puzzle for sent in self.senders if sent.puzzle.number is not None), None)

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
    game = session.game
    known = kept.read(session.player.history.store, None if game.is_wordless else session.puzzle)
    races = [race for race in known.received if game.id in race.against and race.fits(game)]
    if opened := session.invited_by and Race(session.invited_by, session.player.clock.now(), ()):
        # The same friend's later note is not stored, since their race is. It is still the one to show.
        races = [replace(race, code=opened.code) if race.key == opened.key else race for race in races]
    races.sort(key=lambda race: (race.code != session.invited_by, race.seniority))
    senders: dict[object, Invitation] = {}
    for race in races:
        name, theirs = known.name(race) or session.say(A_FRIEND), race.sent.game
        senders.setdefault((name.casefold(), theirs and theirs.guesses), replace(race.sent, name=name))
    rivals, namesakes = [], Counter[str]()
    for name, theirs in ((sent.name, sent.game) for sent in senders.values() if sent.game):
        namesakes[name.casefold()] += 1
        count = namesakes[name.casefold()]
        rivals.append(Rival(name + f" ({count})" * (count > 1), theirs))
    with_a_say = list(senders.values())[: 1 if session.invited_by else None]
    noted = next((sent for sent in with_a_say if sent.note), None)
    return Contest(tuple(senders.values()), tuple(rivals), noted) if senders else None
