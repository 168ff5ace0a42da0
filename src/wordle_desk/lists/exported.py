"""A word list that comes from outside."""

from msgspec import Struct

from ..checking import Count, Text, checked
from .own_lists import OwnList


class _List(Struct):
    name: Text
    answers: list[Text]
    guesses: list[Text]
    start: Count | None = None
    spelling: tuple[Text, ...] = ()


def checked_list(record: object) -> OwnList:
    found = checked(record, _List)
    own = OwnList(found.name, found.answers, found.guesses, found.start, found.spelling)
    own.check()
    return own
