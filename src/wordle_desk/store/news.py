"""What the player has yet to be told. It waits in the index, so that a glance such as `status` uses none of it up."""

import json
from typing import Any

from ..core.digests import digest
from ..core.text import Phrase
from .index import Index
from .occasions import Occasions

_SHELF, _MOST = "news", 20


def add(index: Index, key: str, said: Phrase) -> None:
    """Queue a notice. Each key is shown once on each computer, even if the index is rebuilt."""
    occasion = f"told/{digest(key.encode(errors='replace'), 16)}"
    index.put(occasion, _SHELF, [occasion, _as_json(said)])


def take(index: Index, occasions: Occasions) -> list[Phrase]:
    if not (waiting := dict(map(json.loads, index.texts("shelf = ?", _SHELF)))):
        return []
    index.drop("shelf = ?", _SHELF)
    said = list(dict.fromkeys(_from_json(waiting[occasion]) for occasion in occasions.first_times(waiting)))
    return said[:_MOST] + ([Phrase("Likewise for {n:,} more.", n=len(said) - _MOST)] if said[_MOST:] else [])


def _as_json(field: object) -> Any:
    if isinstance(field, Phrase):
        return [field.template, {name: _as_json(inner) for name, inner in field.fields.items()}]
    return field if isinstance(field, int) else str(field)


def _from_json(value: Any) -> Any:
    if isinstance(value, list):
        return Phrase(value[0], **{name: _from_json(inner) for name, inner in value[1].items()})
    return value
