"""What the solver makes of months of games: how good the openers are, how it does on the same words, and the habits."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from statistics import fmean
from typing import NamedTuple

from ..core.digests import digest
from ..core.game import Game
from ..core.language import Language, upper
from ..core.text import Phrase
from ..daily.statistics.looking_back import Tally
from . import faults, form
from .solvers import Effort, memo_for
from .verdicts import is_a_win
from .walkthrough import as_graded, reviewer_for

MOST_OPENERS = 30  # that are valued, since each takes a moment
ENOUGH_GAMES = 20
_LEAST_TIMES, _LEAST_COST = 3, 0.05  # a habit's turns, and its guesses a game
_FIXED_SECOND = "fixed second"
_HABITS = {
    faults.OPENER: (
        Phrase("An opener that tells too little"),
        Phrase("Begin with common letters, all different."),
    ),
    _FIXED_SECOND: (
        Phrase("The same second word, whatever the clue"),
        Phrase("Choose the second word by what the first one showed."),
    ),
    faults.GAMBLE: (
        Phrase("Guessing among look-alikes one at a time"),
        Phrase("When several words differ in one place, play one that tests those letters together."),
    ),
    faults.OVERSIGHT: (
        Phrase("Spending tiles on what you already know"),
        Phrase("Check your word against every row: no grey letters, and each yellow one in a new place."),
    ),
    faults.HESITATION: (
        Phrase("Probing when you could go for the win"),
        Phrase("If a word that fits tells as much, play it: it may be the answer."),
    ),
    faults.UNLIKELY_WORD: (
        Phrase("Words that fit, but are seldom answers"),
        Phrase("Plurals, past forms and rare words are hardly ever the answer."),
    ),
    faults.WEAK_SPLIT: (
        Phrase("Taking the first word that comes to mind"),
        Phrase("Think of a few, and play the one with the most common untried letters."),
    ),
}


def opener_skills(openers: Sequence[Tally[str]], language: Language, effort: Effort) -> Iterator[tuple[str, int]]:
    """Yield each of the most played openers with its skill, as in the review of its latest game."""
    for opener in openers[:MOST_OPENERS]:
        yield opener.key, reviewer_for(opener.games[0], language, effort)[0].skill_of_opener(opener.key)


def solver_means(months: Iterable[Tally[date]], language: Language, effort: Effort) -> Iterator[tuple[date, float]]:
    """Yield each month with the solver's mean on those of its games whose words are known, won or lost."""

    def cost(game: Game) -> int:
        turns = reviewer_for(game, language, effort)[0].solvers_game(as_graded(game))
        return len(turns) + (not is_a_win(turns[-1][1]))

    def mean(games: Sequence[Game]) -> float:
        return round(
            fmean(form.kept("solver's cost", game, language, effort, partial(cost, game)) for game in games), 2
        )

    for month in months:
        if games := month.with_words:  # a month that is over is then one look in the cache
            key = digest(" ".join(form.key_of("month", game) for game in games).encode())
            yield month.key, memo_for(language, games[0].puzzle.length, effort)(key, partial(mean, games))


class Slip(NamedTuple):
    cost: float  # in guesses
    game: Game
    turn: int  # from 0
    kind: str


@dataclass(frozen=True)
class Habit:
    name: str
    advice: str
    cost: float  # guesses a game
    worst: Slip
    games: int  # in each half of those that were looked at
    times: tuple[int, int]  # in the earlier half, and in the later

    def described(self, spelled: str) -> Phrase:
        return Phrase(
            "It costs you {cost:.2f} guesses a game. {advice} See {word} on turn {turn}.",
            cost=self.cost,
            advice=self.advice,
            word=upper(spelled),
            turn=self.worst.turn + 1,
        )

    @property
    def trend(self) -> Phrase:
        """A difference that is within the spread of such counts is called none."""
        before, lately = self.times
        change = Phrase("It is getting rarer") if lately < before else Phrase("It is getting commoner")
        return Phrase(
            "{change}: {lately} {lately:time|times} in your last {n} games, and {before} in the {n} before.",
            change=change if (lately - before) ** 2 > lately + before else Phrase("There is no clear change"),
            lately=lately,
            before=before,
            n=self.games,
        )


def advice_on(kind: str) -> Phrase:
    return Phrase("To work on: {habit}. {advice}", habit=_HABITS[kind][0], advice=_HABITS[kind][1])


def slips(games: Sequence[form.Graded]) -> list[Slip]:
    """Return the turns that cost something, costliest first."""
    pairs = Counter(one.game.guesses[:2] for one in games if one.game.guesses[1:])
    found = []
    for one in games:
        for at, (kind, cost) in enumerate(one.costs):
            is_fixed = at == 1 and 2 * pairs[one.game.guesses[:2]] > max(len(games), _LEAST_TIMES)
            if cost > 1 - faults.GOOD / 99 or (at == 0 and cost):
                found.append(Slip(cost, one.game, at, _FIXED_SECOND if is_fixed else kind))
    return sorted(found, key=lambda slip: -slip.cost)


def habits(games: Sequence[form.Graded]) -> list[Habit]:
    """Return the one or two that cost most, if there are games enough to say. The games come latest first."""
    by_kind: dict[str, list[Slip]] = defaultdict(list)
    for slip in slips(games) if len(games) >= ENOUGH_GAMES else ():
        by_kind[slip.kind].append(slip)
    half, found = len(games) // 2, []
    halves = [{one.game.id for one in part} for part in (games[half : 2 * half], games[:half])]
    for kind, own in by_kind.items():
        cost = sum(slip.cost for slip in own) / len(games)
        before, lately = (sum(slip.game.id in ids for slip in own) for ids in halves)
        if len(own) >= _LEAST_TIMES and cost >= _LEAST_COST:
            found.append(Habit(*_HABITS[kind], round(cost, 2), own[0], half, (before, lately)))
    return sorted(found, key=lambda habit: -habit.cost)[:2]


def without_habits(games: int) -> Phrase:
    if games < ENOUGH_GAMES:
        return Phrase("Habits need {enough} games with their words. You have {n}.", enough=ENOUGH_GAMES, n=games)
    return Phrase("No habit costs you much in your last {n} games.", n=games)
