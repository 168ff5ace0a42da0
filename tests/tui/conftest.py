import pytest
from textual.notifications import Notification


@pytest.fixture(autouse=True)
def toasts_stay(monkeypatch):
    """On a busy machine, one could run out before the test looks at it."""
    monkeypatch.setattr(Notification, "time_left", 3600)
