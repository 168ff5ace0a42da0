"""Every message that goes through a translator is in every catalogue, and nothing else is."""

import ast
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import wordle_desk
from wordle_desk.core.clues import MARK_NAMES
from wordle_desk.core.game import ARCHIVE, CHALLENGE, PRACTICE
from wordle_desk.core.hard_mode import MODES
from wordle_desk.core.variants import VARIANTS
from wordle_desk.play import jarvis, wording
from wordle_desk.storage import paths
from wordle_desk.tui import app
from wordle_desk.tui.screens import review, settings
from wordle_desk.tui.widgets import charts

SOURCE = Path(wordle_desk.__file__).parent
# Refusals met while playing. Those about files and options stay in English.
REFUSING = [
    "core/game.py",
    "core/hard_mode.py",
    "core/variants/variant.py",
    "core/variants/nerdle.py",
    "play/session.py",
]


def literals():
    for path in SOURCE.rglob("*.py"):
        for call in (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)):
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
            refuses = name == "Refusal" and path.relative_to(SOURCE).as_posix() in REFUSING
            if name in ("say", "_broken") or refuses:
                text = call.args[refuses]
                options = [text.body, text.orelse] if isinstance(text, ast.IfExp) else [text]
                yield from (one.value for one in options if isinstance(one, ast.Constant))


def messages():
    return {
        *literals(),
        *MARK_NAMES.values(),
        *MODES,
        *(ARCHIVE, CHALLENGE, PRACTICE, "dark", "light", "auto"),
        *(rule for variant in VARIANTS.values() for rule in variant.rules),
        *(quip for step in jarvis.QUIPS for quip in step),
        *(jarvis.WON, jarvis.LOST, charts.MONTHS, charts.WEEKDAYS, review.MEANING),
        *wording.PRAISE,
        *wording.MEANINGS.values(),
        *settings.LABELS.values(),
        *(name for _, name, _ in app.COMMANDS),
    }


def fields(template):
    return {{"nth": "n"}.get(name, name) for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("lang", ["es", "fr", "pt", "de", "it", "sl", "ja"])
def test_a_catalogue_has_every_message_with_its_fields(lang):
    catalogue = tomllib.loads((paths.built_in_lists() / lang / "messages.toml").read_text("utf-8"))
    assert set(catalogue) == messages()
    assert {english: fields(text) for english, text in catalogue.items()} == {one: fields(one) for one in catalogue}
    assert len(catalogue[charts.MONTHS].split()) == 12
    assert len(catalogue[charts.WEEKDAYS].split()) == 7
