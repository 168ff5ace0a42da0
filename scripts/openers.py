"""Print each language's best familiar openers, for `opener` in its language.toml: `python scripts/openers.py en fr`."""

import sys

from wordle_desk.core.hard_mode import NORMAL
from wordle_desk.play.advice import solver_for
from wordle_desk.solver.judge import Judge
from wordle_desk.solver.strategy import merits
from wordle_desk.storage import wordlists

TRIED = 12  # the likeliest by a quick measure get their exact value

for code in sys.argv[1:]:
    language = wordlists.language(code)
    solver, _ = solver_for(language, language.length)
    start = solver.listed_only(solver.start())._replace(guesses=solver.everything(solver.start()))
    shortlist, judge = solver.shortlist(start), Judge(solver, NORMAL, on_two_cores=True)
    likeliest = shortlist[(-merits(solver.words, shortlist, start.candidates)).argsort()[:TRIED]]
    values = sorted((value, word) for word in solver.named(likeliest) if (value := judge.to_go(start, word)))
    print(code, *(f"{word} {value:.4f}" for value, word in values[:4]), flush=True)
