"""Which guess is best now, judged one move ahead, among words that are more or less likely."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from typing import NamedTuple

import numpy as np

from ..core.clues import Turn
from ..core.hard_mode import NORMAL
from ..core.language import OFFENSIVE, RAREST
from .matrix import Array, WordArray, entropy_terms

# How likely a word is to be the answer, by its tier of commonness. A listed answer weighs 1.
# A puzzle from elsewhere may use any word, so none weighs nothing.
TIER_WEIGHTS = {1: 0.5, 2: 0.4, 3: 0.2, 4: 0.02, 5: 0.002, 6: 0.001}
CELLS = 800_000  # clues scored at a time, which bounds both time and memory
SAMPLE = 2500  # candidates that the shortlist is scored against
SHORTLIST = 1000
TRIES = 6
LOSS = 50  # what losing a game, and with it a streak, costs in guesses
GUESSES_PER_BIT = 0.14  # about 1.4 more guesses for the 10 bits between two words and two thousand


class Suggestion(NamedTuple):
    word: str
    bits: float
    expected_left: float
    cost: float  # an estimate of the guesses needed, this one included


class Position(NamedTuple):
    candidates: Array  # likeliest first
    guesses: Array  # those that the rules allow


class Solver:
    def __init__(
        self,
        answers: Sequence[str],
        guesses: Sequence[str],
        tiers: Mapping[str, int],
        familiar: Iterable[str] | None = None,
    ) -> None:
        """It advises the answers and the `familiar` words: by default, any that is not offensive."""
        listed = set(answers)
        words = [*answers, *(word for word in guesses if word not in listed)]
        self.words = WordArray(words)
        self.answers, self._starts = np.arange(len(answers)), dict[str, Position]()
        self.tiers = np.fromiter(map(tiers.get, words, repeat(RAREST)), int, len(words))
        self.weights = np.array([0, *TIER_WEIGHTS.values()])[self.tiers]
        self.weights[self.answers] = 1
        self.is_familiar = self.tiers != OFFENSIVE
        if familiar is not None:
            self.is_familiar &= np.fromiter(map(listed.union(familiar).__contains__, words), bool, len(words))

    def start(self, prefix: str = "") -> Position:
        if prefix not in self._starts:
            self._starts[prefix] = self._start(prefix)
        return self._starts[prefix]

    def _start(self, prefix: str) -> Position:
        words = self.words.all
        if prefix:
            words = words[[word.startswith(prefix) for word in self.words.words]]
        likeliest = words[np.lexsort((self.tiers[words], -self.weights[words]))]
        return Position(likeliest, words[self.tiers[words] != OFFENSIVE])

    def after(self, position: Position, turns: Sequence[Turn], mode: str = NORMAL) -> Position:
        candidates, guesses = position
        for turn in turns:
            candidates, guesses = (
                self.words.fitting(candidates, turn),
                self.words.allowed(guesses, turn, mode),
            )
        return Position(candidates, guesses)

    def listed_only(self, position: Position) -> Position:
        """Return the position as it is in one of our own puzzles, unless no listed answer fits."""
        listed = position.candidates[position.candidates < len(self.answers)]
        return position._replace(candidates=listed) if len(listed) else position

    def likely_only(self, position: Position) -> Position:
        """Return the position with only the words that someone might choose as an answer, unless none fits."""
        likely = self._likely(position.candidates)
        return position._replace(candidates=likely) if len(likely) else position

    def count_likely(self, candidates: Array) -> int:
        return len(self._likely(candidates))

    def _likely(self, words: Array) -> Array:
        return words.compress(self.is_familiar[words] & (self.weights[words] >= TIER_WEIGHTS[3]))

    def everything(self, start: Position) -> Array:
        """Return all that may be guessed at the start, offensive or not: later play is valued with any word."""
        return np.sort(start.candidates)

    def polite(self, words: Array) -> Array:
        """Return those of these words that are not offensive, unless all are."""
        kept = words[self.tiers[words] != OFFENSIVE]
        return kept if len(kept) else words

    def advisable(self, words: Array) -> Array:
        """Return the familiar ones of these words, unless none is."""
        kept = words[self.is_familiar[words]]
        return kept if len(kept) else self.polite(words)

    def named(self, indices: Array) -> list[str]:
        return [self.words.words[at] for at in indices.tolist()]

    def suggest(self, position: Position, count: int = 10, last_try: bool = False) -> list[Suggestion]:
        """Return the best guesses, best first. On the last try, only a candidate is any use."""
        candidates = position.candidates
        likely = self.advisable(candidates)[:200]
        if last_try or len(candidates) <= 2:
            return self.evaluate(likely[:count], candidates)
        if count == 1 and len(candidates) <= 50:
            best = self._best_of(likely, candidates, candidates, 1)
            if best[0].cost < 2 - 1e-6:  # which no other word can beat, since it can't win at once
                return best
        sample = self._sample(candidates)
        return self._best_of(self.shortlist(position, count), sample, candidates, count)

    def suggest_within(self, position: Position, count: int, tries_left: int | None) -> list[Suggestion]:
        """The same, but with two tries left a guess also pays for its chance of losing the game."""
        if tries_left != 2 or len(position.candidates) <= 2:
            return self.suggest(position, count, last_try=tries_left == 1)
        candidates, guesses = self._sample(position.candidates), self.shortlist(position, count)
        cost = self.scores(guesses, candidates)[2] + LOSS * (1 - self.chances_within_two(guesses, candidates))
        return self.evaluate(guesses[np.argsort(cost.round(9), kind="stable")[:count]], position.candidates)

    def chances_within_two(self, guesses: Array, candidates: Array) -> Array:
        """Return the chance that each guess, or the one after it, is the answer."""
        order, opens = _grouped(self.words.clues(candidates, guesses).T)
        chances = self.weights[candidates] / self.weights[candidates].sum()
        within_two: Array = (chances[order] * opens).sum(axis=1)  # the second can take only each group's likeliest
        return within_two

    def shortlist(self, position: Position, least: int = 1) -> Array:
        """Return the familiar guesses that are worth scoring. Candidates come first, so that they win a tie."""
        (candidates, guesses), sample = position, self._sample(position.candidates)
        room = max(min(CELLS // len(sample), SHORTLIST), least)
        promising = self.words.promising(guesses[self.is_familiar[guesses]], sample, self.weights[sample], room)
        likely = self.advisable(candidates)[: min(room // 4, 200)]
        return np.array(list(dict.fromkeys([*likely.tolist(), *promising.tolist()])))

    def _best_of(self, shortlist: Array, sample: Array, candidates: Array, count: int) -> list[Suggestion]:
        bits, _, cost = self.scores(shortlist, sample)
        order = np.lexsort((-bits.round(9), cost.round(9)))
        finalists = shortlist[order[: count if sample is candidates else max(count, 20)]]
        best = sorted(self.evaluate(finalists, candidates), key=lambda one: round(one.cost, 9))
        return [one for one in best if one.bits > 1e-9][:count]

    def _sample(self, candidates: Array) -> Array:
        """Return the listed answers and then the likeliest words, thinned evenly if there are too many."""
        if len(candidates) <= SAMPLE:
            return candidates
        return candidates[:: max(1, int((candidates < len(self.answers)).sum()) // SAMPLE)][: SAMPLE + SAMPLE // 4]

    def evaluate(self, guesses: Array, candidates: Array) -> list[Suggestion]:
        columns = (column.tolist() for column in self.scores(guesses, candidates))
        return list(map(Suggestion, self.named(guesses), *columns))

    def evaluate_word(self, guess: str, candidates: Array) -> Suggestion:
        """Evaluate any row of letters, in the lists or not."""
        clues = self.words.against(guess, candidates)[None, :]
        return Suggestion(guess, *(float(column[0]) for column in self._split(clues, candidates)))

    def scores(self, guesses: Array, candidates: Array) -> tuple[Array, Array, Array]:
        """Return each guess's bits, expected candidates left and cost."""
        return self._split(np.ascontiguousarray(self.words.clues(candidates, guesses).T), candidates)

    def _split(self, clues: Array, candidates: Array) -> tuple[Array, Array, Array]:
        rows, count = clues.shape
        chances = self.weights[candidates] / self.weights[candidates].sum()
        order, opens = _grouped(clues)
        starts, order = np.flatnonzero(opens), order.ravel()
        row = starts // count
        chance = np.add.reduceat(chances[order], starts)
        surprise = entropy_terms(chance)
        bits_left = (np.add.reduceat(entropy_terms(chances)[order], starts) - surprise) / chance
        # A group takes one guess if its likeliest word is right, else two, and more as it grows.
        cost = 2 * chance - chances[order[starts]] + GUESSES_PER_BIT * chance * np.maximum(bits_left - 1, 0)
        cost[clues[row, order[starts]] == 3**self.words.length - 1] = 0
        sizes = np.diff(starts, append=clues.size)
        return (
            np.bincount(row, surprise, rows),
            np.bincount(row, chance * sizes, rows),
            1 + np.bincount(row, cost, rows),
        )

    def letter_chances(self, candidates: Array) -> dict[str, float]:
        """Return each letter's chance of being in the answer, likeliest first."""
        weights = self.weights[candidates]
        chances = ((self.words.masks[:, candidates] > 0) * weights).sum(axis=1) / weights.sum()
        found = {letter: float(chances[at]) for letter, at in self.words.alphabet.items() if chances[at]}
        return dict(sorted(found.items(), key=lambda pair: -pair[1]))

    def probe(self, position: Position, tried: str, count: int = 10) -> tuple[list[Suggestion], dict[str, float]]:
        """For an answer that is no word of ours: the guesses that test the commonest untried letters, and those."""
        untried = {
            letter: chance for letter, chance in self.letter_chances(self.answers).items() if letter not in tried
        }
        chances = np.array([untried.get(letter, 0.0) for letter in self.words.alphabet])
        worth = entropy_terms(chances) + entropy_terms(1 - chances)
        guesses = self.advisable(position.guesses)
        bits = ((self.words.masks[:, guesses] > 0) * worth[:, None]).sum(axis=0)
        best = [at for at in np.lexsort((self.tiers[guesses], -bits.round(9)))[:count].tolist() if bits[at] > 1e-9]
        return [Suggestion(self.words.words[guesses[at]], float(bits[at]), 0.0, 0.0) for at in best], untried


def _grouped(clues: Array) -> tuple[Array, Array]:
    """Return the order that lines up each row's candidates by their clue, likeliest first, and where a group opens."""
    order = np.argsort(clues, axis=1, kind="stable")
    ordered = np.take_along_axis(clues, order, axis=1)
    opens = np.ones(clues.shape, bool)
    opens[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    return order, opens
