"""Reading JSON whose shape an exporter may change."""

from typing import Any


def text_at(record: object, *path: str) -> str:
    """Return the text at this path into JSON, or "" where the export has something else."""
    value = at(record, *path)
    return value if isinstance(value, str) else ""


def at(record: object, *path: str) -> Any:
    for key in path:
        record = record.get(key) if isinstance(record, dict) else None
    return record


def objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
