import pytest
from support import cases
from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet
from textual.notifications import Notification

_parse_rules, _parsed = Stylesheet._parse_rules, {}


@pytest.fixture(autouse=True)
def toasts_stay(monkeypatch):
    """On a busy machine, one could run out before the test looks at it."""
    monkeypatch.setattr(Notification, "time_left", 3600)


@pytest.fixture(autouse=cases(True, False))
def only_what_a_test_looks_at_is_drawn(monkeypatch):
    """With no terminal, Textual draws each frame and drops it. In CI it still does, in case one of them crashes."""
    draw = Compositor.render_update

    def draw_only_a_picture(compositor, full=False, **options):
        return draw(compositor, full, **options) if full else compositor._dirty_regions.clear()

    monkeypatch.setattr(Compositor, "render_update", draw_only_a_picture)


@pytest.fixture(autouse=True)
def style_sheets_are_parsed_once(monkeypatch):
    def parse_rules(sheet, *arguments, **options):
        key = (*arguments, *options.items(), *sheet._variables.items())
        return _parsed[key] if key in _parsed else _parsed.setdefault(key, _parse_rules(sheet, *arguments, **options))

    monkeypatch.setattr(Stylesheet, "_parse_rules", parse_rules)
