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
from ..walkthrough import judged_turn
from .positions import Setup

SITTING = 5  # drills
_MOST_LISTED = 16
_COMES_BACK = Phrase("This position will come back on another day.")


class Judgement(NamedTuple):
    skill: int | None  # none if it was given up without a guess
    is_passed: bool
    kind: str  # of fault, if it was one


def is_attempted(game: Game) -> bool:
    return bool(game.drill) and (game.over or len(game.guesses) > _drill(game).given)


def _drill(game: Game) -> Drill:
    assert game.drill
    return game.drill


def judgement_of(game: Game, language: Language, effort: Effort) -> Judgement:
    """Return how an attempted drill went. Giving up, or taking a hint first, passes none."""
    given = _drill(game).given

    def work() -> tuple[int, str]:
        turn = judged_turn(game, given, language, effort)
        return turn.skill, faults.kind_of(turn, game.boards[0][:given])

    if len(game.guesses) == given:
        return Judgement(None, False, "")
    skill, kind = form.kept("drill", game._replace(guesses=game.guesses[: given + 1]), language, effort, work)
    return Judgement(skill, skill >= faults.GOOD and given not in game.hints, kind if skill < faults.GOOD else "")


def _praise(turn: ReviewedTurn, is_last_try: bool, spell: Spell) -> list[Phrase]:
    """Unlike a review's, it takes no notice of the clue that came."""
    n, worst = turn.before, max(turn.boards[0].groups.values())
    if is_last_try:
        why = Phrase("on the last try, any word that fits will do")
    elif worst == 1:
        why = Phrase("it tells all {n:,} words apart", n=n)
    elif turn.chance is not None:
        why = Phrase("it can win with {wins:,} of the {n:,} words", wins=round(turn.chance * n), n=n)
    else:
        why = Phrase("at worst it leaves {worst:,} of the {n:,} words", worst=worst, n=n)
    if turn.skill == BEST:
        return [Phrase("As good as the best: {why}.", why=why)]
    return [Phrase("Nearly as good as the best: {why}.", why=why), _solvers_word(turn, spell)]


def _solvers_word(turn: ReviewedTurn, spell: Spell) -> Phrase:
    return Phrase("The solver would play {word}.", word=upper(spell(turn.best)))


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
        game, given, spell = self.game, self.drill.given, self.spelled
        if not is_attempted(game):
            return []
        if len(game.guesses) == given:  # any word will do, to learn what the best is
            tried = game._replace(guesses=(*game.guesses, self._candidates[0]))
            return [_solvers_word(judged_turn(tried, given, self.language, self._effort), spell), _COMES_BACK]
        turn, is_last_try = judged_turn(game, given, self.language, self._effort), given + 1 == self.puzzle.tries
        scored = Phrase("{word} scores {n} for skill.", word=upper(spell(turn.guess)), n=turn.skill)
        if turn.skill < faults.GOOD:
            why = comment(turn, game.boards[0][:given], is_last_try, spell)
            better = [] if upper(spell(turn.best)) in why else [_solvers_word(turn, spell)]
            return [Phrase("Not passed: {why}", why=scored), why, *better, _COMES_BACK]
        praise = _praise(turn, is_last_try, spell)
        if given in game.hints:
            return [scored, *praise, Phrase("Since you took a hint, this position will come back.")]
        return [Phrase("Passed: {why}", why=scored), *praise]

    def summing_up(self) -> Sequence[Phrase]:
        """Return how the sitting went, if this drill ends it."""
        if not self.ends_a_sitting:
            return []
        attempted = list(filter(is_attempted, self.player.history.games(*self.puzzle[:2], DRILL)))
        until = next((at + 1 for at, game in enumerate(attempted) if game.id == self.game.id), len(attempted))
        found = [judgement_of(game, self.language, self._effort) for game in attempted[:until][-SITTING:]]
        passed, skills = sum(one.is_passed for one in found), [one.skill for one in found if one.skill is not None]
        lines = [Phrase("You passed {n} of {count}.", n=passed, count=len(found))]
        lines += [Phrase("Your mean skill was {skill}.", skill=round(fmean(skills)))] if skills else []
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
