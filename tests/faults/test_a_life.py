"""Lives on three computers with wrong clocks, careless syncs and accidents, checked by `oracle.py`.

An assertion's number is that of the promise that it checks:

1. What was shown as saved is never lost.
2. Computers that have the same events show the same things.
3. A removal takes only what its maker had seen. Of two things that collide one stands, and the player is told once.
4. Reading writes nothing in the home.
5. Losing the index costs nothing.
6. What a newer release wrote locks nobody out.
7. The files of older releases open whole, and are left as they were.

For many more lives: LIVES=2000 pytest -n auto tests/faults/test_a_life.py
"""

import errno
import json
import os
import random
import runpy
import shutil
from contextlib import contextmanager, suppress
from datetime import timedelta
from itertools import count, permutations
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
from support import ROOT, cases, english, exported, on_day

from wordle_desk import Choice, Desk, Refusal
from wordle_desk.core.variants import WORDLE
from wordle_desk.daily.logged import logbook
from wordle_desk.daily.wrong_clock import mending
from wordle_desk.lists.own_lists import OwnList
from wordle_desk.race import rivals
from wordle_desk.store.home import Home
from wordle_desk.sync import moving
from wordle_desk.web import figures

oracle = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("oracle.py"))))
REMOVAL = '"type":"removal"'
IN_A_LEAGUE = ("result", "rule")


def files_in(folder):
    return {path: path.read_bytes() for path in sorted(Path(folder).rglob("*")) if path.is_file()}


def cache_of(name):
    return Home(Path(name).absolute()).index.parent


