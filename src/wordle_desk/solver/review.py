"""How well a game was played: skill is what the player chose, luck is what the clue gave back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..core.clues import Turn, is_solved, score
from . import boards as several
from .judge import Judge, Standing, Verdict
from .ranking import Position

BEST = 99
LOST_CHANCE = 2  # guesses that a whole game's chance of winning is worth
_PLAINLY_WORSE = 0.1  # guesses, by the estimate
RISKY = 79  # the most for a guess that gives up a sure win


class Split(NamedTuple):
    """What a guess did to one board's candidates."""

    board: int  # from 1
    clue: str
    candidates: Sequence[str]  # before it, likeliest first
    groups: Mapping[str, int]  # how many of them would give each clue, the largest group first
    best_groups: Mapping[str, int] = {}  # the same for the solver's word

    @property
    def after(self) -> int:
        return self.groups[self.clue]


class ReviewedTurn(NamedTuple):
    """With several boards, the clues stand side by side, and the counts are sums over those that were open."""

    guess: str
    clue: str
    before: int
    after: int
    expected_left: float
    best: str
    skill: int
    luck: int
    to_go: float = 0.0
    best_to_go: float = 0.0
    exact: bool = False
    comment: str = ""
    boards: Sequence[Split] = ()
    best_left: float = 0.0  # the candidates that the best guess is expected to leave
    chance: float | None = None  # of winning, with one or two tries left
    best_chance: float | None = None
    risky: bool = False  # it could lose the game, and the best guess could not

    @property
    def candidates(self) -> list[str]:
        return list(dict.fromkeys(word for split in self.boards for word in split.candidates))

    def as_json(self) -> dict[str, Any]:
        boards = [{name: value for name, value in one._asdict().items() if name != "candidates"} for one in self.boards]
        return self._asdict() | {"boards": boards, "candidates": self.candidates}


class Review(NamedTuple):
    skill: int
    luck: int
    turns: list[ReviewedTurn]

    def __repr__(self) -> str:
        """Without the turns, the last of which is the answer."""
        return f"<Review: skill {self.skill}, luck {self.luck}>"

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"turns": [turn.as_json() for turn in self.turns]}

    @classmethod
    def of(cls, turns: Sequence[ReviewedTurn]) -> "Review":
        skill, luck = (round(sum(getattr(turn, name) for turn in turns) / len(turns)) for name in ("skill", "luck"))
        return cls(skill, luck, list(turns))


