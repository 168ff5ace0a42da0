"""What took long to work out. It can all be worked out again, so no failure here is an error."""

import json
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

_MOST_IN_MEMORY = 20_000
_in_memory: dict[str, Any] = {}


def kept(path: Path | None, key: str, work: Callable[[], Any]) -> Any:
    """Return the value for a key: from memory, from the file if there is one, or by working it out."""
    if key in _in_memory:
        return _in_memory[key]
    rows = _run(path, "SELECT value, checksum FROM cache WHERE key = ?", key)
    if rows and rows[0][1] == _checksum(key, rows[0][0]):
        value = json.loads(rows[0][0])
    else:
        text = json.dumps(value := work())
        _run(path, "INSERT OR REPLACE INTO cache VALUES (?, ?, ?)", key, text, _checksum(key, text))
    if len(_in_memory) < _MOST_IN_MEMORY:
        _in_memory[key] = value
    return value


def is_kept(path: Path | None, key: str) -> bool:
    return key in _in_memory or bool(_run(path, "SELECT 1 FROM cache WHERE key = ?", key))


def _checksum(key: str, text: object) -> int:
    return zlib.crc32(f"{key} {text}".encode())


def _run(path: Path | None, statement: str, *values: object) -> list[Any]:
    if path is None:
        return []
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=1, isolation_level=None)) as db:
            db.execute("PRAGMA synchronous = OFF")
            db.execute("CREATE TABLE IF NOT EXISTS cache (key TEXT PRIMARY KEY, value, checksum) WITHOUT ROWID")
            return db.execute(statement, values).fetchall()
    except (OSError, sqlite3.OperationalError):  # read-only, full or busy
        return []
    except (sqlite3.DatabaseError, UnicodeDecodeError):  # damaged
        with suppress(OSError):
            path.unlink()
        return []
