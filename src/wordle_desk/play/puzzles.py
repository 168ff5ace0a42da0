"""From what the user asks for to a puzzle. Nothing here touches the history."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core import schedule
from ..core.game import CHALLENGE, MOST_TRIES, PRACTICE, Puzzle, read_guess
from ..core.language import LENGTHS, Language
from ..core.text import Refusal, quoted
from ..core.variants import VARIANTS, WORDLE, Variant
from ..storage import wordlists
from ..storage.settings import Settings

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


def variant_and_language(choice: Choice, settings: Settings) -> tuple[Variant, Language]:
    if choice.game is not None and choice.game not in VARIANTS:
        raise Refusal("unknown_game", f"There is no game {quoted(choice.game)}. Try: {', '.join(VARIANTS)}")
    variant = VARIANTS[choice.game or (WORDLE.name if choice.lang else settings.game)]
    language = wordlists.language(choice.lang or (settings.lang if variant is WORDLE else variant.lang))
    if language.script == variant.script:
        return variant, language
    suited = [other for other in VARIANTS.values() if other.script == language.script]
    if choice.game or not suited:
        raise Refusal("not_applicable", f"{variant.title} can't be played in {language.name}")
    return suited[0], language


def _answers(variant: Variant, language: Language, length: int | None = None) -> Sequence[str]:
    lengths = [length] if length else wordlists.daily_lengths(variant, language)
    answers = [word for n in lengths for word in wordlists.answers(language, n)]
    if len(answers) < variant.boards:
        raise Refusal("not_applicable", f"{variant.title} needs a list of at least {variant.boards} answers")
    return answers


def _tries(variant: Variant, tries: int | None) -> int | None:
    if tries and not variant.boards <= tries <= MOST_TRIES:
        raise Refusal("bad_tries", f"{variant.title} takes {variant.boards} to {MOST_TRIES} tries, or no limit")
    return variant.tries if tries is None else tries or None


def check_number(number: int, today: int) -> None:
    if number < 0:
        raise Refusal("bad_number", f"The first puzzle is number 0, of {schedule.FIRST_DAY}")
    if number > today:
        raise Refusal("future_puzzle", f"That puzzle is in the future: today's is number {today:,}")


def daily(variant: Variant, language: Language, number: int) -> Puzzle:
    answers = schedule.answers_for(number, variant.name, variant.boards, language, _answers(variant, language))
    return Puzzle(variant, language.code, answers, variant.tries, number=number)


def practice(variant: Variant, language: Language, length: int | None = None, tries: int | None = None) -> Puzzle:
    from random import sample

    answers = sample(_answers(variant, language, length), variant.boards)
    return Puzzle(variant, language.code, tuple(answers), _tries(variant, tries), PRACTICE)


def challenge(variant: Variant, language: Language, texts: Sequence[str], tries: int | None, any_word: bool) -> Puzzle:
    """Return the puzzle whose answers are these words. With `any_word`, they need not be in the list."""
    answers = tuple(read_guess(text, variant, language) for text in texts)
    if len(set(answers)) != variant.boards or len(answers) != variant.boards or len(set(map(len, answers))) > 1:
        needs = "one word" if variant.boards == 1 else f"{variant.boards} different words of one length"
        raise Refusal("bad_challenge", f"A {variant.title} challenge needs {needs}")
    if (length := len(answers[0])) not in LENGTHS:
        raise Refusal("bad_length", f"A challenge has {LENGTHS[0]} to {LENGTHS[-1]} letters")
    wordlists.answers(language, length)  # without a list of that length, the friend could guess nothing
    for answer in answers:
        if not language.alphabet.issuperset(answer):
            raise Refusal("not_a_word", f"{quoted(answer)} can't be typed on the {language.name} keyboard")
        if not any_word:
            variant.check(answer, wordlists.words(language, length))
    return Puzzle(variant, language.code, answers, _tries(variant, tries), CHALLENGE)
