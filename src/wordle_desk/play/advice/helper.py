"""The candidates and the best guesses, after some clues."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core import hard_mode
from ...core.clues import Turn, revealed
from ...core.game import CHALLENGE, WEB, Game
from ...core.hard_mode import NORMAL
from ...core.language import Language, Words, upper
from ...core.text import Refusal
from ...core.typed_clues import check_turns
from ...core.variants import Variant
from ...solver.ranking import Position, Solver, Suggestion
from ..puzzles import usual_length
from .solvers import solver_for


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
    return _advice(solver, words, position, turns)


def advise_game(game: Game, language: Language) -> Advice:
    puzzle, turns = game.puzzle, game.boards[0]
    puzzle.variant.require_standard()
    game.require_playing()
    is_the_webs = puzzle.word == WEB  # the solver is told nothing of that word, so it can't give it away
    solver, words = solver_for(language, puzzle.length, *(() if is_the_webs else puzzle.answers))
    position = solver.after(solver.start(puzzle.given), turns, game.mode)
    if not is_the_webs and puzzle.kind != CHALLENGE and puzzle.answers[0] in words.answers:  # others choose any word
        position = solver.listed_only(position)
    return _advice(solver, words, position, turns, last_try=len(turns) + 1 == puzzle.tries)


def _advice(solver: Solver, words: Words, position: Position, turns: Sequence[Turn], last_try: bool = False) -> Advice:
    found = {letter for turn in turns for letter in revealed(*turn)}
    if not len(position.candidates):
        probes, untried = solver.probe(position, "".join(guess for guess, _ in turns))
        return Advice([], [one._replace(word=words.spelled(one.word)) for one in probes], untried)
    return Advice(
        list(map(words.spelled, solver.named(position.candidates))),
        [one._replace(word=words.spelled(one.word)) for one in solver.suggest(position, last_try=last_try)],
        {
            letter: chance
            for letter, chance in solver.letter_chances(position.candidates).items()
            if letter not in found
        },
    )