class Life:
    def __init__(self, seed):
        self.luck, self.time, self.oracle = random.Random(seed), on_day(1500), oracle.Oracle()
        self.words = iter(self.luck.sample(sorted(set(english().guesses) - set(english().answers)), 900))
        self.serials, self.skews, self.story = count(8), dict.fromkeys("abc", 0), []
        self.friends, self.shown, self.of_old, self.older_files = {}, {}, {}, {}
        if self.luck.random() < 0.15:
            release = self.luck.choice(sorted((ROOT / "tests/released").glob("1.*")))
            for name in "abc":
                shutil.copytree(release / "home", name)
                self.older_files |= files_in(name)
            stored = json.loads((release / "export.json").read_text("utf-8"))
            self.of_old = oracle.shown_in({"races": {"received": []}} | stored)

    def desk(self, name):
        self.time += timedelta(seconds=1)
        return Desk(self.oracle.said[name].append, lambda: self.time + timedelta(days=self.skews[name]), home=name)

    def live(self, steps):
        deeds = {
            self.win: 5, self.miss: 4, self.log: 4, self.remove_a_day: 2, self.recount: 2, self.race: 1,
            self.remove_a_friend: 1, self.bring_figures: 1, self.post: 2, self.change_a_rule: 2,
            self.delete_the_league: 1, self.add_a_list: 2, self.remove_a_list: 1,
        }  # fmt: skip
        events = {
            self.sleep: 3, self.change_the_clock: 2, self.carry: 2, self.copy_files: 6, self.mirror: 2,
            self.lose_the_index_and_a_file: 2, self.play_on_a_newer_release: 0.3,
        }  # fmt: skip
        if self.luck.random() < 0.3:
            self.do("a", self.miss)
            self.clone("a", "b")
        for step in self.luck.choices([*deeds, *events], [*deeds.values(), *events.values()], k=steps):
            self.story.append(f"{step.__name__}-{(name := self.luck.choice('abc'))}")
            self.do(name, step) if step in deeds else step(name)
        self.exchange_everything()

    def check(self, name):
        desk = self.desk(name)
        if desk.home.set_aside.exists():  # a sync wiped the home, and the player says that it was no fresh start
            self.oracle.said[name] += moving.import_file(desk.belongings(), str(desk.home.set_aside))
            desk.home.set_aside.unlink()
        self.oracle.check(name, export := exported(desk), self.of_old)
        self.shown[name] = oracle.shown_in(export)
        if self.luck.random() < 0.2:
            before, told = files_in(name), len(self.oracle.said[name])
            again = self.desk(name)
            again.open().stats(), again.organiser().names, again.languages.all()
            assert files_in(name) == before, "4: reading wrote in the home"
            assert self.oracle.said[name][told:] == [], "3: the player is told again"
        assert all(path.read_bytes() == data for path, data in self.older_files.items()), "7: an older file changed"
        return export

    def exchange_everything(self):
        self.skews = dict.fromkeys("abc", 0)
        for name, other in [*permutations("abc", 2)] * 2:
            self.check(other)
            shutil.copytree(other, name, dirs_exist_ok=True) if Path(other).exists() else None
        exports = [self.check(name) | {"stats": self.desk(name).record.stats(WORDLE, "en")} for name in "abc"]
        moving.export_to(self.desk("a").belongings(), Path("a.json"))
        shutil.rmtree(cache_of("a"), ignore_errors=True)
        self.oracle.said["a"].clear()
        assert exports[0] == exports[1] == exports[2], "2: the computers differ"
        assert self.check("a").items() <= exports[0].items(), "5: the index held something of its own"
        fresh = Desk.in_memory(self.desk("a").now)
        moving.import_file(fresh.belongings(), "a.json")
        assert oracle.shown_in(exported(fresh)) == self.shown["a"], "2: an import differs"

    # What a player does. Each yields what the oracle is to note, once the product has taken it.

    def do(self, name, deed):
        self.check(name)
        before, notes = oracle.log_of(name)[0], []
        standing = self.oracle.standing(before)
        accident = self.luck.choices([self.nothing, self.kill, self.full_disk, self.no_cache], [12, 1, 1, 1])[0]
        self.story[-1:] = [f"{''.join(self.story[-1:])}({accident.__name__})"]
        with accident(name):
            with suppress(Refusal):
                notes.extend(deed(self.desk(name), standing, self.shown[name]))
            new = {id: line for id, line in oracle.log_of(name)[0].items() if id not in before}
        for sign, *note in notes:
            assert any(sign in line for line in new.values()), "1: it was shown as saved, and is not on the disk"
            self.oracle.note(before, new, sign, *note)
        assert notes or not new, "1: a deed was refused, and is in the log"
        self.check(name)

    def play(self, session, standing, guesses):
        thing = "game", session.game.id
        earlier = [one for one in standing.get(thing, []) if session.game.guesses[: len(one.value)] == one.value]
        kind = "recounted" if earlier and all(one.kind == "recounted" for one in earlier) else ""
        for guess in guesses:
            session.guess(guess)
            sign = json.dumps(session.game.guesses, separators=(",", ":"))
            yield sign, thing, session.game.guesses, earlier, kind

    def win(self, desk, standing, shown):
        session = desk.open(Choice(practice=self.luck.random() < 0.1))
        yield from self.play(session, standing, [next(self.words), *session.puzzle.answers])

    def miss(self, desk, standing, shown):
        session = desk.open(Choice(number=desk.today - self.luck.choice([0, 0, 1, 2])))
        yield from self.play(session, standing, [next(self.words)])

    def logged(self, desk, standing):
        page = logbook.Page(desk.player, desk.today - self.luck.randrange(3))
        return page, [one for one in standing.get(("game", page.game.id), []) if one.kind == "logged"]

    def log(self, desk, standing, shown):
        (page, earlier), words = self.logged(desk, standing), (next(self.words), "slosh")
        page.log(logbook.Draft(words))
        yield words[0], ("game", page.game.id), words, earlier, "logged"

    def remove_a_day(self, desk, standing, shown):
        page, earlier = self.logged(desk, standing)
        page.remove()
        yield REMOVAL, None, None, earlier

    def recount(self, desk, standing, shown):
        games = [game for game in desk.history.all_games() if game.puzzle.number and game.begun]
        recent = [game for game in games if game.puzzle.number > 1050]
        if not recent or not all(game.over for game in recent):
            return
        days = self.luck.choice(recent).puzzle.number, desk.today - self.luck.randrange(4)
        known = desk.store.events("recount/wordle/en")
        mending.recount(desk.player, WORDLE, desk.open().language, days)
        for moved in (event.value for event in desk.store.events("recount/wordle/en") if event not in known):
            guesses = tuple(moved["guesses"])
            earlier = [one for own in standing.values() for one in own if one.value == guesses]
            yield guesses[0], ("game", moved["id"]), guesses, earlier, "recounted"

    def race(self, desk, standing, shown):
        friend, name = Desk.in_memory(desk.now), next(self.words)
        friend.configure("name", name)
        theirs = friend.open(Choice(practice=True))
        theirs.guess(*theirs.puzzle.answers)
        self.friends[code := theirs.race_code()] = name
        desk.open(Choice(challenge=code))
        yield f'"code":"{code}"', ("race", code), code

    def remove_a_friend(self, desk, standing, shown):
        for thing in [thing for thing in standing if thing[0] == "race"][:1]:
            rivals.remove(desk.player, self.friends[thing[1]])
            yield REMOVAL, None, None, standing[thing]

    def bring_figures(self, desk, standing, shown):
        if not self.of_old:
            played, thing = 100 + next(self.serials), ("figures", "")
            figures.import_typed(desk.record, figures.Typed(5, 9, played, None, [0, 0, 50, 0, 0, 0]))
            yield f'"played":{played}', thing, played, standing.get(thing, [])

    def post(self, desk, standing, shown):
        player = next(self.words)
        desk.league(oracle.LEAGUE).add(f"Wordle {self.luck.choice([100, 101, 200])} 3/6", player=player)
        yield f'"{player}"', ("result", player), player

    def change_a_rule(self, desk, standing, shown):
        value, thing = next(self.serials), ("rule", self.luck.choice(["loss", "miss"]))
        desk.organiser(oracle.LEAGUE).set_rules({thing[1]: value})
        yield f'"is":{value},', thing, value, standing.get(thing, [])

    def delete_the_league(self, desk, standing, shown):
        if (league := desk.organiser(oracle.LEAGUE)).exists():
            league.delete()
            yield REMOVAL, None, None, [one for thing in standing if thing[0] in IN_A_LEAGUE for one in standing[thing]]

    def add_a_list(self, desk, standing, shown):
        word, thing = next(self.words), ("list", self.luck.choice(["ours", "work"]))
        if not any(name.endswith("-2") for kind, name in shown if kind == "list"):
            desk.lists.save(OwnList(thing[1], [word], []))
            yield '"type":"list"', thing, word, standing.get(thing, [])

    def remove_a_list(self, desk, standing, shown):
        thing = "list", self.luck.choice(["ours", "work"])
        if not any(name.endswith("-2") for kind, name in shown if kind == "list"):
            desk.lists.remove(thing[1])
            yield REMOVAL, None, None, standing[thing]

    # What can happen during a deed

    @contextmanager
    def nothing(self, name):
        yield

    @contextmanager
    def kill(self, name):
        """The log gets only the first so many bytes of what was written, and the index nothing."""
        before, cache = files_in(f"{name}/log"), files_in(cache_of(name))
        yield
        after = files_in(f"{name}/log")
        left = self.luck.randint(0, sum(map(len, after.values())) - sum(map(len, before.values())))
        for path, data in after.items():
            had = len(before.get(path, b""))
            path.write_bytes(data[: had + left]) if len(data) > had else None
            left = max(0, left - len(data) + had)
        shutil.rmtree(cache_of(name), ignore_errors=True)
        for path, data in cache.items():
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)

    def full_disk(self, name):
        return mock.patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))

    @contextmanager
    def no_cache(self, name):
        Path("no folder").touch()
        told = len(self.oracle.said[name])
        with mock.patch("wordle_desk.store.whereabouts.cache", lambda: Path("no folder").absolute()):
            yield
        del self.oracle.said[name][told:]

    # What else happens

    def sleep(self, name):
        self.time += timedelta(days=self.luck.choice([1, 1, 1, 2]))

    def change_the_clock(self, name):
        self.skews[name] = 0 if self.skews[name] else self.luck.choice([1, 2, 3, 9, 400, -1, -3, -400])

    def other(self, name):
        return self.luck.choice("abc".replace(name, ""))

    def clone(self, source, target):
        for folder, copy in ((source, target), (cache_of(source), cache_of(target))):
            shutil.copytree(folder, copy, dirs_exist_ok=True) if Path(folder).exists() else None
        self.oracle.said[target] += self.oracle.said[source]

    def carry(self, name):
        """An import brings back a list or a league that was removed here, by new events."""
        self.check(name)
        other = self.other(name)
        carried = {event["id"] for event in self.check(other)["events"]}
        moving.export_to(self.desk(other).belongings(), Path("carried.json"), force=True)
        before = oracle.log_of(name)[0]
        self.oracle.said[name] += moving.import_file(self.desk(name).belongings(), "carried.json")
        new = {id: line for id, line in oracle.log_of(name)[0].items() if id not in before and id not in carried}
        for thing, value in self.shown[other].items():
            signs = {"list": f'"key":"{thing[1]}"', "result": f'"{value}"', "rule": f'"is":{value},'}
            self.oracle.note(before, new, signs.get(thing[0], "\0"), thing, value)
        assert carried <= oracle.log_of(name)[0].keys(), "2: an import left something out"
        self.check(name)

    def copy_files(self, name):
        """Any of another computer's files: over whatever is there or as conflict copies, and perhaps cut off."""
        share, as_copies = self.luck.choice([0.4, 1]), self.luck.random() < 0.2
        Path(name, "log").mkdir(parents=True, exist_ok=True)
        for path, data in files_in(f"{self.other(name)}/log").items():
            if self.luck.random() < share:
                copy = Path(name, "log", path.name)
                is_a_conflict = as_copies and copy.exists() and copy.read_bytes() != data
                copy = copy.with_name(f"conflict {next(self.serials)}.jsonl") if is_a_conflict else copy
                copy.write_bytes(data[: self.luck.randint(0, len(data))] if self.luck.random() < 0.1 else data)
                os.utime(copy, ns=(self.luck.randrange(10**18),) * 2)

    def mirror(self, name):
        """As `rsync --delete` does."""
        shutil.rmtree(f"{name}/log", ignore_errors=True)
        if Path(source := self.other(name), "log").exists():
            shutil.copytree(f"{source}/log", f"{name}/log")

    def spoil(self, path):
        data = bytearray(path.read_bytes())
        match self.luck.choice(["delete", "cut", "flip"]) if data else "delete":
            case "delete":
                path.unlink()
            case "cut":
                path.write_bytes(data[: self.luck.randrange(len(data))])
            case "flip":
                for _ in range(self.luck.choice([1, 30])):
                    data[self.luck.randrange(len(data))] ^= 1 << self.luck.randrange(8)
                path.write_bytes(data)

    def lose_the_index_and_a_file(self, name):
        self.check(name)
        if self.luck.random() < 0.3:
            shutil.rmtree(cache_of(name), ignore_errors=True)
            self.oracle.said[name].clear()
        for folder, pattern in ((cache_of(name), "index-*.sqlite"), (Path(name), "log/*")):
            if (found := sorted(folder.glob(pattern))) and self.luck.random() < 0.8:
                self.spoil(self.luck.choice(found))
        self.check(name)

    def play_on_a_newer_release(self, name):
        line = oracle.line_of(about="puzzles/crossword", type="solved", value=next(self.words), device="watch")
        Path(name, "log").mkdir(parents=True, exist_ok=True)
        Path(name, "log", f"newer-{next(self.serials)}.jsonl").write_text(line)


ONCE_FAILED = [13, 48, 56, 342, 372, 566, 1055, 1108]


@pytest.mark.parametrize("seed", dict.fromkeys([*ONCE_FAILED, *range(int(os.environ.get("LIVES", cases(1, 20))))]))
def test_a_life(seed, monkeypatch):
    monkeypatch.setattr(os, "urandom", random.Random(seed).randbytes)  # for the names of the log's files
    life = Life(seed)
    try:
        life.live(50)
    except AssertionError as error:
        error.add_note(" ".join(life.story))
        raise
