"""Count the results that the user posted in a league for their own statistics, once they have agreed to that."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING

from ...core.game import OWN, WEB
from ...core.text import Phrase, Refusal
from ...league import model
from ...league.model import League, Result
from ...league.share_reader import Skipped
from ..desk import Desk
from ..web import grids
from ..web.grids import Plan

if TYPE_CHECKING:
    from ...storage.leagues import Leagues

KEEPS_UP = Phrase("What {name} posts in this league will count too.")
_NOTE = "/own days"  # beside a league's notes of the chats that it has read, whose files can have no such name


@dataclass(frozen=True)
class Answer:
    names: Sequence[str]  # the chat's names for who the user was then
    is_yes: bool
    taken_back: Sequence[str] = ()  # the ids of days that went with an undone addition, and so were not removed


def _names(league: League) -> list[str]:
    return sorted({one.player for one in league.results if league.me and league.shown(one.player) == league.me})


def _answer(store: "Leagues", league: str) -> Answer | None:
    with suppress(KeyError, ValueError, TypeError):  # a note has no checksum
        return Answer(**json.loads(store.readings(league)[_NOTE]))
    return None


def _standing_answer(store: "Leagues", league: League) -> Answer | None:
    """An answer holds only while the user is the same player."""
    answer = _answer(store, league.name)
    return answer if answer and answer.names == _names(league) else None


def _keep(store: "Leagues", league: str, answer: Answer) -> None:
    store.note_reading(league, _NOTE, json.dumps(asdict(answer)))


def posted(league: League) -> list[Result | Skipped]:
    puzzles = (path.split("/", 3) for path in league.far_off)
    far_off = {"/".join([*puzzle, league.shown(name) or ""]) for *puzzle, name in puzzles}
    mine = (one for one in league.standing() if one.player == league.me)
    return [Skipped("", one.heading, grids.FAR_OFF) if one.path in far_off else one for one in mine]


def plan(desk: Desk, league: League, again: Sequence[str] = (), word: str | None = None) -> Plan:
    return grids.plan(desk, posted(league), word or word_of(league), unasked=True, again=again)


def word_of(league: League) -> str:
    return WEB if league.plays == model.WEB else OWN


def offer(desk: Desk, store: "Leagues", league: League) -> Plan | None:
    """Return what there is to count, if the user has yet to be asked."""
    if not league.me or _standing_answer(store, league):
        return None
    return found if (found := plan(desk, league)).days else None


def require_me(league: League) -> None:
    if not league.me:
        raise Refusal("no_player", "Say first which player is you: wordle league me NAME")


def answer(store: "Leagues", league: League, is_yes: bool) -> None:
    _keep(store, league.name, Answer(_names(league), is_yes))


def keep_up(desk: Desk, store: "Leagues", league: League) -> Plan | None:
    """Count what is new, if the user has agreed. It never replaces a game."""
    if not league.me or not (said := _standing_answer(store, league)) or not said.is_yes:
        return None
    found = plan(desk, league, said.taken_back)
    done = grids.carry_out(desk, Plan(found.days))
    if counted := {game.id for _, game in done.days} & set(said.taken_back):
        _keep(store, league.name, replace(said, taken_back=[id for id in said.taken_back if id not in counted]))
    return done if done.days else None


def take_back(desk: Desk, store: "Leagues", league: str, done: Plan) -> None:
    grids.undo(desk, done)
    if said := _answer(store, league):
        _keep(store, league, replace(said, taken_back=[*said.taken_back, *(game.id for _, game in done.days)]))


def news(desk: Desk, done: Plan | None) -> Sequence[str]:
    return done.report(desk) if done else []
