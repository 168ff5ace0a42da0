"""What earlier releases wrote must open whole. Add a folder for each release; never change one."""

import json
import runpy
import shutil

import pytest
from support import ROOT, ask, on_day, run

RELEASES = sorted((ROOT / "tests/released").iterdir())
BOOKKEEPING = {"version", "amended", "recounted", "cancelled", "aside", "replaces", "decided", "removed", "undone"}
IDENTITY = ("id", "name", "player", "game", "lang", "number", "code", "sender")
NEW_DEFAULTS = {"ui_lang": "system"}  # of settings that the release's user had not chosen
OWN_WORD = "\nwordle-desk’s own word"  # a line that share texts gained in 2.0: see the changelog
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def within(old, new):
    """Return whether the new JSON has all of the old. It may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and within(old[key], new[key]) for key in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def things(export):
    """Return what an export shows, without the bookkeeping for merges, or an order that was only that of the rows."""

    def kept(value):
        if isinstance(value, dict):
            return {key: kept(inner) for key, inner in value.items() if key not in BOOKKEEPING}
        is_of_records = isinstance(value, list) and value and isinstance(value[0], dict)
        return (
            sorted(map(kept, value), key=lambda one: str([one.get(key) for key in IDENTITY]))
            if is_of_records
            else value
        )

    games = [game for game in export["games"] if game["begun"] or not (game.get("amended") or game.get("cancelled"))]
    races = export.get("races") and export["races"] | {
        "friends": [one for one in export["races"]["friends"] if one["shown"]]
    }
    return kept(export | {"games": games} | ({"races": races} if races else {}))


def as_shared_by(release, text):
    return text.replace(OWN_WORD, "") if release.name.startswith("1.") else text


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
    assert within(things(stored), things(ask("export", "-")))
    for command, reply in json.loads((release / "replies.json").read_text("utf-8")).items():
        reply |= NEW_DEFAULTS if command == "config" else {}
        if command == "league champions" and release.name == "1.2":  # it crowned someone for a week only partly read
            reply["weeks"].pop()
        now = ask(*command.split())
        now |= {"text": as_shared_by(release, now["text"])} if "text" in now else {}
        assert within(*(unranked(one) if command == "league" else one for one in (reply, now))), command


@each_release
def test_its_challenge_codes_play_the_same_words(release):
    for code, puzzle in json.loads((release / "challenges.json").read_text("utf-8")).items():
        state = ask("guess", *puzzle.pop("answers"), "--challenge", code)
        assert within(puzzle | {"status": "won"}, state)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/released/*/transfers.json")), ids=lambda path: path.parent.name
)
def test_its_transfers_from_the_app_and_the_page_bring_the_same_statistics(path, clock, monkeypatch, tmp_path):
    clock.move_to(on_day(1010))
    for at, (code, stats) in enumerate(json.loads(path.read_text("utf-8")).items()):
        monkeypatch.setenv("WORDLE_HOME", str(tmp_path / str(at)))
        assert run("import", "-", stdin=code).code == 0
        assert within(stats, ask("stats"))


@pytest.mark.parametrize("program", sorted(ROOT.glob("tests/released/*/program.py")), ids=lambda path: path.parent.name)
def test_a_program_written_against_its_manual_prints_the_same(program, capsys):
    runpy.run_path(str(program))
    assert as_shared_by(program.parent, capsys.readouterr().out) == program.with_suffix(".txt").read_text("utf-8")
