"""With one try to spare, not losing comes before a low mean."""

import pytest

from wordle_desk.core.clues import score
from wordle_desk.solver.judge import Judge, Standing
from wordle_desk.solver.ranking import Solver

TRAP = ["batch", "hatch", "match"]
SOLVER = Solver(TRAP, ["thumb"], {})


def standing(tries_left, *boards):
    start = SOLVER.start()
    return Standing([start._replace(candidates=start.candidates[board]) for board in boards], tries_left)


def advice(standing):
    return Judge(SOLVER, "normal").advised(standing, 3)[0].word


@pytest.mark.parametrize(("tries_left", "advised"), [(2, ["thumb"]), (1, TRAP)], ids=["2", "1"])
def test_on_one_board(tries_left, advised):
    assert len({score("thumb", word) for word in TRAP}) == 3
    assert advice(standing(tries_left, [0, 1, 2])) in advised


@pytest.mark.parametrize(("tries_left", "advised"), [(9, TRAP), (3, ["thumb"]), (2, TRAP)], ids=["9", "3", "2"])
def test_on_two_boards(tries_left, advised):
    assert advice(standing(tries_left, [0, 1], [0, 1, 2])) in advised
