"""From what the user asks for to a puzzle. Nothing here touches the history."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..core import schedule
from ..core.game import CHALLENGE, MOST_TRIES, PRACTICE, Game, Puzzle, read_guess
from ..core.language import LENGTHS, Language
from ..core.text import Refusal, quoted
from ..core.variants import VARIANTS, WORDLE, Variant
from ..store.settings import Settings
from ..words import wordlists
from ..words.folders import Languages

UNLIMITED = 0  # as a choice of tries


class Choice(NamedTuple):
    """Which puzzle to play. What is left out is the user's usual."""

    game: str | None = None
    lang: str | None = None
    number: int | None = None
    practice: bool = False
    length: int | None = None
    tries: int | None = None
    challenge: str | None = None
    mode: str | None = None
    fresh: bool = False  # a new practice game, even if one is unfinished
    word: str | None = None  # whose word today's English Wordle has, if it is not yet begun
    drill: bool = False  # the open drill, or else the next; or with a number or a turn, one from that day's game
    turn: int | None = None  # from 1


USUAL = Choice()


def variant_and_language(choice: Choice, settings: Settings, languages: Languages) -> tuple[Variant, Language]:
    if choice.game is not None and choice.game not in VARIANTS:
        raise Refusal(
            "unknown_game", "There is no game {name}. Try: {known}", name=quoted(choice.game), known=", ".join(VARIANTS)
        )
    variant = VARIANTS[choice.game or (WORDLE.name if choice.lang else settings.game)]
    language = languages.get(choice.lang or (settings.lang if variant is WORDLE else variant.lang))
    if language.script == variant.script:
        return variant, language
    suited = [other for other in VARIANTS.values() if other.script == language.script]
    if choice.game or not suited:
        raise Refusal(
            "not_applicable", "{game} can't be played in {language}", game=variant.title, language=language.name
        )
    return suited[0], language


def usual_length(variant: Variant, language: Language) -> int:
    return wordlists.daily_lengths(variant, language)[0]


def _answers(variant: Variant, language: Language, length: int | None = None, is_daily: bool = False) -> Sequence[str]:
    if language.own and not language.own.edition:
        raise Refusal(
            "unknown_lang", "The list {name} was removed. Its games stay, but it has no new ones", name=language.code
        )
    lengths = [length] if length else wordlists.daily_lengths(variant, language)
    answers = [word for n in lengths for word in (wordlists.scheduled if is_daily else wordlists.answers)(language, n)]
    if len(answers) < variant.boards:
        raise Refusal(
            "not_applicable", "{game} needs a list of at least {n} answers", game=variant.title, n=variant.boards
        )
    return answers


def _tries(variant: Variant, tries: int | None) -> int | None:
    if tries and not variant.boards <= tries <= MOST_TRIES:
        raise Refusal(
            "bad_tries",
            "{game} takes {least} to {most} tries, or no limit",
            game=variant.title,
            least=variant.boards,
            most=MOST_TRIES,
        )
    return variant.tries if tries is None else tries or None


def check_number(number: int, today: int) -> None:
    if number < 0:
        raise Refusal("bad_number", "The first puzzle is number 0, of {date}", date=schedule.FIRST_DAY)
    if number > today:
        raise Refusal("future_puzzle", "That puzzle is in the future: today's is number {n:,}", n=today)


def daily(variant: Variant, language: Language, number: int) -> Puzzle:
    return calendar(variant, language)(number)


def calendar(variant: Variant, language: Language) -> Callable[[int], Puzzle]:
    """Return what gives any day's puzzle, from one reading of the lists."""
    ordered = schedule.order(variant.name, language, _answers(variant, language, is_daily=True))
    replacements = wordlists.replacements(language)

    def on(number: int) -> Puzzle:
        answers = schedule.replaced(schedule.in_turn(number, variant.boards, language, ordered), number, replacements)
        return Puzzle(variant, language.code, answers, variant.tries, number=number)

    return on


def practice(variant: Variant, language: Language, length: int | None = None, tries: int | None = None) -> Puzzle:
    from random import sample

    answers = sample(_answers(variant, language, length), variant.boards)
    return Puzzle(variant, language.code, tuple(answers), _tries(variant, tries), PRACTICE)


def challenge(variant: Variant, language: Language, texts: Sequence[str], tries: int | None, any_word: bool) -> Puzzle:
    """Return the puzzle whose answers are these words. With `any_word`, they need not be in the list."""
    answers = tuple(read_guess(text, variant, language) for text in texts)
    if len(set(answers)) != variant.boards or len(answers) != variant.boards or len(set(map(len, answers))) > 1:
        if variant.boards == 1:
            raise Refusal("bad_challenge", "A {game} challenge needs one word", game=variant.title)
        raise Refusal(
            "bad_challenge",
            "A {game} challenge needs {n} different words of one length",
            game=variant.title,
            n=variant.boards,
        )
    if (length := len(answers[0])) not in LENGTHS:
        raise Refusal("bad_length", "A challenge has {least} to {most} letters", least=LENGTHS[0], most=LENGTHS[-1])
    wordlists.answers(language, length)  # without a list of that length, the friend could guess nothing
    for answer in answers:
        if not language.alphabet.issuperset(answer):
            raise Refusal(
                "not_a_word",
                "{word} can't be typed on the {language} keyboard",
                word=quoted(answer),
                language=language.name,
            )
        if not any_word:
            variant.check(answer, wordlists.words(language, length))
    return Puzzle(variant, language.code, answers, _tries(variant, tries), CHALLENGE)


def another_like(game: Game) -> Choice:
    """Return a new practice game of the same kind, size and mode."""
    puzzle = game.puzzle
    shape = Choice(puzzle.variant.name, puzzle.lang, length=puzzle.length, tries=puzzle.tries or UNLIMITED)
    return shape._replace(practice=True, fresh=True, mode=game.mode)
