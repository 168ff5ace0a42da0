"""A named tuple that has gained fields, beside the one that it was."""

import copy
import json
import pickle
from typing import NamedTuple

import pytest

from wordle_desk.core.tuples import as_dict, field_names, tuple_ends_with

Released = NamedTuple("Score", [("name", str), ("tries", int)])  # noqa: UP014


@tuple_ends_with("tries")
class Score(NamedTuple):
    name: str
    tries: int = 6
    hard: bool = False
    note: str = ""

    @property
    def shown(self):
        return f"{self.tries}/6{'*' if self.hard else ''}"


ANA = Score("Ana", 4, True, note="lucky")
USES = {
    "unpacked": lambda one: [*one],
    "counted": len,
    "from the end": lambda one: one[-1],
    "printed": repr,
    "formatted": lambda one: "%s: %d" % one,  # noqa: UP031
    "as JSON": json.dumps,
    "as a dict": lambda one: (one._asdict(), one._fields),
    "joined": lambda one: one + one,
    "beside a plain tuple": lambda one: (one == ("Ana", 4), one != ("Ana", 4), one in {("Ana", 4)}, one < ("Ana", 5)),
    "made from a row": lambda one: repr(one._make(iter(["Bo", 2]))),
}


@pytest.mark.parametrize("use", USES)
def test_an_old_program_sees_the_old_tuple(use):
    assert USES[use](ANA) == USES[use](Released("Ana", 4))


def test_the_later_fields_are_read_by_name():
    assert (ANA.shown, Score("Bo").shown) == ("4/6*", "6/6")
    assert as_dict(ANA) == {"name": "Ana", "tries": 4, "hard": True, "note": "lucky"}
    assert (field_names(Score), field_names(Released)) == (("name", "tries", "hard", "note"), ("name", "tries"))


def test_they_tell_two_records_apart():
    same, other = Score("Ana", 4, True, "lucky"), Score("Ana", 4, True)
    assert (same == ANA, same != ANA, other == ANA, other != ANA) == (True, False, False, True)
    assert len({ANA, same, other}) == 2


@pytest.mark.parametrize(
    "again", [copy.copy, copy.deepcopy, Score._replace, lambda one: pickle.loads(pickle.dumps(one))]
)
def test_a_copy_keeps_them(again):
    assert (type(again(ANA)), as_dict(again(ANA))) == (Score, as_dict(ANA))


def test_they_are_replaced_but_never_changed():
    assert ANA._replace(tries=3, hard=False) == Score("Ana", 3, False, "lucky")
    with pytest.raises(AttributeError):
        ANA.note = "earned"


@pytest.mark.parametrize("mistake", [Score, lambda: Score._make([]), lambda: ANA._replace(trys=3)])
def test_a_missing_or_unknown_field_is_an_error(mistake):
    with pytest.raises((TypeError, ValueError)):
        mistake()
