"""Copy a text, and say whether that worked."""

import sys

from .. import terminal
from ..core.text import Translator
from ..daily import wording
from . import output


def copy(text: str, say: Translator) -> bool:
    from .. import clipboard

    is_seen = terminal.takes_escape_codes(sys.stderr) and terminal.is_terminal(sys.stdout)
    outcome = clipboard.copy(text, sys.stderr.write if is_seen else None)
    output.note(wording.copy_outcome(*outcome, say, clipboard.missing_program()))
    return outcome.copied
