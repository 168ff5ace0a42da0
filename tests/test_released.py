"""What earlier releases wrote must open whole. Add a folder for each release; never change one."""

import json
import runpy
import shutil

import pytest
from support import ROOT, ask, on_day

RELEASES = sorted((ROOT / "tests/released").iterdir())
NEW_DEFAULTS = {"ui_lang": "system"}  # of settings that the release's user had not chosen
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def within(old, new):
    """Return whether the new JSON has all of the old. It may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and within(old[key], new[key]) for key in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def unranked(table):
    """How a league is ranked, and the note that explains it, may be corrected."""
    players = {row["name"]: row | {"rank": type(row["rank"])} for row in table["players"]}
    return table | {"notes": table["notes"][1], "players": players}


@each_release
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
        reply |= NEW_DEFAULTS if command == "config" else {}
        assert within(*(unranked(one) if command == "league" else one for one in (reply, ask(*command.split())))), (
            command
        )


@each_release
def test_its_challenge_codes_play_the_same_words(release):
    for code, puzzle in json.loads((release / "challenges.json").read_text("utf-8")).items():
        state = ask("guess", *puzzle.pop("answers"), "--challenge", code)
        assert within(puzzle | {"status": "won"}, state)


@pytest.mark.parametrize("program", sorted(ROOT.glob("tests/released/*/program.py")), ids=lambda path: path.parent.name)
def test_a_program_written_against_its_manual_prints_the_same(program, capsys):
    runpy.run_path(str(program))
    assert capsys.readouterr().out == program.with_suffix(".txt").read_text("utf-8")
