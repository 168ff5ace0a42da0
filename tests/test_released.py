"""What earlier releases wrote must open whole. Add a folder for each release; never change one."""

import inspect
import json
import pkgutil
import runpy
import shutil

import pytest
from support import ROOT, ask, on_day

RELEASES = sorted((ROOT / "tests/released").iterdir())
NEW_DEFAULTS = {"ui_lang": "system"}  # of settings that the release's user had not chosen
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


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


def test_its_challenge_codes_play_the_same_words(release):
    for code, puzzle in json.loads((release / "challenges.json").read_text("utf-8")).items():
        state = ask("guess", *puzzle.pop("answers"), "--challenge", code)
        assert within(puzzle | {"status": "won"}, state)


def parameters(function):
    """Return how a function can be called, such as ["guess", "mode=", "*", "force="]."""
    written = []
    for one in inspect.signature(function).parameters.values():
        if one.kind == one.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        stars = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
        written.append(stars + one.name + ("" if one.default is one.empty else "="))
    return written


def test_its_python_names_can_be_called_as_before(release):
    for name, before in json.loads((release / "names.json").read_text("utf-8")).items():
        value = pkgutil.resolve_name(name)
        if before is not None:
            assert takes_all_that_it_did(before, parameters(value)), name


def test_its_named_tuples_unpack_as_before(release):
    for name, fields in json.loads((release / "tuples.json").read_text("utf-8")).items():
        record = pkgutil.resolve_name(name)(*fields)
        assert (list(record), [getattr(record, field) for field in fields]) == (fields, fields), name


def takes_all_that_it_did(before, now):
    """Return whether the old parameters stand in their places, and every new one may be left out."""
    kept = all(new in (old, f"{old}=") for old, new in zip(before, now, strict=False))
    return kept and len(now) >= len(before) and all("=" in new or "*" in new for new in now[len(before) :])


def test_a_program_written_against_it_prints_the_same(release, capsys):
    runpy.run_path(str(release / "program.py"))
    assert capsys.readouterr().out == (release / "program.txt").read_text("utf-8")
