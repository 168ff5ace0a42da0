"""Lives on three computers with wrong clocks and careless syncs, checked by `oracle.py`.

For many more of them: LIVES=2000 pytest -n auto tests/faults/test_a_life.py
"""

import json
import os
import random
import runpy
import shutil
from contextlib import suppress
from datetime import timedelta
from itertools import permutations
from pathlib import Path

import pytest
from support import cases, english, on_day

from wordle_desk import Choice, Desk, Refusal
from wordle_desk.core.variants import WORDLE
from wordle_desk.daily.logged import grids, logbook
from wordle_desk.daily.share_text.result import Result
from wordle_desk.daily.wrong_clock import mending
from wordle_desk.league import chat_files
from wordle_desk.sync import export, transfer
from wordle_desk.web import figures

oracle = runpy.run_path(str(Path(__file__).with_name("oracle.py")))
PLAYERS = ("Ann", "Annie", "Ben")


class Life:
    def __init__(self, seed):
        self.luck, self.time, self.oracle = random.Random(seed), on_day(600), oracle["Oracle"]()
        self.words = iter(self.luck.sample(sorted(set(english().guesses) - set(english().answers)), 900))
        self.skews = dict.fromkeys("abc", 0)
        self.withdrawn, self.undone = ({name: set() for name in "abc"} for _ in range(2))
        self.seen = {name: {} for name in "abc"}  # the files in each folder after its last sync with the cloud
        self.cloud, self.story, self.serial = {}, [], 0

    def hear(self, *lines):
        self.oracle.said += "\n".join(["", *lines])

    def desk(self, name):
        self.time += timedelta(seconds=1)
        return Desk(self.hear, lambda: self.time + timedelta(days=self.skews[name]), home=name)

    def export(self, name):
        return json.loads("".join(export.lines(transfer.everything(self.desk(name).belongings()))))

    def stored(self, name, id):
        return next(game for game in self.export(name)["games"] if game["id"] == id)

    def live(self, steps):
        deeds = {
            self.sleep: 5, self.change_the_clock: 3, self.win: 8, self.miss: 2, self.practise: 1, self.log: 2,
            self.paste_a_grid: 2, self.remove_a_day: 2, self.recount: 4, self.race: 1, self.bring_figures: 0.2,
            self.post: 3, self.decide: 3, self.carry: 2, self.copy_files: 5, self.sync: 6, self.damage: 0.5,
        }  # fmt: skip
        for deed in self.luck.choices(list(deeds), list(deeds.values()), k=steps):
            self.story.append((deed.__name__, name := self.luck.choice("abc")))
            with suppress(Refusal):
                deed(name)
            self.check(name)
        self.exchange_everything()

    def check(self, name):
        export = self.export(name)
        self.oracle.check(name, export, self.desk(name).record.stats(WORDLE, "en").streaks.longest)
        self.oracle.check_undoing(export, self.withdrawn[name], self.undone[name])
        return export

    def exchange_everything(self):
        """By the backups, or with each database put in the other's place, which by itself helps them agree."""
        self.skews, with_databases = dict.fromkeys("abc", 0), self.luck.random() < 0.3
        for name in "abc":
            self.desk(name).history.back_up()  # so that its unfinished games travel too
        for _ in range(2):
            for name, other in permutations("abc", 2):
                self.copy(
                    other,
                    name,
                    lambda file, copy: not copy.exists() or (with_databases and file.parent.name != "backups"),
                )
                self.export(name)
        first, *others = (oracle["essence"](self.check(name)) for name in "abc")
        for other in others:
            for part, expected in zip(other, first, strict=True):
                assert part == expected

    # What a player does

    def sleep(self, name):
        self.time += timedelta(days=self.luck.choice([1, 1, 1, 2]))

    def change_the_clock(self, name):
        self.skews[name] = 0 if self.skews[name] else self.luck.choice([1, 2, 3, 9, 400, -1, -3, -400])

    def play(self, name, session, guesses):
        for guess in guesses:
            session.guess(guess)
        if session.game.over:
            self.oracle.finished(name, self.stored(name, session.game.id))

    def win(self, name, **choice):
        session = self.desk(name).open(Choice(**choice))
        self.play(name, session, [next(self.words), next(self.words), *session.puzzle.answers])

    def miss(self, name):
        desk = self.desk(name)
        session = desk.open(Choice(number=desk.today - self.luck.choice([0, 0, 1, 2])))
        self.play(
            name, session, [next(self.words) for _ in range(self.luck.choice([2, 2, 6]))][: 6 - session.game.taken]
        )

    def practise(self, name):
        self.win(name, practice=True)

    def page(self, name):
        desk = self.desk(name)
        return logbook.Page(desk.player, desk.today - self.luck.randrange(3))

    def amend(self, name, page, how):
        before = self.stored(name, page.game.id) if page.game.logged else None
        after = how().game
        if before:
            self.oracle.withdraw(before)
            self.withdrawn[name].add(oracle["words_of"](before))
        if after.logged:
            self.oracle.finished(name, self.stored(name, after.id))

    def log(self, name):
        page = self.page(name)
        self.amend(name, page, lambda: page.log(logbook.Draft([next(self.words), next(self.words), "slosh"])))

    def remove_a_day(self, name):
        page = self.page(name)
        self.amend(name, page, page.remove)

    def paste_a_grid(self, name):
        desk, self.serial = self.desk(name), self.serial + 1
        rows = [f"{self.serial:05b}"[-5:].translate(str.maketrans("01", "-Y")), "G" * (self.serial // 32) + "----"]
        grid = f"{rows[0]} {rows[1][:5].ljust(5, '-')} GGGGG"
        found = [Result("", "wordle", "en", desk.today - self.luck.randrange(3), 3, grid=grid)]
        for _, game in grids.carry_out(desk.player, grids.plan(desk.player, found).replacing(False)).days:
            self.oracle.finished(name, self.stored(name, game.id))

    def recount(self, name):
        desk, before = self.desk(name), self.export(name)["games"]
        days = [game["number"] for game in before if game["number"] and game["begun"]]
        named = (
            (self.luck.choice(days), desk.today - self.luck.randrange(4)) if days and self.luck.random() < 0.4 else None
        )
        mending.recount(desk.player, WORDLE, desk.open().language, named)
        moved = [game for game in self.export(name)["games"] if "recounted" in game and game not in before]
        self.oracle.recounted |= set(map(oracle["words_of"], moved))

    def race(self, name):
        friend = Desk.in_memory(self.desk(name).now)
        friend.configure("name", next(self.words))
        theirs = friend.open(Choice(practice=True))
        theirs.guess(*theirs.puzzle.answers)
        self.desk(name).open(Choice(challenge=(code := theirs.race_code())))
        self.oracle.races[name].add(code)

    def bring_figures(self, name):
        figures.import_typed(
            self.desk(name).record, figures.Typed(self.luck.choice([60, 600]), None, 5, 9, [0, 0, 50, 0, 0, 0])
        )

    def post(self, name):
        leagues, player, number = self.desk(name).organiser(), self.luck.choice(PLAYERS), self.luck.randrange(100, 104)
        is_undone = self.luck.random() < 0.3
        self.serial += is_undone
        number += 10 * self.serial * is_undone  # which nobody adds again
        added = leagues.add(chat_files.from_text(f"Wordle {number} {self.luck.choice('345')}/6"), lambda: player)
        stored = {(one.player, one.number) for one in added.stored}
        self.oracle.results[name] |= stored
        if is_undone:
            self.sync(name)
            leagues.undo(added)
            self.oracle.undone |= stored
            self.undone[name] |= stored

    def decide(self, name):
        leagues, (one, other) = self.desk(name).organiser(), self.luck.sample(PLAYERS, 2)
        match self.luck.choices(["rule", "merge", "rename", "correct", "remove", "delete"], [4, 3, 2, 2, 0.5, 0.7])[0]:
            case "rule":
                rule, value = self.luck.choice(["loss", "miss"]), self.luck.randint(8, 30)
                self.oracle.overruled.add((rule, leagues.league().rules.get(rule)))
                leagues.set_rules({rule: value})
                self.oracle.rules[name].add((rule, value))
            case "merge":
                leagues.merge(one, other)
            case "rename":
                leagues.rename(one, f"{one}a")
            case "correct":
                leagues.correct(one, (WORDLE, "en"), 100, self.luck.choice("26X"))
            case "remove":
                leagues.remove(one)
                self.oracle.dropped |= set(PLAYERS)  # whoever was merged into them
            case "delete" if leagues.exists():
                leagues.delete()
                self.oracle.dropped.add("league")

    # How files travel

    def other(self, name):
        return self.luck.choice("abc".replace(name, ""))

    def carry(self, name):
        transfer.export_to(self.desk(self.other(name)).belongings(), Path("carried.json"), force=True)
        self.hear(*transfer.import_file(self.desk(name).belongings(), "carried.json"))

    def copy(self, source, target, is_wanted):
        for file in sorted(Path(source).rglob("*.sqlite")):
            if is_wanted(file, copy := Path(target, file.relative_to(source))):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
                os.utime(copy, ns=(self.luck.randrange(10**18),) * 2)

    def copy_files(self, name):
        """Any of another computer's files, over whatever is there."""
        share = self.luck.choice([0.3, 1])
        self.copy(self.other(name), name, lambda file, copy: self.luck.random() < share)

    def sync(self, name):
        """As Dropbox does, deletions too. Where both have changed a file, it may keep a conflict copy, or not."""
        here = {file.relative_to(name): file.read_bytes() for file in Path(name).rglob("*.sqlite")}
        for path in sorted({*here, *self.cloud, *self.seen[name]}):
            ours, theirs, base = here.get(path), self.cloud.get(path), self.seen[name].get(path)
            if base not in (ours, theirs) and ours != theirs and ours and theirs:
                ours, theirs = self.luck.sample([ours, theirs], 2)
                self.serial += 1
                self.cloud |= (
                    {path.with_stem(f"{path.stem} (conflicted {self.serial})"): theirs}
                    if self.luck.random() < 0.5
                    else {}
                )
            self.cloud[path] = theirs if ours == base else ours or (theirs if theirs != base else None)
        self.cloud = {path: data for path, data in self.cloud.items() if data}
        for path in here.keys() - self.cloud.keys():
            Path(name, path).unlink()
        for path in (path for path, data in self.cloud.items() if here.get(path) != data):
            Path(name, path).parent.mkdir(parents=True, exist_ok=True)
            Path(name, path).write_bytes(self.cloud[path])
        self.seen[name] = dict(self.cloud)

    def damage(self, name):
        if (path := Path(name, "history.sqlite")).exists() and path.stat().st_size:
            data = bytearray(path.read_bytes())
            data[self.luck.choice([at for at, byte in enumerate(data) if byte])] ^= 1 << self.luck.randrange(8)
            path.write_bytes(data)
            self.desk(name).history.merge([], print)  # a write, since some damage only stops those


ONCE_FAILED = [477, 934, 959, 209, 281, 1701, 750]


@pytest.mark.parametrize("seed", dict.fromkeys([*ONCE_FAILED, *range(int(os.environ.get("LIVES", cases(1, 20))))]))
def test_a_life(seed):
    life = Life(seed)
    try:
        life.live(50)
    except AssertionError as error:
        error.add_note(" ".join(map("-".join, life.story)) + life.oracle.said)
        raise
