"""The candidates and the best guesses, after some clues."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..core import hard_mode
from ..core.clues import Turn, revealed
from ..core.game import CHALLENGE, WEB, Game
from ..core.hard_mode import NORMAL
from ..core.language import Language, Words, upper
from ..core.text import Refusal
from ..core.typed_clues import check_turns
from ..core.variants import Variant
from ..daily.puzzles import usual_length
from ..solver import sure
from ..solver.ranking import Position, Solver, Suggestion
from .solvers import USUAL_EFFORT, Effort, is_an_answer, judge_for, solver_for

SUGGESTIONS = 10


class Advice(NamedTuple):
    candidates: list[str]  # likeliest first
    suggestions: list[Suggestion]
    letters: dict[str, float]  # the chance that each letter not yet found is in the answer

    def __repr__(self) -> str:
        """Without the candidates, the last of which is the answer."""
        return f"<Advice: candidates: {len(self.candidates)}>"

    def as_json(self) -> dict[str, Any]:
        return {
            "candidates": self.candidates,
            "suggestions": [
                {"word": one.word, "bits": round(one.bits, 2), "expected_left": round(one.expected_left, 2)}
                for one in self.suggestions
            ],
            "letters": {letter: round(chance, 3) for letter, chance in self.letters.items()},
        }


def advise(
    variant: Variant, language: Language, turns: Sequence[Turn], mode: str = NORMAL, length: int | None = None
) -> Advice:
    """Return advice for a puzzle played elsewhere, whose answer may be any word that we accept."""
    variant.require_standard()
    hard_mode.require_known(mode)
    check_turns(turns)
    length = len(turns[0][0]) if turns else length or usual_length(variant, language)
    solver, words = solver_for(language, length)
    position = solver.start(turns[0][0][0] if turns and variant.gives_first_letter else "")
    for guess, clue in turns:
        position = solver.after(position, [(guess, clue)], mode)
        if not len(position.candidates):
            raise Refusal(
                "no_candidates",
                "No word in our list fits the clues as far as {word}={clue}: check its colours",
                word=upper(guess),
                clue=clue,
            )
    best = sure.advise(solver, position, SUGGESTIONS, variant.tries and variant.tries - len(turns), mode)
    return _advice(solver, words, position, turns, best)


class GameAdvice(Advice):
    """Advice for a game of ours, which also says what was counted."""

    counts: Mapping[int, int]  # each open board's candidates, by its number from 1
    of_our_answers: bool  # or of all the words that we accept
    likely: int = 0  # on one board, how many of the candidates someone might choose as an answer
    tested: str = ""  # the letters of the best guess


def advise_game(game: Game, language: Language, effort: Effort = USUAL_EFFORT) -> GameAdvice:
    from ..solver.judge import Standing

    puzzle = game.puzzle
    puzzle.variant.require_advice()
    game.require_playing()
    is_the_webs = puzzle.word == WEB  # the solver is told nothing of that word, so it can't give it away
    known = () if is_the_webs else puzzle.answers
    judge, words = judge_for(puzzle.variant, language, puzzle.length, game.mode, effort, *known)
    solver = judge.solver
    # Someone else may have chosen any word.
    is_ours = not is_the_webs and puzzle.kind != CHALLENGE and all(is_an_answer(word, words) for word in puzzle.answers)
    start = solver.start(puzzle.given)
    start = solver.listed_only(start)._replace(guesses=solver.everything(start)) if is_ours else start
    turns = {at: turns for at, turns in enumerate(game.boards, 1) if not game.scores[at - 1]}
    boards = {at: solver.after(start, turns[at], game.mode) for at in turns}
    standing = Standing(list(boards.values()), puzzle.tries and puzzle.tries - len(game.guesses), not game.guesses)

    each = [_advice(solver, words, boards[at], turns[at], []) for at in boards]
    if each[0].candidates:
        if is_ours or len(boards) > 1:
            best = judge.advised(standing, SUGGESTIONS)
        else:  # the words differ in likelihood, which the exact search can't weigh
            best = sure.advise(solver, standing.boards[0], SUGGESTIONS, standing.tries_left, game.mode)
        each[0] = each[0]._replace(suggestions=_spelled(best, words))
    letters = sorted((pair for one in each for pair in one.letters.items()), key=lambda pair: -pair[1])
    found = GameAdvice(
        list(dict.fromkeys(word for one in each for word in one.candidates)),
        each[0].suggestions,
        {letter: max(one.letters.get(letter, 0) for one in each) for letter, _ in letters},
    )
    found.counts, found.of_our_answers = {at: len(board.candidates) for at, board in boards.items()}, is_ours
    found.likely = solver.count_likely(standing.boards[0].candidates)
    found.tested = language.fold(found.suggestions[0].word) if found.suggestions else ""
    return found


def _spelled(suggestions: Sequence[Suggestion], words: Words) -> list[Suggestion]:
    return [one._replace(word=words.spelled(one.word)) for one in suggestions]


def _advice(
    solver: Solver, words: Words, position: Position, turns: Sequence[Turn], best: Sequence[Suggestion]
) -> Advice:
    found = {letter for turn in turns for letter in revealed(*turn)}
    if not len(position.candidates):
        probes, untried = solver.probe(position, "".join(guess for guess, _ in turns))
        return Advice([], _spelled(probes, words), untried)
    return Advice(
        list(map(words.spelled, solver.named(position.candidates))),
        _spelled(best, words),
        {
            letter: chance
            for letter, chance in solver.letter_chances(position.candidates).items()
            if letter not in found
        },
    )
