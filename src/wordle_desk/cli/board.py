"""A game as lines of text: in colour, in the colourless notation, or in sentences."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ..core.clues import ABSENT, MARK_NAMES, Turn, key_marks
from ..core.game import WEB, Game
from ..core.hard_mode import NORMAL
from ..core.language import upper
from ..core.share import heading, result, rows_in_words
from ..core.text import Translator
from ..daily import board, wording
from ..daily.board import Tile
from ..daily.session import Session
from ..daily.streak.stats import has_streaks
from ..look import ABSENT_KEY, BRACKETS, NONE, Paint, cells, look_for
from . import output

_NAMES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
WIDTH = 80
MOST_EMPTY_ROWS = 12

Line = tuple[str, int]  # text, and the columns it takes


def _code(colour: str, base: int) -> str:
    if colour.startswith("#"):
        return f"{base + 8};2;" + ";".join(map(str, bytes.fromhex(colour[1:])))
    name = colour.removeprefix("bright_")
    return str(base + 9 if name == "default" else base + _NAMES.index(name) + 60 * (name != colour))


def painted(text: str, paint: Paint) -> str:
    return f"\x1b[1;{_code(paint.ink, 30)};{_code(paint.fill, 40)}m{text}\x1b[0m"


class TextPainter:
    """Draws tiles and keys for this terminal and these settings."""

    def __init__(self, session: Session) -> None:
        settings, hues, self.upper = session.settings, session.puzzle.variant.colours, session.language.upper
        self.look = look_for(settings.light, settings.high_contrast, output.colour(), hues)
        self.plain, self.marks = self.look.colour == NONE, settings.marks

    def tile(self, letter: str, mark: str) -> str:
        left, right = tuple(BRACKETS[mark])
        if self.plain:
            return f" ' {letter} ' " if mark == ABSENT else f"{left * 2} {letter} {right * 2}"
        return painted(
            f"{left}{letter}{right}" if self.marks and mark != ABSENT else f" {letter} ",
            self.look.marks[mark],
        )

    def row(self, tiles: Sequence[Tile], blank: str) -> str:
        margin = " " * (3 if self.plain else 1)
        return " ".join(
            self.tile(self.upper(letter), state)
            if state in MARK_NAMES
            else margin + (self.upper(letter) or blank) + margin
            for letter, state in tiles
        )

    def key(self, letter: str, mark: str | None) -> str:
        letter = self.upper(letter)
        if mark is None:
            return f" {letter} "
        if self.plain and mark == ABSENT:
            return f" {ABSENT_KEY * cells(letter)} "
        if self.plain:
            return letter.join(BRACKETS[mark])
        return painted(f" {letter} ", self.look.absent_key) if mark == ABSENT else self.tile(letter, mark)


def tile_lines(session: Session, rows: Sequence[Sequence[Tile]], painter: TextPainter) -> list[Line]:
    wide = max(map(cells, session.language.alphabet))
    width = session.puzzle.length * (wide + (7 if painter.plain else 3)) - 1
    return [(painter.row(tiles, "_" * wide), width) for tiles in rows]


def _board(session: Session, turns: list[Turn], rows: Sequence[Sequence[Tile]], painter: TextPainter) -> list[Line]:
    keyboard, wide = session.language.keyboard, max(map(cells, session.language.alphabet))
    lines = tile_lines(session, rows, painter)
    if session.game.is_wordless:
        return lines

    marks = key_marks(turns)
    longest = max(map(len, keyboard))
    lines.append(("", 0))
    for row in keyboard:
        indent = " " * ((longest - len(row)) * (wide + 2) // 2)
        keys = "".join(" " * (wide + 2) if key == " " else painter.key(key, marks.get(key)) for key in row)
        lines.append((indent + keys, len(indent) + len(row) * (wide + 2)))
    return lines


def boards(session: Session, painter: TextPainter) -> list[list[Line]]:
    """Return each board over its keyboard."""
    game = session.game
    needed = game.taken if game.over else len(game.guesses) + 1
    rows = board.rows(session, range(max(needed, min(session.puzzle.tries or 0, MOST_EMPTY_ROWS))))
    return [_board(session, turns, [row[at] for row in rows], painter) for at, turns in enumerate(game.boards)]


def side_by_side(blocks: Sequence[Sequence[Line]]) -> str:
    """Return blocks of lines beside each other as far as they fit, and the rest under them."""
    bands: list[list[tuple[Sequence[Line], int]]] = []
    for block in blocks:
        width = max(columns for _, columns in block) + 2
        if not bands or sum(taken for _, taken in bands[-1]) + width > WIDTH + 2:
            bands.append([])
        bands[-1].append((block, width))

    def lines(band: list[tuple[Sequence[Line], int]]) -> Iterator[str]:
        for row in zip_longest(*(block for block, _ in band), fillvalue=("", 0)):
            padded = (text + " " * (width - columns) for (text, columns), (_, width) in zip(row, band, strict=True))
            yield "".join(padded).rstrip()

    return "\n\n".join("\n".join(lines(band)) for band in bands)


def _board_label(session: Session, number: int) -> str:
    return session.say("Board {n}", n=number) + ": " if session.puzzle.variant.boards > 1 else ""


def sentences(session: Session, first_turn: int = 0, game: Game | None = None) -> str:
    """Return each clue from this turn on as a sentence: the player's, or those of a rival's game."""
    say, lines = session.say, []
    if session.game.is_wordless:
        return "\n".join(rows_in_words(session.game.clues, say))
    for number, turns in enumerate((game or session.game).boards, 1):
        label = _board_label(session, number)
        for guess, clue in turns[first_turn:]:
            word = session.spelled(guess)
            lines.append(label + turn_in_words(word, clue, say))
    return "\n".join(lines)


def turn_in_words(word: str, clue: str, say: Translator) -> str:
    """An equation is only spelled out, since a voice would skip its minus."""
    name = f"{upper(word).as_in(say.capitals)}: " if word.isalpha() else ""
    return name + wording.spoken(word, clue, say)


def places(session: Session) -> str:
    """Return what is known of each position, on each board that is open."""
    game = session.game
    return "\n".join(
        _board_label(session, number) + wording.known_places(turns, game.puzzle.length, session.say)
        for number, (turns, solved) in enumerate(zip(game.boards, game.scores, strict=True), 1)
        if turns and not solved and not game.over
    )


def spoken_keyboard(session: Session) -> str:
    lines = []
    for number, turns in enumerate(session.game.boards, 1):
        marks = key_marks(turns)
        letters = sorted(marks, key=lambda letter: (list(MARK_NAMES).index(marks[letter]), letter))
        untried = wording.spelled_out(sorted(session.language.alphabet - marks.keys()), session.say)
        tried = wording.spoken(letters, [marks[letter] for letter in letters], session.say)
        lines.append(
            _board_label(session, number) + ", ".join(filter(None, [tried, f"{untried} {session.say('untried')}"]))
        )
    return "\n".join(lines)


def title(session: Session, *race: str) -> str:
    game, say = session.game, session.say
    # Our word goes without saying, unless the player usually has the other.
    is_in_doubt = game.puzzle.is_the_webs_game and WEB in (game.puzzle.word, session.settings.word)
    whose = [wording.whose_word(game, say)] if is_in_doubt else []
    whose += race
    if session.is_watching:
        return f"{say(heading(game.puzzle))} · {' '.join(word for word, _ in session.solution())}"
    if game.over:
        return " · ".join([say(heading(game.puzzle)), result(game), *whose])
    parts = [say(heading(game.puzzle)), wording.turn(game, say), *whose]
    if session.settings.speak:
        parts.append(say("{n} letters", n=game.puzzle.length))
        if game.puzzle.given:
            parts.append(say("Guess must begin with {letter}", letter=upper(game.puzzle.given)))
    if game.mode != NORMAL:
        parts.append(say(game.mode))
    return " · ".join(parts)


def ending(session: Session) -> str:
    """Return the verdict, the answer with its meaning, and the streak."""
    stats, say = session.stats(), session.say
    meanings = [f"{word}: {meaning}" for word, meaning in session.solution() if meaning]
    figures = " · ".join(f"{name} {n}" for name, n in wording.shown_figures(stats, session.category, say))
    streak = wording.on_the_streak(stats, say) if stats.streaks.ended and has_streaks(session.category) else figures
    return "\n".join([wording.verdict(session), *meanings, streak])
