"""Prove each language's best familiar opener, and write it to its language.toml: `python scripts/openers.py en fr`."""

import re
import sys
from collections import deque

from wordle_desk.coach import solver_for
from wordle_desk.solver.cores import Crew
from wordle_desk.solver.openers import Contest
from wordle_desk.solver.strategy import total
from wordle_desk.words import folders

for code in sys.argv[1:]:
    language = folders.built_in(code)
    solver, _ = solver_for(language, language.length)
    everything = solver.everything(solver.start())
    with Crew() as crew:
        contest = Contest(solver.words, solver.answers, everything, crew)
        (proven,) = deque(contest.standings(solver.advisable(everything)), maxlen=1)
    assert proven.paths, "no strategy stays within six guesses"
    opener, file = next(iter(proven.paths.values()))[0], folders.built_in_lists() / code / "language.toml"
    file.write_text(re.sub(r'(?m)^opener = ".*"', f'opener = "{opener}"', file.read_text("utf-8")), "utf-8")
    print(f"{code} {opener}: {total(proven.paths):,} for {len(proven.paths):,} answers, the best of {proven.openers:,}")
