"""What earlier releases wrote must open whole. Add a folder for each release; never change one."""

import json
import shutil

import pytest
from support import ROOT, ask, on_day

RELEASES = sorted((ROOT / "tests/released").iterdir())
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def within(old, new):
    """Return whether the new JSON has all of the old. It may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and within(old[key], new[key]) for key in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("source", ["home", "export.json"])
def test_it_opens_whole_and_answers_as_it_did(release, source, home, clock):
    clock.move_to(on_day(1010))
    if source == "home":
        shutil.copytree(release / "home", home)
    else:
        ask("import", release / "export.json")
    stored = json.loads((release / "export.json").read_text("utf-8"))
    assert within(stored | {"version": 0}, ask("export", "-") | {"version": 0})
    for command, reply in json.loads((release / "replies.json").read_text("utf-8")).items():
        assert within(reply, ask(*command.split())), command


def test_its_challenge_codes_play_the_same_words(release):
    for code, puzzle in json.loads((release / "challenges.json").read_text("utf-8")).items():
        state = ask("guess", *puzzle.pop("answers"), "--challenge", code)
        assert within(puzzle | {"status": "won"}, state)
