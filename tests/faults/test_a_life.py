"""A life on two computers, against a model: no game that was acknowledged is lost, and every loss is reported."""

import shutil
import tempfile
from datetime import timedelta
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from support import MISSES, cases, on_day

from wordle_desk import Choice, Desk, Refusal
from wordle_desk.play.sync import transfer
from wordle_desk.play.web import figures as web_figures
from wordle_desk.play.web import logbook
from wordle_desk.play.web.logbook import Draft

sides = st.sampled_from([0, 1])


class Computer:
    def __init__(self, folder):
        self.folder, self.skew, self.said = folder, 0, []
        self.games = {}  # the model: each day's guesses, and whether they were logged
        self.backed_up = {}  # the days that were finished or merged, which a backup therefore holds
        self.played = None  # in the web game's figures
        self.older = None


class Life(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root, self.time = Path(tempfile.mkdtemp()), on_day(200)
        self.computers = [Computer(self.root / name) for name in "ab"]

    def teardown(self):
        shutil.rmtree(self.root)

    def desk(self, side):
        computer, self.time = self.computers[side], self.time + timedelta(seconds=1)
        return Desk(computer.said.append, lambda: self.time + timedelta(days=computer.skew), home=computer.folder)

    def stored(self, side):
        games = self.desk(side).history.all_games()
        return {game.puzzle.number: (game.guesses, game.logged) for game in games if game.guesses}

    @rule(days=st.sampled_from([1, 1, 2]))
    def sleep(self, days):
        self.time += timedelta(days=days)

    @rule(side=sides, skew=st.sampled_from([0, 0, -3, 1500]))
    def change_the_clock(self, side, skew):
        self.computers[side].skew = skew

    @rule(side=sides, miss=st.sampled_from([None, *MISSES[:2]]))
    def play(self, side, miss):
        session, computer = self.desk(side).open(Choice()), self.computers[side]
        if not session.game.over:
            before = computer.games.get(session.puzzle.number, ((), False))[0]
            session.guess(guess := miss or session.puzzle.answers[0])
            computer.games[session.puzzle.number] = (*before, guess), False
            if session.game.over:
                computer.backed_up = dict(computer.games)

    @rule(side=sides, back=st.integers(0, 2), word=st.sampled_from(["slosh", "moist"]))
    def log_or_correct(self, side, back, word):
        desk, computer = self.desk(side), self.computers[side]
        day = desk.today - back
        try:
            logbook.Page(desk, day).log(Draft([word]))
        except Refusal:
            assert not computer.games[day][1]
        else:
            computer.games[day] = (word,), True
            computer.backed_up = dict(computer.games)

    @rule(side=sides, played=st.sampled_from([60, 600]))
    def bring_or_correct_figures(self, side, played):
        web_figures.import_typed(self.desk(side), web_figures.Typed(played, None, 5, 9, [0, 0, 50, 0, 0, 0]))
        self.computers[side].played = played

    @rule(side=sides, way=st.sampled_from(["export", "database", "conflict copy"]))
    def bring_the_others_games(self, side, way):
        ours, theirs, file = self.computers[side], self.computers[1 - side], self.root / "carried"
        if way == "export":
            transfer.export_to(self.desk(1 - side), file, force=True)
        elif not (theirs.folder / "history.sqlite").exists():
            return
        else:
            file = ours.folder / f"history (conflicted copy {self.time:%j%H%M%S}).sqlite" if way != "database" else file
            file.parent.mkdir(exist_ok=True)
            shutil.copy(theirs.folder / "history.sqlite", file)
        if way != "conflict copy":
            ours.said += transfer.import_file(self.desk(side), str(file))
        stored, said = self.stored(side), " ".join(ours.said)
        assert stored.keys() == ours.games.keys() | theirs.games.keys()
        for day, kept in stored.items():
            both = [side.games[day] for side in (ours, theirs) if day in side.games]
            assert kept in both
            is_whole = all(kept[0][: len(guesses)] == guesses for guesses, _ in both)
            assert is_whole or f"Wordle {day:,}" in said, (day, said)
        if stored != ours.games:
            ours.backed_up = dict(stored)
        ours.games, ours.said[:] = stored, []
        figures = self.desk(side).history.baseline()
        assert (figures and figures.played) in {ours.played or theirs.played, theirs.played or ours.played}
        ours.played = figures and figures.played

    @rule(side=sides)
    def keep_a_copy(self, side):
        computer = self.computers[side]
        if (computer.folder / "history.sqlite").exists():
            computer.older = (computer.folder / "history.sqlite").read_bytes()

    @precondition(lambda self: any(computer.older for computer in self.computers))
    @rule(side=sides)
    def put_an_older_copy_in_its_place(self, side):
        computer = self.computers[side]
        if not computer.older:
            return
        (computer.folder / "history.sqlite").write_bytes(computer.older)
        stored = self.stored(side)
        # The moves of an unfinished game were in that one file alone, so no sound copy of them is left.
        for day, game in computer.games.items():
            has_a_copy = computer.backed_up.get(day) == game
            assert stored.get(day) == game or not has_a_copy or f"Wordle {day:,}" in " ".join(computer.said)
        computer.games, computer.said[:], computer.older = stored, [], None
        computer.backed_up = {day: game for day, game in computer.backed_up.items() if stored.get(day) == game}

    @rule(side=sides, place=st.integers(0, 10**6), bit=st.integers(0, 7))
    def flip_a_bit(self, side, place, bit):
        computer = self.computers[side]
        if not (path := computer.folder / "history.sqlite").exists():
            return
        data = bytearray(path.read_bytes())
        used = [at for at, byte in enumerate(data) if byte]
        data[used[place % len(used)]] ^= 1 << bit
        path.write_bytes(data)
        self.desk(side).history.merge([], print)  # a write, since some damage only stops those
        stored, said = self.stored(side), " ".join(computer.said)
        for day, game in computer.games.items():
            has_a_copy = computer.backed_up.get(day) == game
            assert stored.get(day) == game or (not has_a_copy and f"Wordle {day:,}" in said), (day, said)
        computer.games, computer.said[:] = stored, []

    @invariant()
    def each_computer_has_what_the_model_has(self):
        for side, computer in enumerate(self.computers):
            figures = self.desk(side).history.baseline()
            assert (self.stored(side), figures and figures.played) == (computer.games, computer.played)


TestLife = Life.TestCase
TestLife.settings = settings(max_examples=cases(3, 30), stateful_step_count=30)
