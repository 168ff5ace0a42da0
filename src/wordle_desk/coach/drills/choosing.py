"""Which position to practise next: one that was failed on an earlier day, a costly turn, or a trap."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import chain, islice

from ...core.game import KINDS, Game
from ...core.hard_mode import NORMAL
from ...core.language import Language
from ...core.text import Refusal
from ...core.variants import Variant
from ...daily.player import Player
from .. import form, lessons
from ..faults import GOOD
from ..solvers import Effort
from ..walkthrough import judged_turn
from ..wording import soundness
from .positions import LEAST_CANDIDATES, Setup, traps
from .session import is_attempted, judgement_of

_REST = timedelta(days=60)  # of a position that was passed
_MOST_AGAIN = 3  # of a sitting, so that it always has something new
_CLOSELY, _MANY, _FEW = 5, 500, 25  # games; and candidates
_MOST_CHECKED = 8  # estimates that the search may overrule, before we settle for a trap


class Chooser:
    def __init__(
        self, player: Player, variant: Variant, language: Language, past: Sequence[Game], mode: str | None = None
    ) -> None:
        self._player, self._variant, self._language, self._mode = player, variant, language, mode
        self._effort, self._now = Effort(player.history.store.home.cache), player.clock.now()
        lately = (game for game in past if is_attempted(game) and game.moved and self._now - game.moved < _REST)
        self._attempts: dict[Setup, Game] = {}
        for game in (game for game in lately if mode in (None, game.mode)):
            # A second go on the same day only copies the word that the first was told.
            if (earlier := self._attempts.get(Setup.of(game))) is None or _day(earlier) != _day(game):
                self._attempts[Setup.of(game)] = game

    def next(self, place: int, habit: str = "") -> Setup:
        usual = self._player.settings.mode if self._player.settings.mode in self._variant.modes else NORMAL
        from_the_list = traps(self._variant, self._language, self._mode or usual, self._attempts)
        new = (
            setup
            for setup in chain(self._own(habit, _CLOSELY), self._own(habit, form.LATEST), from_the_list)
            if setup not in self._attempts
        )
        due = self._failed() if place <= _MOST_AGAIN else ()
        for setup in chain(due, new, self._attempts):  # a very short list runs out of new ones
            if len(setup.candidates(self._language)) >= LEAST_CANDIDATES:
                return setup
        raise Refusal("not_applicable", "A drill needs a turn with at least three words left")

    def _is_from_before(self, game: Game) -> bool:
        return _day(game) < self._now.date()

    def _failed(self) -> Iterator[Setup]:
        for setup, game in self._attempts.items():
            if self._is_from_before(game) and not judgement_of(game, self._language, self._effort).is_passed:
                yield setup

    def _own(self, habit: str, closely: int) -> Iterator[Setup]:
        """Yield the costliest turns of the latest games, and first those of a habit.

        A turn with many words left is slow to judge, so only the very latest games are looked at `closely`.
        """
        every = (
            game for kind in KINDS for game in self._player.history.games(self._variant, self._language.code, kind)
        )
        finished = (game for game in every if game.over and self._mode in (None, game.mode))
        games = form.latest(sorted(finished, key=lambda game: game.moved.timestamp() if game.moved else 0))
        graded = [
            form.graded_at_a_glance(game, self._language, self._effort, _MANY if at < closely else _FEW)
            for at, game in enumerate(games)
        ]
        kinds = [habit] if habit else [one.worst.kind for one in lessons.habits(graded)]
        slips = (slip for slip in lessons.slips(graded) if slip.turn or slip.kind == habit)  # an opener is soon learnt
        setups = (
            (Setup.before(slip.game, slip.turn), slip)
            for slip in sorted(slips, key=lambda slip: slip.kind not in kinds)
        )
        todays = {setup.source for setup, game in self._attempts.items() if not self._is_from_before(game)}
        new = [pair for pair in setups if pair[0] not in self._attempts]
        new.sort(key=lambda pair: pair[0].source in todays)  # one game makes a dull sitting
        possible = (pair for pair in new if len(pair[0].candidates(self._language)) >= LEAST_CANDIDATES)
        for setup, slip in islice(possible, _MOST_CHECKED):
            if not slip.turn or judged_turn(slip.game, slip.turn, self._language, self._effort).skill < GOOD:
                yield setup


def _day(drill: Game) -> date:
    assert drill.moved
    return drill.moved.date()


def costliest(game: Game, language: Language, effort: Effort) -> Setup:
    """Return the position before a game's costliest turn, of those after the first if any can be practised."""
    turns = [
        at for at in range(1, len(game.guesses)) if len(Setup.before(game, at).candidates(language)) >= LEAST_CANDIDATES
    ]
    return Setup.before(game, min(turns, key=lambda at: soundness(judged_turn(game, at, language, effort)), default=0))
