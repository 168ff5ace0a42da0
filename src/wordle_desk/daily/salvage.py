"""Find the sound rows in the bytes of a damaged history, whatever has become of its structure."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..store.connections import Migrations, checksum, readable_rows, with_a_new_first_page
from .records import BASELINE, Record

_RECORD = re.compile(rb'\{"(?:id|played)":[^{}]*\}')


class Salvage(NamedTuple):
    records: list[Record]
    unsound: list[str] | None  # the ids of the other rows; None if the file no longer says which there were


def id_of(record: Record) -> str:
    return str(record.get("id", BASELINE))


def salvaged(data: bytes, migrations: Migrations) -> Salvage:
    with with_a_new_first_page(data, migrations[:1]) as db:
        rows, is_table_whole = readable_rows(
            db, "SELECT checksum, id, kind, game, lang, record FROM records NOT INDEXED"
        )
        ids, is_index_whole = readable_rows(
            db, "SELECT id FROM records INDEXED BY sqlite_autoindex_records_1 ORDER BY id"
        )
    texts = [*_in_the_raw(data), *(str(row[-1]) for row in rows if row[0] == checksum(*row[1:]))]
    records = list(map(json.loads, dict.fromkeys(texts)))
    sound = set(map(id_of, records))
    if is_table_whole and len(rows) == len(sound) and len(ids) <= len(sound):
        return Salvage(records, [])
    return Salvage(records, [str(id) for (id,) in ids if id not in sound] if is_index_whole else None)


def _in_the_raw(data: bytes) -> Iterator[str]:
    """SQLite stores a row's checksum right after its JSON, in as few bytes as it takes. A very long row is split."""
    for found in _RECORD.finditer(data):
        try:
            record = json.loads(text := found[0].decode())
        except ValueError:
            continue
        columns = id_of(record), record.get("kind", BASELINE), record.get("game", "wordle"), record.get("lang", "en")
        stored = (int.from_bytes(data[found.end() : found.end() + size]) for size in (2, 3, 4, 6))
        if checksum(*columns, text) in stored:
            yield text
