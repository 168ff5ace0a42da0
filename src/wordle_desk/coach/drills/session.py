"""An open drill: what it asks, how its first guess is judged, and how its sitting went."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

from ...core.game import DRILL, Drill, Game
from ...core.language import Language, upper
from ...core.share import heading
from ...core.text import Phrase
from ...daily.session import Session
from ...solver.review import BEST, ReviewedTurn
from .. import faults, form, lessons
from ..comments import Spell, comment, joined
from ..solvers import Effort
from ..walkthrough import as_graded, reviewer_for
from .positions import Setup

SITTING = 5  # drills
_MOST_LISTED = 16
_COMES_BACK = Phrase("This position will come back on another day.")


class Judgement(NamedTuple):
    skill: int
    is_passed: bool
    kind: str  # of fault, if it was one


def is_attempted(game: Game) -> bool:
    return bool(game.drill) and (game.over or len(game.guesses) > _drill(game).given)


def _drill(game: Game) -> Drill:
    assert game.drill
    return game.drill


def _judged_turn(game: Game, language: Language, effort: Effort) -> ReviewedTurn:
    return reviewer_for(game, language, effort)[0].last_turn(as_graded(game)[: _drill(game).given + 1])


def judgement_of(game: Game, language: Language, effort: Effort) -> Judgement:
    """Return how an attempted drill went. Giving up, or taking a hint first, passes none."""
    given = _drill(game).given

    def work() -> tuple[int, str]:
        turn = _judged_turn(game, language, effort)
        return turn.skill, faults.kind_of(turn, game.boards[0][:given])

    if len(game.guesses) == given:
        return Judgement(0, False, "")
    skill, kind = form.kept("drill", game._replace(guesses=game.guesses[: given + 1]), language, effort, work)
    return Judgement(skill, skill >= faults.GOOD and given not in game.hints, kind if skill < faults.GOOD else "")


def _praise(turn: ReviewedTurn, is_last_try: bool, spell: Spell) -> Phrase:
    """Unlike a review's, it takes no notice of the clue that came."""
    n, worst = turn.before, max(turn.boards[0].groups.values())
    if is_last_try:
        why = Phrase("on the last try, any word that fits will do")
    elif worst == 1:
        why = Phrase("it tells all {n:,} words apart", n=n)
    else:
        why = Phrase("at worst it leaves {worst:,} of the {n:,} words", worst=worst, n=n)
    if turn.skill == BEST:
        return Phrase("As good as the best: {why}.", why=why)
    return Phrase("Nearly as good as {best}: {why}.", best=upper(spell(turn.best)), why=why)


class DrillSession(Session):
    @property
    def drill(self) -> Drill:
        return _drill(self.game)

    @property
    def _effort(self) -> Effort:
        return Effort(self.player.history.store.home.cache)

    @cached_property
    def _source(self) -> Game | None:
        return self.player.history.game(self.drill.source) if self.drill.source else None

    @cached_property
    def _candidates(self) -> list[str]:
        return Setup.of(self.game).candidates(self.language)

    @cached_property
    def origin(self) -> Phrase:
        if not self.drill.source:
            return Phrase("a trap")
        name = heading((self._source or self.game).puzzle)
        return Phrase("from {game}, turn {n}", game=name, n=self.drill.given + 1)

    @property
    def progress(self) -> Phrase:
        return Phrase("{n} of {count}", n=self.drill.place, count=SITTING)

    @property
    def ends_a_sitting(self) -> bool:
        return self.game.over and self.drill.place == SITTING

    @cached_property
    def task(self) -> Phrase:
        n, tries = len(self._candidates), self.puzzle.tries
        left = tries and tries - self.drill.given
        fit = (
            Phrase("{n:,} words still fit, and you have {tries} {tries:try|tries}.", n=n, tries=left)
            if left
            else Phrase("{n} words still fit.", n=n)
        )
        task, given = joined(fit, Phrase("The answer is drawn afresh, and may be any of them.")), self.drill.given
        if self._source and self._source.guesses[given:] and self._source.guesses[:given] == self.game.guesses[:given]:
            return joined(
                task, Phrase("Last time you played {word}.", word=upper(self.spelled(self._source.guesses[given])))
            )
        return task

    @property
    def words_that_fitted(self) -> Sequence[Phrase]:
        """Return them once the drill is over, if they are few."""
        words = " ".join(map(self.spelled, self._candidates))
        is_shown = self.game.over and len(self._candidates) <= _MOST_LISTED
        return [Phrase("The words were: {words}", words=words)] if is_shown else []

    def verdict(self) -> Sequence[Phrase]:
        """Return what to say of the first guess, once it is made. This may take a moment."""
        game, given = self.game, self.drill.given
        if len(game.guesses) == given:
            return [_COMES_BACK] if game.over else []
        turn, is_last_try = _judged_turn(game, self.language, self._effort), given + 1 == self.puzzle.tries
        if turn.skill >= faults.GOOD:
            hinted = [Phrase("Since you took a hint, this position will come back.")] * (given in game.hints)
            return [_praise(turn, is_last_try, self.spelled), *hinted]
        guess, best = (upper(self.spelled(word)) for word in (turn.guess, turn.best))
        why = comment(turn, game.boards[0][:given], is_last_try, self.spelled)
        better = [] if best in why else [Phrase("The solver would play {word}.", word=best)]
        return [Phrase("{word} scores {n} for skill.", word=guess, n=turn.skill), why, *better, _COMES_BACK]

    def summing_up(self) -> Sequence[Phrase]:
        """Return how the sitting went, if this drill ends it."""
        if not self.ends_a_sitting:
            return []
        attempted = list(filter(is_attempted, self.player.history.games(*self.puzzle[:2], DRILL)))
        until = next((at + 1 for at, game in enumerate(attempted) if game.id == self.game.id), len(attempted))
        found = [judgement_of(game, self.language, self._effort) for game in attempted[:until][-SITTING:]]
        passed, mean = sum(one.is_passed for one in found), round(fmean(one.skill for one in found))
        lines = [
            Phrase("You passed {n} of {count}, with a mean skill of {skill}.", n=passed, count=len(found), skill=mean)
        ]
        return lines + [
            lessons.advice_on(kind) for kind, _ in Counter(one.kind for one in found if one.kind).most_common(1)
        ]

    def as_json(self) -> dict[str, Any]:
        found = judgement_of(self.game, self.language, self._effort) if is_attempted(self.game) else None
        drill = {
            "place": self.drill.place,
            "skill": found and found.skill,
            "passed": found and found.is_passed,
            "messages": list(map(self.say, [*(self.verdict() or [self.task]), *self.summing_up()])),
        }
        return super().as_json() | {"given": self.drill.given, "drill": drill}
