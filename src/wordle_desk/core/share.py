"""The text that a player pastes into a chat."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from . import challenge
from .clues import MARK_NAMES, is_solved
from .game import ARCHIVE, DAILY, DRILL, WON, Game, Puzzle
from .hard_mode import NORMAL
from .text import Phrase, Translator
from .variants import Variant

LIGHT = str.maketrans("⬛", "⬜")
HIGH_CONTRAST = str.maketrans("🟩🟨🟢", "🟧🟦🟠")
# Our English daily has the web game's heading and another word. This line is the same in every language.
OWN_WORD = "wordle-desk’s own word"
_BLANK = "\u3000"  # as wide as an emoji, to keep boards side by side after one has stopped


def title(variant: Variant, lang: str) -> str:
    """Return the name of a game in a language, such as "Wordle" or "Wordle ES"."""
    return variant.title if lang == variant.lang else f"{variant.title} {lang.upper()}"


def heading(puzzle: Puzzle) -> str:
    """Return "Wordle 1,000", "Wordle practice" and the like. In a message, its number is the reader's way."""
    name = title(puzzle.variant, puzzle.lang)
    if puzzle.number is not None:
        return Phrase("{name} {n:,}", name=name, n=puzzle.number)
    if puzzle.kind == DRILL:
        return Phrase("Drill")
    return f"{name} {puzzle.kind}" if puzzle.variant.daily else name


def result(game: Game) -> str:
    """Return "4/6", "X/6*", "4&X/7" or "5/∞"."""
    scores = "&".join(str(score or "X") for score in game.scores)
    return f"{scores}/{game.puzzle.tries or '∞'}{'' if game.mode == NORMAL else '*'}"


def grid(boards: Sequence[Sequence[str]], variant: Variant, light: bool, high_contrast: bool) -> list[str]:
    """Return the rows of squares for each board's clues, the boards side by side."""
    blank = _BLANK * max((len(clue) for clues in boards for clue in clues), default=0)
    squares = [["".join(variant.emoji[mark] for mark in clue) for clue in clues] for clues in boards]
    theme = (LIGHT if light else {}) | (HIGH_CONTRAST if high_contrast else {})
    return [" ".join(row).rstrip().translate(theme) for row in zip_longest(*squares, fillvalue=blank)]


def summary(game: Game, say: Translator) -> str:
    """Return the result in words."""
    if game.status == WON:
        return say("Solved on guess {n}.", n=game.taken)
    return say("Not solved.")


def rows_in_words(boards: Sequence[Sequence[str]], say: Translator) -> Iterator[str]:
    """Yield a line for each row of each board, which gives no letter away."""
    for board, clues in enumerate(boards, 1):
        label = f"{say('Board {n}', n=board)}. " if boards[1:] else ""
        for row, clue in enumerate(clues, 1):
            marks = say("all correct") if is_solved(clue) else ", ".join(say(MARK_NAMES[mark]) for mark in clue)
            yield label + say("Row {n}: {marks}.", n=row, marks=marks)


def share_text(
    game: Game, light: bool = False, high_contrast: bool = False, say: Translator | None = None, with_rows: bool = False
) -> str:
    """Return a finished game's share text. With a translator, it also gives the result in words, and may each row."""
    game.require_sendable()
    lines = [
        f"{heading(game.puzzle)} {result(game)}",
        "",
        *grid(game.clues, game.puzzle.variant, light, high_contrast),
    ]
    if say:
        lines.append(summary(game, say))
    if game.hints:
        lines.append(f"💡 {len(game.hints)}")
    if game.category == ARCHIVE:
        lines.append("Archive")
    if say and with_rows:
        lines += rows_in_words(game.clues, say)
    if game.puzzle.kind != DAILY:
        lines.append(challenge.command(game.puzzle))
    if game.puzzle.is_the_webs_game and game.surely_had_our_word and game.category == DAILY:
        lines.append(OWN_WORD)
    return "\n".join(lines)
