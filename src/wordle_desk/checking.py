"""Checking JSON that comes from outside. Only an import loads this, and msgspec with it."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from .core.schedule import LAST_NUMBER
from .core.text import Refusal

T = TypeVar("T")
U = TypeVar("U")
Count = Annotated[int, Meta(ge=0, le=LAST_NUMBER)]
Text = Annotated[str, Meta(pattern=r"\A[^\ud800-\udfff]*\Z")]  # JSON can hold half a character, and UTF-8 can't
Time = Annotated[datetime, Meta(tz=True)]


def wrong(reason: str, **fields: object) -> Refusal:
    return Refusal("bad_file", reason, **fields)


def checked(value: object, kind: type[T]) -> T:
    """Return JSON as a record of this kind, or refuse it with the field that is wrong."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise wrong("{cause}", cause=str(error)[:300].replace("`$.", "`").replace("`", "")) from None
    except UnicodeError:
        raise wrong("it holds half a character") from None


def each(entries: Iterable[U], name: str, read: Callable[[U], T]) -> list[T]:
    """Return what `read` makes of each entry of a list. A refusal says which entry it was."""
    found = []
    for number, entry in enumerate(entries, 1):
        try:
            found.append(read(entry))
        except Refusal as refusal:
            raise wrong("Entry {number} of {name}: {cause}", number=number, name=name, cause=refusal.phrase) from None
    return found
