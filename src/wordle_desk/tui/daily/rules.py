"""How to play, by example. The welcome and the help both show it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from ...core.clues import ABSENT, ELSEWHERE, RIGHT, Turn
from ...daily import wording
from ...daily.board import EMPTY
from ...look import cells
from ..paint.cells import MEDIUM, SMALL, Cell
from ..paint.tiles import Tile
from ..stage import Stage
from ..widgets.board import tiles_text


def explained(stage: Stage, is_roomy: bool) -> ComposeResult:
    session, say = stage.session, stage.say
    yield Static("\n".join(wording.rules(session)), markup=False, classes="centred")
    has_more_marks = len(session.puzzle.variant.emoji) > 3
    if not has_more_marks and (turn := wording.repeated_letter_example(session)):
        yield from _one_row(stage, turn, MEDIUM if is_roomy else SMALL)
        return
    for word, shown, mark in wording.examples(session):
        tiles = [Tile(letter, mark if place == shown else EMPTY) for place, letter in enumerate(word)]
        cell = SMALL.widened(cells(word[0]) - 1)
        example = Static(tiles_text(tiles, stage.painter, cell))
        example.styles.width = cell.across(len(word)) + 2
        meaning = Text.assemble((stage.painter.upper(word[shown]), "bold"), f" {say(wording.MEANINGS[mark])}")
        yield Horizontal(example, Static(meaning, classes="column"), classes="columns")
    yield Static(say(wording.REPEATS), classes="spaced")


def _one_row(stage: Stage, turn: Turn, cell: Cell) -> ComposeResult:
    (word, clue), say = turn, stage.say
    letters = stage.session.language.upper(stage.session.spelled(word))
    absent = next(at for at, letter in enumerate(word) if clue[at] == ABSENT and word.count(letter) == 1)
    meanings = [(at, wording.MEANINGS[clue[at]]) for at in (clue.index(RIGHT), clue.index(ELSEWHERE), absent)]
    lines = [
        Text.assemble(tiles_text([Tile(letters[at], clue[at])], stage.painter, SMALL), f" {say(meaning)}")
        for at, meaning in meanings
    ]
    repeated = say(
        "The second {letter} is marked absent: the answer has only one.", letter=letters[clue.index(ELSEWHERE)]
    )
    row = tiles_text(list(map(Tile, letters, clue)), stage.painter, cell if len(word) <= 5 else SMALL)
    yield Horizontal(
        Static(row, classes="snug example"),
        Static(Text("\n").join(lines), classes="snug"),
        classes="columns middle spaced",
    )
    yield Static(repeated, classes="centred spaced")
