"""The full-screen face. Only this package imports Textual."""

import os
import sys
from importlib import import_module

from ..daily.session import Session
from ..desk import Desk

# Textual reads these as it is imported. Its kitty keyboard protocol breaks dead keys and IME input. But on Windows it
# always asks the terminal for that protocol, and the variable would only keep it from understanding Esc and Ctrl.
if sys.platform == "win32":
    os.environ.pop("TEXTUAL_DISABLE_KITTY_KEY", None)
else:
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
# At its usual 60 frames a second, a key could wait a whole frame before it is even drawn.
os.environ.setdefault("TEXTUAL_FPS", "240")


def _import_asyncio_without_tls() -> None:
    """Our event loop opens no connection, and TLS is slow to load. The web game's word loads it when it is fetched."""
    if "ssl" not in sys.modules:
        sys.modules["ssl"] = None  # type: ignore[assignment]  # as in a Python that was built without it
        try:
            import_module("asyncio")
        finally:
            del sys.modules["ssl"]


def run_app(desk: Desk, session: Session) -> int:
    """Play until the user quits, and return the exit code."""
    _import_asyncio_without_tls()
    from .app import WordleApp
    from .hangup import end_with_the_terminal

    end_with_the_terminal()
    sys.setswitchinterval(0.0005)  # so that work in the background never holds a key up for long
    app = WordleApp(desk, session)
    app.run()
    if app.uncopied:
        print(app.uncopied)  # here the terminal's own selection can reach it
    return app.return_code or 0