class Reviewer:
    """Grades one game. The solver must know its answers as words, though not as listed answers."""

    def __init__(
        self, judge: Judge, start: Position, answers: Sequence[str], tries: int | None = None, also: Sequence[str] = ()
    ) -> None:
        """The candidates are the listed answers, the game's own, and those that count `also`."""
        self._judge, self._solver, self._answers, self._tries = judge, judge.solver, answers, tries
        listed, own = (
            self._solver.listed_only(start).candidates,
            {self._solver.words.index[word] for word in (*answers, *also)},
        )
        unlisted = sorted(at for at in own if at not in listed)
        self._start = Position(np.append(listed, unlisted).astype(int), self._solver.everything(start))

    def reviews(self, guesses: Sequence[str]) -> Iterator[Review]:
        """Yield a review from estimates, and then again as each turn is searched, the cheapest first."""
        steps = self._steps(guesses)
        standings = [self._standing(boards, at) for at, (_, boards) in enumerate(steps)]
        turns = [
            self._turn(guess, boards, standing, self._judge.estimate(standing, guess))
            for (guess, boards), standing in zip(steps, standings, strict=True)
        ]
        yield Review.of(turns)
        for at, (guess, boards) in reversed(list(enumerate(steps))):
            if verdict := self._judge.sharpen(standings[at], guess):
                turns[at] = self._turn(guess, boards, standings[at], verdict)
                yield Review.of(turns)

    def glance(self, guesses: Sequence[str], most: int) -> Iterator[tuple[int, ReviewedTurn]]:
        """Yield an estimate for each turn that has several candidates, up to `most`: more take longer."""
        for at, (guess, boards) in enumerate(self._steps(guesses)):
            standing = self._standing(boards, at)
            if 2 < sum(len(board.candidates) for board in standing.boards) <= most:
                yield at, self._turn(guess, boards, standing, self._judge.estimate(standing, guess))

    def last_turn(self, guesses: Sequence[str]) -> ReviewedTurn:
        """Return the last of these guesses as a whole review would have it in the end."""
        guess, boards = self._steps(guesses)[-1]
        standing = self._standing(boards, len(guesses) - 1)
        verdict = self._judge.sharpen(standing, guess) or self._judge.estimate(standing, guess)
        return self._turn(guess, boards, standing, verdict)

    def _steps(self, guesses: Sequence[str]) -> list[tuple[str, dict[int, Position]]]:
        return list(zip(guesses, self._walk(guesses, lambda _, guess, answer: score(guess, answer)), strict=False))

    def skill_of_opener(self, guess: str) -> int:
        return self._judged(guess, self._standing(next(self._walk((), self._judge.clue)), 0))[0]

    def _may_agree(self, guess: str, standing: Standing) -> bool:
        """An opener is slow to value, and most are plainly not the best."""
        estimate = self._judge.estimate(standing, guess) if standing.is_opening else None
        return (
            not estimate
            or estimate.to_go - estimate.best_to_go < _PLAINLY_WORSE
            or len(standing.boards[0].candidates) < 1000
        )

    def _judged(self, guess: str, standing: Standing) -> tuple[int, Verdict]:
        verdict = self._judge.sharpen(standing, guess) or self._judge.estimate(standing, guess)
        return self._graded(guess, standing, verdict)

    def solvers_game(self, played: Sequence[str] = ()) -> list[Turn]:
        """Return the turns that following the advice would have made: those played, as long as it agrees."""
        guesses: list[str] = []
        clues: list[str] = []
        for boards in self._walk(guesses, self._judge.clue):
            if (made := len(guesses)) == self._tries:
                break
            standing = self._standing(boards, made)
            if made < len(played) and guesses == list(played[:made]) and self._may_agree(played[made], standing):
                guesses.append(self._judged(played[made], standing)[1].best)
            else:
                guesses.append(self._judge.best(standing)[0])
            clues.append(" ".join(self._judge.clue(boards[at], guesses[-1], self._answers[at]) for at in boards))
        return list(zip(guesses, clues, strict=True))

    def _walk(
        self, guesses: Sequence[str], clue_for: Callable[[Position, str, str], str]
    ) -> Iterator[dict[int, Position]]:
        """Yield the open boards before each guess. A guess is read only once its boards have been taken."""
        boards, at = dict.fromkeys(range(len(self._answers)), self._start), 0
        while boards:
            yield boards
            guess, at = guesses[at], at + 1
            clues = {board: clue_for(position, guess, self._answers[board]) for board, position in boards.items()}
            boards = {
                board: self._solver.after(boards[board], [(guess, clue)], self._judge.mode)
                for board, clue in clues.items()
                if not is_solved(clue)
            }

    def _standing(self, boards: Mapping[int, Position], made: int) -> Standing:
        return Standing(list(boards.values()), None if self._tries is None else self._tries - made, made == 0)

    def _turn(self, guess: str, boards: Mapping[int, Position], standing: Standing, verdict: Verdict) -> ReviewedTurn:
        luck = np.mean([self._luck(guess, position, board) for board, position in boards.items()])
        skill, verdict = self._graded(guess, standing, verdict)
        splits = [self._split(guess, verdict.best, position, board) for board, position in boards.items()]
        return ReviewedTurn(
            guess,
            " ".join(split.clue for split in splits),
            sum(len(split.candidates) for split in splits),
            sum(split.after for split in splits),
            several.evaluate(self._solver, standing.boards, guess).expected_left,
            verdict.best,
            skill,
            round(BEST * float(luck)),
            verdict.to_go,
            verdict.best_to_go,
            verdict.exact,
            boards=splits,
            best_left=several.evaluate(self._solver, standing.boards, verdict.best).expected_left,
            chance=verdict.chance,
            best_chance=verdict.best_chance,
            risky=verdict.is_sure is False and bool(verdict.best_is_sure),
        )

    def _graded(self, guess: str, standing: Standing, verdict: Verdict) -> tuple[int, Verdict]:
        """Return the skill. A familiar guess that is as good as the best, as printed, takes its place."""
        index = self._solver.words.index.get(guess, -1)
        chance_lost = (verdict.best_chance or 0) - (verdict.chance or 0)
        # A guess that tells nothing costs exactly one more than the best, so that is 0.
        cost = verdict.to_go - verdict.best_to_go + LOST_CHANCE * chance_lost
        skill = min(BEST - 1, max(0, round(BEST * (1 - cost))))
        is_as_good = cost <= 0 or (not chance_lost and round(verdict.to_go, 2) == round(verdict.best_to_go, 2))
        if standing.must_hit:
            if not any(index in board.candidates for board in standing.boards):
                return 0, verdict
            is_as_good |= len(standing.boards) == 1
        if verdict.is_sure is False and verdict.best_is_sure:
            return min(skill, RISKY), verdict
        if not is_as_good and not (verdict.is_sure and verdict.best_is_sure is False):
            return skill, verdict
        if (index < 0 or not self._solver.is_familiar[index]) and verdict.is_sure == verdict.best_is_sure:
            return BEST, verdict
        return BEST, verdict._replace(
            best=guess, best_to_go=verdict.to_go, best_is_sure=verdict.is_sure, best_chance=verdict.chance
        )

    def _split(self, guess: str, best: str, position: Position, board: int) -> Split:
        ours, theirs = (
            {clue: len(group) for clue, group in self._solver.words.groups(word, position.candidates).items()}
            for word in (guess, best)
        )
        return Split(
            board + 1, score(guess, self._answers[board]), self._solver.named(position.candidates), ours, theirs
        )

    def _luck(self, guess: str, position: Position, board: int) -> float:
        """Return the share of answers that would have left more words, with ties counting half."""
        words, possible = self._solver.words, position.candidates
        _, group, sizes = np.unique(words.against(guess, possible), return_inverse=True, return_counts=True)
        left = np.where(possible == words.index.get(guess, -1), 0, sizes[group])  # a win beats one word left
        real = left[possible == words.index[self._answers[board]]]
        return float((left > real).mean() + (left == real).mean() / 2)
