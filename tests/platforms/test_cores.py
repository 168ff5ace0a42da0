"""Workers, which are the same on every system."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from support import ask, english

from wordle_desk.solver import cores
from wordle_desk.solver.cores import Crew

pytestmark = pytest.mark.skipif(cores.available() < 2, reason="needs two cores")
# A job that this process can't finish until a worker has begun one.
WAITING = """
import os
from pathlib import Path

class Waiting:
    def __init__(self, table):
        self.table, self.parent = table, os.getpid()

    def __call__(self, at):
        if os.getpid() != self.parent:
            Path("begun").touch()
        while not Path("begun").exists():
            pass
        return at, os.getpid(), int(self.table[at]), self.table.flags.writeable
"""


def test_a_worker_takes_jobs_and_reads_a_shared_array_where_it_lies():
    Path("waiting.py").write_text(WAITING)
    sys.path.insert(0, str(Path.cwd()))
    from waiting import Waiting

    with Crew(2) as crew:
        table = crew.array((50,), "int64")
        table[:] = range(100, 150)
        found = list(crew.results(Waiting(table), range(50)))
    del sys.path[0], sys.modules["waiting"]
    assert sorted((at, value) for at, _, value, _ in found) == [(at, 100 + at) for at in range(50)]
    assert {may_write for _, process, _, may_write in found if process != os.getpid()} == {False}  # so it is no copy


def test_an_error_in_a_job_is_raised_here():
    with Crew(2) as crew, pytest.raises(ValueError, match="invalid literal"):
        list(crew.results(int, ["1", "2", "x"] * 20))


def test_a_script_with_no_guard_runs_once_and_gets_the_result_of_one_core(monkeypatch):
    luck = random.Random(1)
    Path("a.txt").write_text("\n".join(luck.sample(english().answers, 150)))
    Path("g.txt").write_text("\n".join(luck.sample(english().guesses, 400)))
    ask("lang", "add", "mine", "a.txt", "--guesses", "g.txt")
    Path("script.py").write_text(
        "from wordle_desk.cli.main import main\n"
        "open('runs', 'a').write('.')\n"
        "main(['solve', '--lang', 'mine', '--all-openers', '--json'])"
    )
    ran = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True, check=True, timeout=300)
    assert (Path("runs").read_text(), ran.stderr) == (".", "")
    monkeypatch.setattr(cores, "available", lambda: 1)
    assert json.loads(ran.stdout) == ask("solve", "--lang", "mine", "--all-openers")
