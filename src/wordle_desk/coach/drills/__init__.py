"""Practising one's own mistakes. A drill is a game whose first rows are given, and whose next guess is judged."""

import os
import random
from datetime import timedelta

from ...core.game import DRILL, Drill, Game, Puzzle, daily_id
from ...core.language import Language
from ...core.text import Refusal
from ...core.variants import Variant
from ...daily.player import Player
from ...daily.puzzles import Choice
from ..solvers import Effort
from . import choosing
from .positions import LEAST_CANDIDATES, Setup
from .session import SITTING, DrillSession, is_attempted

__all__ = ["DrillSession", "for_a_habit", "for_a_turn", "open_drill"]

_PAUSE = timedelta(hours=1)  # a sitting goes on past midnight, unless there is one this long


def open_drill(player: Player, choice: Choice, finished: bool = False) -> DrillSession:
    """Return the open drill, or else the next one. With `finished`, the last one that has ended."""
    if choice.practice or choice.challenge is not None or choice.length or choice.tries is not None:
        raise Refusal("not_applicable", "A drill has the length and the tries of its own game")
    player.history.catch_up()
    variant, language = player.variant_and_language(choice)
    past = _past(player, variant, language)
    if finished:
        if not (ended := [game for game in past if game.over]):
            raise Refusal("not_finished", "Finish the game first")
        return DrillSession(player, ended[-1], language)
    if choice.number is not None or choice.turn is not None:
        number = player.clock.today if choice.number is None else choice.number
        if not (game := player.history.game(daily_id(variant, language.code, number))) or not game.begun:
            raise Refusal("not_finished", "You have not played puzzle {n:,}", n=number)
        return for_a_turn(player, game, language, choice.turn).in_mode(choice.mode)
    if past and not past[-1].over and choice.mode in (None, past[-1].mode):
        return DrillSession(player, past[-1], language)
    place = _next_place(player, past)
    habit = past[-1].drill.habit if past and past[-1].drill and place > 1 else ""
    chooser = choosing.Chooser(player, variant, language, past, choice.mode)
    return _begun(player, language, chooser.next(place, habit), past, habit)


def for_a_habit(player: Player, variant: Variant, language: Language, habit: str) -> DrillSession:
    past = _past(player, variant, language)
    return _begun(player, language, choosing.Chooser(player, variant, language, past).next(SITTING, habit), past, habit)


def for_a_turn(player: Player, game: Game, language: Language, turn: int | None) -> DrillSession:
    """Return the drill for a turn of a finished game, counted from 1: by default its costliest."""
    past = _past(player, game.puzzle.variant, language)
    game.require_over()
    game.require_words()
    if turn is not None and not 1 <= turn <= len(game.guesses):
        raise Refusal("not_applicable", "That game has turns 1 to {n}", n=len(game.guesses))
    effort = Effort(player.history.store.home.cache)
    setup = Setup.before(game, turn - 1) if turn else choosing.costliest(game, language, effort)
    if len(setup.candidates(language)) < LEAST_CANDIDATES:
        raise Refusal("not_applicable", "A drill needs a turn with at least three words left")
    if past and not past[-1].over and Setup.of(past[-1]) == setup:
        return DrillSession(player, past[-1], language)
    return _begun(player, language, setup, past)


def _past(player: Player, variant: Variant, language: Language) -> list[Game]:
    if not variant.has_drills:
        raise Refusal("not_applicable", "{game} has no drills", game=variant.title)
    return player.history.games(variant, language.code, DRILL)


def _next_place(player: Player, past: list[Game]) -> int:
    last, now = next((game for game in reversed(past) if is_attempted(game)), None), player.clock.now()
    if last and last.drill and last.moved and (last.moved.date() == now.date() or abs(now - last.moved) < _PAUSE):
        return last.drill.place % SITTING + 1
    return 1


def _begun(player: Player, language: Language, setup: Setup, past: list[Game], habit: str = "") -> DrillSession:
    """The answer is any word that fits. Leaving out today's would give it away, so no account is taken of that."""
    now, answer = player.clock.now(), random.choice(setup.candidates(language))
    puzzle = Puzzle(setup.variant, language.code, (answer,), setup.tries, DRILL)
    drill = Drill(len(setup.turns), _next_place(player, past), setup.source, habit)
    game = Game(f"{DRILL}/{os.urandom(8).hex()}", puzzle, setup.mode, setup.guesses, begun=now, moved=now, drill=drill)
    player.history.merge([game], lambda saved, new: new)
    return DrillSession(player, game, language)
