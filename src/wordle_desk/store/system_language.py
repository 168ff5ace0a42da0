"""The language that the user's system is set to."""

import os
import re
import sys


def preferred_languages() -> list[str]:
    """Return two-letter codes, the first choice first."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not chosen and sys.platform == "win32":
        import ctypes
        import locale

        chosen = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    names = [*os.environ.get("LANGUAGE", "").split(":"), chosen]
    return [found[0] for name in names if (found := re.match("[a-z]{2}(?![a-z])", name))]
