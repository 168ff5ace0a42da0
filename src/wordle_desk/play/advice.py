"""The solver, put to work for a player: the helper, hints, reviews and strategies."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..core.clues import Turn, is_solved, revealed
from ..core.game import CHALLENGE, Game, read_guess
from ..core.hard_mode import NORMAL
from ..core.language import LENGTHS, Language, Words, upper
from ..core.pattern import check_turns, read_clue
from ..core.text import Refusal, Translator, quoted
from ..core.variants import Variant
from ..solver.ranking import Position, Solver, Suggestion
from ..solver.review import Review, review
from ..storage import wordlists
from . import jarvis, wording
from .session import Session

MOST_TURNS = 100
STEPS = 3  # how many words remain, a letter, the best guess


class Advice(NamedTuple):
    candidates: list[str]  # likeliest first
    suggestions: list[Suggestion]
    letters: dict[str, float]  # the chance that each letter not yet found is in the answer

    def as_json(self) -> dict[str, Any]:
        return {
            "candidates": self.candidates,
            "suggestions": [
                {"word": one.word, "bits": round(one.bits, 2), "expected_left": round(one.expected_left, 2)}
                for one in self.suggestions
            ],
            "letters": {letter: round(chance, 3) for letter, chance in self.letters.items()},
        }


def solver_for(language: Language, length: int, *also: str) -> tuple[Solver, Words]:
    """Return the solver for a list, which also knows these words."""
    solver, words = _solver(language.code, length)
    unknown = tuple(word for word in also if word not in words)
    return _solver(language.code, length, *unknown) if unknown else (solver, words)


@lru_cache(maxsize=4)
def _solver(code: str, length: int, *also: str) -> tuple[Solver, Words]:
    language = wordlists.language(code)
    words = wordlists.words(language, length)
    answers = words.answers or wordlists.answers(language, length)  # which refuses, naming the lengths there are
    return Solver(answers, words.guesses + also, wordlists.tiers(language, length)), words


def read_words(texts: Sequence[str], variant: Variant, language: Language) -> list[str]:
    """Return words played elsewhere. They need not be in our list, since other games accept other words."""
    if len(texts) > MOST_TURNS:
        raise Refusal("too_large", f"That is more than {MOST_TURNS} guesses")
    words = [read_guess(text, variant, language) for text in texts]
    for word in words:
        if not language.alphabet.issuperset(word):
            raise Refusal("not_a_word", f"{quoted(word)} is not made of the letters of {language.name}")
        if len(word) not in LENGTHS or len(word) != len(words[0]):
            raise Refusal("bad_length", f"{quoted(word)} has {len(word)} letters: all need the same number, 4 to 11")
    return words


def read_turns(texts: Sequence[str], variant: Variant, language: Language) -> list[Turn]:
    """Return the turns written like crane=-Y--G."""
    for text in texts:
        if "=" not in text:
            raise Refusal("bad_clue", f"{quoted(text)} should be a guess, = and its clue, as in crane=-Y--G")
    guesses = read_words([text.rpartition("=")[0] for text in texts], variant, language)
    turns = [(guess, read_clue(text.rpartition("=")[2])) for guess, text in zip(guesses, texts, strict=True)]
    for guess, clue in turns:
        if len(clue) != len(guess):
            raise Refusal("bad_clue", f"{upper(guess)} has {len(guess)} letters, but its clue has {len(clue)} marks")
    return turns


def advise(
    variant: Variant, language: Language, turns: Sequence[Turn], mode: str = NORMAL, length: int | None = None
) -> Advice:
    """Return advice for a puzzle played elsewhere, whose answer may be any word that we accept."""
    variant.require_standard()
    check_turns(turns)
    length = len(turns[0][0]) if turns else length or wordlists.daily_lengths(variant, language)[0]
    solver, words = solver_for(language, length)
    position = solver.start(turns[0][0][0] if turns and variant.gives_first_letter else "")
    for guess, clue in turns:
        position = solver.after(position, [(guess, clue)], mode)
        if not len(position.candidates):
            reason = f"No word in our list fits the clues as far as {upper(guess)}={clue}: check its colours"
            raise Refusal("no_candidates", reason)
    return _advice(solver, words, position, turns)


def advise_game(game: Game, language: Language) -> Advice:
    puzzle, turns = game.puzzle, game.boards[0]
    puzzle.variant.require_standard()
    game.require_playing()
    solver, words = solver_for(language, puzzle.length, *puzzle.answers)
    position = solver.after(solver.start(puzzle.given), turns, game.mode)
    if puzzle.kind != CHALLENGE and puzzle.answers[0] in words.answers:  # a friend may choose any word
        position = solver.listed_only(position)
    return _advice(solver, words, position, turns, last_try=len(turns) + 1 == puzzle.tries)


def _advice(solver: Solver, words: Words, position: Position, turns: Sequence[Turn], last_try: bool = False) -> Advice:
    found = {letter for turn in turns for letter in revealed(*turn)}
    return Advice(
        list(map(words.spelled, solver.named(position.candidates))),
        [one._replace(word=words.spelled(one.word)) for one in solver.suggest(position, last_try=last_try)],
        {
            letter: chance
            for letter, chance in solver.letter_chances(position.candidates).items()
            if letter not in found
        },
    )


def facts(advice: Advice, game: Game, say: Translator) -> list[str]:
    """Return the three steps of a hint."""
    remaining, puzzle = wording.remaining(len(advice.candidates), say), game.puzzle
    letter = next((letter for letter in advice.letters if letter != puzzle.given), None)
    if letter is None:
        useful = say("You have found every letter.")
    else:
        share = round(100 * advice.letters[letter])
        useful = say("Try {letter}: the chance that it's there is {n}%.", letter=upper(letter), n=share)
    return [remaining, useful, say("The best guess is {word}.", word=upper(advice.suggestions[0].word))]


def take_hint(session: Session, advice: Advice, steps: int = 1) -> list[str]:
    """Count the next steps of this turn's hint, and return what to say: Jarvis's remark, then the facts."""
    turn, say = len(session.game.guesses), session.say
    first = min(session.game.hints.count(turn), STEPS - 1)
    last = min(first + steps, STEPS)
    shown = facts(advice, session.game, say)[first:last]

    def move(game: Game) -> Game:
        game.require_playing()
        return game._replace(hints=game.hints + (turn,) * (last - game.hints.count(turn)))

    session.change(move)
    return [f"Jarvis: {say(jarvis.quip(last - 1, turn))}"] * session.desk.settings.jarvis + shown


def review_game(game: Game, language: Language) -> Review:
    game.puzzle.variant.require_standard()
    game.require_over()
    return _review(game.puzzle.variant, language, game.boards[0], game.puzzle.answers[0], game.mode)


def review_words(variant: Variant, language: Language, texts: Sequence[str], answer: str | None, mode: str) -> Review:
    """Review a game played elsewhere. Without an answer, the last word is it."""
    variant.require_standard()
    *guesses, solution = read_words([*texts, answer or texts[-1]], variant, language)
    turns = [(guess, variant.score(guess, solution)) for guess in guesses]
    if any(is_solved(clue) for _, clue in turns[:-1]):
        raise Refusal("game_over", f"The game was over once {upper(solution)} was guessed")
    return _review(variant, language, turns, solution, mode)


def _review(variant: Variant, language: Language, turns: Sequence[Turn], answer: str, mode: str) -> Review:
    if not turns:
        raise Refusal("not_applicable", "There is no guess to review")
    solver, words = solver_for(language, len(answer), answer)
    graded = review(solver, solver.start(answer[0] if variant.gives_first_letter else ""), turns, answer, mode)
    spelled = [
        turn._replace(
            guess=words.spelled(turn.guess),
            best=words.spelled(turn.best),
            expected_left=round(turn.expected_left, 1),
        )
        for turn in graded.turns
    ]
    return graded._replace(turns=spelled)
