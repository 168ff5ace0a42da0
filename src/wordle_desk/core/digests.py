"""SHA-256, without the wait for OpenSSL to start."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any


@cache
def _sha256() -> Any:
    """Return CPython's own SHA-256 if it is there. Loading `hashlib` takes longer than all that a guess hashes."""
    for name in ("_sha256", "_sha2"):  # renamed in Python 3.12
        with suppress(ImportError):
            return import_module(name).sha256
    return import_module("hashlib").sha256


def by_digest(texts: Sequence[str], prefix: str) -> list[str]:
    """Return the texts in the order of the digests that they have after a prefix."""
    sha256 = _sha256()
    digests = {text: sha256((prefix + text).encode()).digest() for text in texts}
    return sorted(texts, key=digests.__getitem__)


def digest(data: bytes, digits: int = 64) -> str:
    return str(_sha256()(data).hexdigest()[:digits])
