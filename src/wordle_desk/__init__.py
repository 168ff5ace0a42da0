"""The daily word game for the terminal. The names here are its Python API: see docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.0.0"
__all__ = ["Choice", "Desk", "Refusal", "Session", "hint", "read_results", "review", "score"]


if TYPE_CHECKING:
    from .library import Choice, Desk, Refusal, Session, hint, read_results, review, score
else:

    def __getattr__(name: str) -> object:
        """Import on first use, so that the command decides for itself what it loads."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".library", __name__), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
