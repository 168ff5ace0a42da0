"""How a released named tuple gains a field, and still unpacks, counts and prints as it did.

The new field is read by name only, as `tm_zone` is in Python's own `time.struct_time`.
"""

from collections.abc import Callable, Iterable
from functools import update_wrapper, wraps
from operator import attrgetter, is_not
from typing import Any, NamedTuple, Self, TypeVar

_Kind = TypeVar("_Kind", bound=type[NamedTuple])


def tuple_ends_with(last: str) -> Callable[[_Kind], _Kind]:
    """Keep the fields after this one out of the tuple. They are still given, replaced, compared and pickled."""
    return lambda whole: _shortened(whole, whole._fields.index(last) + 1)


def field_names(kind: type[NamedTuple]) -> tuple[str, ...]:
    """Return the name of every field. `_fields` has only those in the tuple."""
    return getattr(kind, "_all_fields", kind._fields)


def as_dict(record: NamedTuple) -> dict[str, Any]:
    """Return every field. `_asdict` gives only those in the tuple."""
    return {name: getattr(record, name) for name in field_names(type(record))}


def _shortened(whole: Any, length: int) -> Any:
    later = whole._fields[length:]
    defaults = {name: whole._field_defaults[name] for name in later}
    all_values, later_values = attrgetter(*whole._fields), attrgetter(*later)
    latest = [defaults]  # records that are made in a row with the same later fields, as a chat's are, share one dict
    has_its_own_repr = whole.__repr__.__module__ == whole.__module__

    class Record(whole):  # type: ignore[misc]
        _all_fields = whole._fields
        _fields = whole._fields[:length]

        @wraps(whole.__new__)  # type: ignore[misc]
        def __new__(cls, /, *args: Any, **kwargs: Any) -> Self:
            values = whole(*args, **kwargs)
            record, rest = tuple.__new__(cls, values[:length]), values[length:]
            if any(map(is_not, rest, defaults.values())):  # so most records need no dict of their own
                if any(map(is_not, rest, (fields := latest[0]).values())):
                    fields = latest[0] = dict(zip(later, rest, strict=True))
                record.__dict__ = fields
            return record

        @classmethod
        def _make(cls, iterable: Iterable[Any]) -> Any:
            return cls(*iterable)

        def _replace(self, /, **changes: Any) -> Any:
            return self._make(whole._make(all_values(self))._replace(**changes))

        def __setattr__(self, name: str, value: object) -> None:
            if name in later:
                raise AttributeError(f"can't set attribute {name!r}")
            super().__setattr__(name, value)

        def __eq__(self, other: object) -> bool:
            if isinstance(other, Record) and later_values(self) != later_values(other):
                return False
            return tuple.__eq__(self, other)

        def __repr__(self) -> str:
            if has_its_own_repr:
                return str(super().__repr__())
            fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
            return f"{type(self).__name__}({fields})"

        __replace__ = _replace
        __ne__ = object.__ne__  # asks __eq__, which a tuple's own does not
        __hash__ = tuple.__hash__

    for name, default in defaults.items():
        setattr(Record, name, default)
    return update_wrapper(Record, whole, updated=())
