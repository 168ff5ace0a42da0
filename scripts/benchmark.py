"""Measure speed and memory as ratios to baselines run by turns with them. Linux only.

python scripts/benchmark.py [--only PART...] [--older PATH] [--answers FILE --guesses FILE] [--selby PATH] …
"""

import argparse
import compileall
import itertools
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from statistics import mean, median

import pexpect
import sample_data

import wordle_desk
from wordle_desk import coach, files
from wordle_desk.coach.drills.positions import Setup
from wordle_desk.core.game import WON
from wordle_desk.daily.clock import local_now
from wordle_desk.daily.puzzles import Choice
from wordle_desk.desk import Desk
from wordle_desk.page import site
from wordle_desk.page.server import PageServer
from wordle_desk.store.home import users_home
from wordle_desk.words import wordlists

WORDLE = str(Path(sys.executable).with_name("wordle"))
ONE_LABEL = """
from textual.app import App
from textual.widgets import Label
class One(App):
    def compose(self): yield Label("Quit")
One().run()
"""
FIVE_IMPORTS = [sys.executable, "-c", "import argparse, json, sqlite3, tomllib, platformdirs"]
OPENERS = "salet reast crate crane raise slate salet:hard stare:hard crane:hard"
TEN_YEARS = 3653
AHEAD = timedelta(days=TEN_YEARS - Desk.in_memory().today)
F4, F8 = "\x1bOS", "\x1b[19~"
Measure = Callable[[], tuple[float, float]]  # seconds, megabytes


def new_home(root: Path, name: str) -> dict[str, str]:
    """Return the environment of a returning player, whose home is the usual one in a config folder of their own."""
    os.environ.pop("WORDLE_HOME", None)
    os.environ |= {"XDG_CONFIG_HOME": str(root / name), "WORDLE_WEB_URL": "nowhere"}
    users_home().folder.mkdir(parents=True)
    files.write_text(users_home().shown, "wordle")
    return {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}


def later_home(root: Path, name: str, fill: Callable[[Desk, list[int]], None] | None = None) -> dict[str, str]:
    """Return an environment whose clock says that the calendar is ten years old, and fill those years.

    On today's clock, they would reach into the future, and the app would rightly ask whether the clock is wrong.
    """
    if not (library := next(Path("/usr/lib").glob("**/faketime/libfaketimeMT.so.1"), None)):
        sys.exit("Ten years of history need libfaketime: apt install faketime")
    env = new_home(root, name)
    if fill:
        fill(later_desk(), list(range(TEN_YEARS)))
    # Its "fix" of monotonic waits keeps Python's threads from taking turns.
    only_the_date = {"NO_FAKE_STAT": "1", "DONT_FAKE_MONOTONIC": "1", "FAKETIME_FORCE_MONOTONIC_FIX": "0"}
    return {**env, **only_the_date, "LD_PRELOAD": str(library), "FAKETIME": f"{AHEAD.days:+}d"}


def later_desk(days: int = 0) -> Desk:
    return Desk(print, lambda: local_now() + AHEAD + timedelta(days=days))


def days_later(env: dict[str, str], days: int) -> dict[str, str]:
    return env | {"FAKETIME": f"{AHEAD.days + days:+}d"}


def first_guesses(env: dict[str, str], wordle: str = WORDLE) -> Measure:
    """Each run makes the first guess of another day."""
    days = itertools.count(step=2)  # so that no game is left from yesterday
    timed([wordle, "guess", "soare", "--practice"], env)
    return lambda: timed([wordle, "guess", "soare"], days_later(env, next(days)))


def timed(command: list[str], env: dict[str, str] | None = None) -> tuple[float, float]:
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=env)
    status = os.wait4(child.pid, 0)[1]
    seconds = time.perf_counter() - start
    assert status == 0, command
    return seconds, 0


def with_memory(command: list[str], env: dict[str, str]) -> tuple[float, float, str]:
    """Run under a small parent, since a child's peak memory starts from its parent's."""
    parent = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], check=True); print(r.getrusage(-1)[2])"
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-S", "-c", parent, *command], env=env, stdout=subprocess.PIPE, check=True)
    output, _, peak = done.stdout.decode().rstrip().rpartition("\n")
    return time.perf_counter() - start, int(peak) / 1024, output


def compare(measures: dict[str, Measure], rounds: int) -> None:
    """Print each median, and the median of its ratios to the first in the same round, since a machine's pace drifts."""
    runs = [[measure() for measure in measures.values()] for _ in range(rounds)]
    for at, name in enumerate(measures):
        seconds, memory = (median(run[at][figure] for run in runs) for figure in (0, 1))
        line = f"{name:<44}{seconds * 1000:8.0f} ms {median(run[at][0] / run[0][0] for run in runs):6.2f}x"
        if memory:
            line += f" {memory:6.0f} MB {median(run[at][1] / run[0][1] for run in runs):.2f}x"
        print(line, flush=True)


def spawn(command: list[str], env: dict[str, str]) -> "pexpect.spawn[bytes]":
    child = pexpect.spawn(command[0], command[1:], env=env, dimensions=(24, 80), timeout=20)
    child.delaybeforesend = child.delayafterread = None
    child.expect_exact("Quit")
    return child


def first_frame(command: list[str], env: dict[str, str]) -> tuple[float, float]:
    start = time.perf_counter()
    child = spawn(command, env)
    seconds = time.perf_counter() - start
    child.expect(pexpect.TIMEOUT, timeout=0.3)
    peak = peak_memory(child.pid)
    child.close(force=True)
    return seconds, peak


def peak_memory(process: int | None) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0]) / 1024


def app(root: Path, args: argparse.Namespace) -> None:
    new, old = later_home(root, "app"), later_home(root, "app-old", sample_data.fill_history)
    measures: dict[str, Measure] = {
        "one-label Textual app": lambda: first_frame([sys.executable, "-c", ONE_LABEL], new),
        "first frame": lambda: first_frame([WORDLE], new),
        "first frame, ten years of history": lambda: first_frame([WORDLE], old),
    }
    if args.older:
        older = later_home(root, "app-older")
        (users_home().folder / "introduced.txt").write_text("wordle")
        measures["first frame, the older release"] = lambda: first_frame([args.older], older)
    compare(measures, args.rounds)
    child, waits = spawn([WORDLE], old), []
    for letter in "qxzj" * 10:
        for key, sign in ((letter, letter.upper()), ("\x7f", "\x1b")):
            child.expect(pexpect.TIMEOUT, timeout=0.06)
            waits.append(frames_until(child, key, sign))
    waits.sort()
    print(
        f"key press, in 60 Hz frames: median {median(waits):.2f}, 95th percentile {waits[len(waits) * 95 // 100]:.2f}"
    )
    child.expect(pexpect.TIMEOUT, timeout=0.5)
    child.expect(r"[\s\S]*")
    child.expect(pexpect.TIMEOUT, timeout=5)
    print(f"bytes drawn in 5 idle seconds: {len(child.before or b'')}")
    child.close(force=True)


def frames_until(child: "pexpect.spawn[bytes]", keys: str, sign: str) -> float:
    """Return how many 60 Hz frames pass between these keys and the sign that they were drawn."""
    child.expect(r"[\s\S]*")  # forget what was drawn before
    start = time.perf_counter()
    child.send(keys)
    child.expect_exact(sign)
    return (time.perf_counter() - start) * 60


def busy(root: Path, args: argparse.Namespace) -> None:
    """Ten years of twelve games a day."""
    empty, full = later_home(root, "empty"), later_home(root, "busy", sample_data.fill_every_game)
    today: dict[str, Measure] = {
        "wordle today, empty history": lambda: timed([WORDLE, "today"], empty),
        "wordle today, ten years of twelve games": lambda: timed([WORDLE, "today"], full),
    }
    compare(today, args.rounds)

    screens = {
        "statistics": ("\x1bOQ", "Close"),
        "its list of games": ("\t", "Type a word"),
        "the day's list": ("\x1bOR", "Close"),
        "settings": ("\x1bOS", "Close"),
    }
    for name, env in (("empty history", empty), ("ten years of twelve games", full)):
        waits: dict[str, list[float]] = {
            "the finishing guess starts to flip": [],
            **{f"{one} opens": [] for one in screens},
        }
        for day in range(5):
            answer, child = later_desk(day).open().puzzle.answers[0], spawn([WORDLE], days_later(env, day))
            child.send("soare\r" + answer)
            child.expect(pexpect.TIMEOUT, timeout=2)
            waits["the finishing guess starts to flip"].append(frames_until(child, "\r", answer[0].upper()))
            child.expect(pexpect.TIMEOUT, timeout=3)
            for screen, (key, sign) in screens.items():
                waits[f"{screen} opens"].append(frames_until(child, key, sign))
                child.expect(pexpect.TIMEOUT, timeout=1)
            child.close(force=True)
        print(f"{name}, in 60 Hz frames: " + "; ".join(f"{what} {median(found):.1f}" for what, found in waits.items()))


def guess(root: Path, args: argparse.Namespace) -> None:
    new = later_home(root, "guess")
    measures: dict[str, Measure] = {
        "python importing five modules": lambda: timed(FIVE_IMPORTS, new),
        "wordle guess": first_guesses(new),
        "wordle guess, ten years of history": first_guesses(later_home(root, "guess-old", sample_data.fill_history)),
    }
    if args.older:
        measures["wordle guess, the older release"] = first_guesses(later_home(root, "guess-older"), args.older)
    compare(measures, args.rounds * 2)


def years(root: Path, args: argparse.Namespace) -> None:
    """Twelve games a day on three computers, with an event for each guess: one year beside ten."""
    homes = {}
    for count in (1, 3, 10):
        env = homes[count] = later_home(root, f"years-{count}")
        sample_data.write_log(later_desk(), list(range(TEN_YEARS - TEN_YEARS * count // 10, TEN_YEARS)))
        size = sum(path.stat().st_size for path in users_home().log.iterdir()) / 10**6
        seconds, memory, _ = with_memory([WORDLE, "status"], env)
        index = users_home().index.stat().st_size / 10**6
        print(
            f"{count:>2} years: the log has {size:.0f} MB. Its index has {index:.0f} MB, "
            f"and is built in {seconds:.1f} s ({1000 * seconds / size:.0f} ms a MB) and {memory:.0f} MB",
            flush=True,
        )
    kinds: dict[str, Callable[[dict[str, str]], Measure]] = {
        "first frame": lambda env: lambda: first_frame([WORDLE], env),
        "wordle status": lambda env: lambda: timed([WORDLE, "status"], env),
        "wordle guess": first_guesses,
    }
    for name, kind in kinds.items():
        compare({f"{name}, years: {count}": kind(homes[count]) for count in (1, 10)}, args.rounds * 2)


def status(root: Path, args: argparse.Namespace) -> None:
    old = later_home(root, "status", sample_data.fill_history)
    timed([WORDLE, "guess", *later_desk().open().puzzle.answers], old)
    measures: dict[str, Measure] = {"python importing five modules": lambda: timed(FIVE_IMPORTS, old)}
    for words in (["status", "--check"], ["status"], ["stats"]):
        measures[f"wordle {' '.join(words)}, ten years"] = lambda words=words: timed([WORDLE, *words], old)
    compare(measures, args.rounds * 2)


def league(root: Path, args: argparse.Namespace) -> None:
    env = new_home(root, "league")

    def reading(format: str, players: int, days: int = 1000) -> tuple[float, float, float]:
        names, path = [f"Friend {n}" for n in range(players)], root / f"chat{format if format in sheets else ''}"
        if format in sheets:
            sample_data.write_spreadsheet(path, names, days)
        else:
            path.write_text(sample_data.chat(Desk(print), names, days, format), "utf-8")
        command, home = [WORDLE, "league", "add", "--json", str(path)], tempfile.mkdtemp(dir=root)
        seconds, memory, output = with_memory(command, {**env, "WORDLE_HOME": home})
        assert json.loads(output)["new"] == players * days
        return seconds, memory, path.stat().st_size / 2**20

    sheets = (".csv", ".xlsx")
    for format in [*sample_data.CHAT_FORMATS, *sheets]:
        (_, least, _), (few, _, _), (many, memory, size) = (
            reading(format, 2, 2),
            reading(format, 5),
            reading(format, 50),
        )
        short = reading(format, 50, 100)[0]
        print(
            f"{format:<17} 5,000 results {few:.1f} s; 50,000 take {many / few:.1f}x that, "
            f"{many / short:.1f}x a tenth of the days, and {memory:.0f} MB: "
            f"{(memory - least) / size:.1f}x the file's size more than four results take",
            flush=True,
        )


def seasons(root: Path, args: argparse.Namespace) -> None:
    """A league of 20 over five years."""
    env = new_home(root, "seasons")
    sample_data.fill_league(Desk(print), 20, Desk(print).today)
    commands = {" ".join(words): [WORDLE, *words] for words in (["league"], ["league", "champions"])}
    compare({name: lambda one=one: timed(one, env) for name, one in commands.items()}, args.rounds)
    waits: dict[str, list[float]] = defaultdict(list)
    for _ in range(5):
        child = spawn([WORDLE], env)
        child.expect(pexpect.TIMEOUT, timeout=1)
        waits["the settings open"].append(frames_until(child, F4, "Theme"))
        child.expect(pexpect.TIMEOUT, timeout=1)
        waits["the league opens"].append(frames_until(child, F8, "Leagues"))
        waits["the settings open while it loads"].append(frames_until(child, F4, "Theme"))
        child.expect(pexpect.TIMEOUT, timeout=1)
        waits["the league opens and fills in"].append(frames_until(child, F8, "Total"))
        for _ in range(10):
            child.expect(pexpect.TIMEOUT, timeout=0.3)
            waits["the key for another week is answered"].append(frames_until(child, "\x1b[D", "Player"))
        child.close(force=True)
    print("in 60 Hz frames: " + "; ".join(f"{what} {median(found):.1f}" for what, found in waits.items()))


def periods(root: Path, args: argparse.Namespace) -> None:
    """The app's memory as the period of a league of 300 is changed."""
    env = new_home(root, "periods")
    sample_data.fill_league(Desk(print), 300, Desk(print).today)
    child, peaks = spawn([WORDLE], env), []
    child.timeout = 120
    frames_until(child, F8, "Rating")
    for _ in range(4):
        peaks.append(peak_memory(child.pid))
        for period in ("this week", "last week", "this month", "last month", "this year", "all time"):
            frames_until(child, "p", period)
    print("MB on opening, and after each round of the periods: " + ", ".join(f"{peak:.0f}" for peak in peaks))
    child.close(force=True)


def export(root: Path, args: argparse.Namespace) -> None:
    fillings = {
        "ten years of twelve games": lambda desk: sample_data.fill_every_game(desk, list(range(TEN_YEARS))),
        "300 players over five years": lambda desk: sample_data.fill_league(desk, 300, 1826),
    }
    for at, (name, fill) in enumerate(fillings.items()):
        env = new_home(root, f"export-{at}")
        fill(Desk(print))
        for how in ("to a new file", "over the last"):
            seconds, memory, _ = with_memory([WORDLE, "export", str(root / f"export-{at}.json")], env)
            print(f"export of {name}, {how}: {memory:.0f} MB, {seconds:.1f} s", flush=True)


def page(root: Path, args: argparse.Namespace) -> None:
    """What Chromium fetches for a first English game, from the server of `wordle page --serve`."""
    from playwright.sync_api import sync_playwright

    built = site.build(site.languages(Desk.in_memory().languages, "en"))
    with PageServer(built, "127.0.0.1", 0) as server, sync_playwright() as playwright:
        asked, pack = set[str](), server.packed
        server.packed = lambda name: asked.add(name) or pack(name)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[only_loopback]).new_page()
        tab.goto(server.address)
        tab.keyboard.type(f"soare\n{Desk.in_memory().open().puzzle.answers[0]}\n")
        tab.wait_for_selector(".result")
        server.shutdown()
    sizes = {name: len(pack(name)) / 1000 for name in asked}
    data = sum(size for name, size in sizes.items() if name.startswith("data/"))
    script = sum(size for name, size in sizes.items() if name.endswith(".js"))
    print(f"{len(sizes)} files, {sum(sizes.values()):.1f} KB gzipped: {script:.1f} of script, {data:.1f} of words")


def hints(root: Path, args: argparse.Namespace) -> None:
    env = new_home(root, "hints")
    asked = {" ".join(["hint", *turns]): turns for turns in (["crane=-Y--G"], ["fuzzy=-----"], ["--opening"])}
    measures: dict[str, Measure] = {"python importing numpy": lambda: timed([sys.executable, "-c", "import numpy"])}
    measures |= {name: lambda turns=turns: timed([WORDLE, "hint", *turns], env) for name, turns in asked.items()}
    compare(measures, args.rounds)
    if args.answers:
        result = json.loads(with_memory([WORDLE, "solve", "--json", "--against", args.answers], env)[2])
        late = sum(len(path) > 6 for path in result["paths"].values())
        print(f"following the hints: {result['opener']}, mean {result['mean']}, {late} past six")
    if args.doddle and args.answers:
        add_original_lists(env, args)
        doddle = [args.doddle, "run", "--answer", "route", "--guess", "crane"]
        ours = [WORDLE, "hint", "--lang", "orig", "crane=-Y--G"]
        compare({"hint": lambda: timed(ours, env), "doddle run": lambda: timed(doddle, env)}, 9)


def add_original_lists(env: dict[str, str], args: argparse.Namespace) -> None:
    timed([WORDLE, "lang", "add", "orig", args.answers, "--guesses", args.guesses], env)


def proofs(root: Path, args: argparse.Namespace) -> None:
    if not args.answers:
        print("Give the original lists with --answers and --guesses.")
        return
    env = new_home(root, "proofs")
    timed([args.older or WORDLE, "lang", "add", "orig", args.answers, "--guesses", args.guesses], env)
    for name in args.openers:
        opener, _, hard = name.partition(":")
        ours = [WORDLE, "solve", "--json", "--lang", "orig", "--opener", opener, *(["--hard"] if hard else [])]
        theirs = [args.selby, "-a", args.guesses, "-h", args.answers, "-w", opener, *(["-H"] if hard else [])]
        commands = [ours, *[theirs] * bool(args.selby), *[[args.older, *ours[1:]]] * bool(args.older)]
        runs = [[with_memory(command, env) for command in commands] for _ in range(args.proof_rounds)]
        seconds, (_, memory, output) = (
            [median(run[0] for run in column) for column in zip(*runs, strict=True)],
            runs[0][0],
        )
        found = json.loads(output)
        line = f"{name:<12} total {found['total']}, proven {found['proven']}, {memory:.0f} MB, {seconds[0]:.1f} s"
        if args.selby:
            total = re.findall(r"score = (\d+)", runs[0][1][2])[-1]
            line += f"; Selby's {total}, {seconds[1]:.1f} s; ratio {seconds[0] / seconds[1]:.2f}"
        print(line + (f"; {seconds[0] / seconds[-1]:.2f}x the older release" if args.older else ""), flush=True)


def openers(root: Path, args: argparse.Namespace) -> None:
    """The proof over all openers, as the command runs it, and then on one core to time 30 of them beside Selby."""
    if not args.answers:
        print("Give the original lists with --answers and --guesses.")
        return
    from wordle_desk.solver.openers import Contest

    add_original_lists(env := new_home(root, "openers"), args)
    command, before, start, peak = (
        [WORDLE, "solve", "--json", "--lang", "orig", "--all-openers"],
        os.times(),
        time.time(),
        0.0,
    )
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(command, env=env, stdout=output)
        while child.poll() is None:
            peak = max(peak, shared_memory(child.pid))
            time.sleep(0.5)
        output.seek(0)
        found, seconds = json.load(output), sum(os.times()[2:4]) - sum(before[2:4])
    print(
        f"{found['opener']} {found['total']}, proven {found['proven']} over {found['openers']}: "
        f"{time.time() - start:.0f} s, {seconds:.0f} s of CPU, {peak:.0f} MB of PSS",
        flush=True,
    )
    on_two, start = time.time() - start, time.time()
    alone = subprocess.run(
        command, env=env, capture_output=True, check=True, preexec_fn=lambda: os.sched_setaffinity(0, [0])
    )
    assert json.loads(alone.stdout) == found
    print(
        f"one core, the same result: {time.time() - start:.0f} s, {(time.time() - start) / on_two:.2f}x as long",
        flush=True,
    )
    if not args.selby:
        return
    solver, _ = coach.solver_for(Desk(print).languages.get("orig"), 5)
    sample, theirs = random.Random(1).sample(range(len(solver.words.words)), 30), 0.0
    start = time.process_time()
    contest = Contest(solver.words, solver.answers, solver.words.all)
    contest.strategy_below(solver.words.index[found["opener"]], found["total"] + 1)
    ours = (time.process_time() - start) * len(sample) / found["openers"]
    for column in sample:
        start, before = time.process_time(), os.times()
        contest.strategy_below(column, found["total"])
        ours += time.process_time() - start
        word = solver.words.words[column]
        timed([args.selby, "-a", args.guesses, "-h", args.answers, "-w", word, "-b", str(found["total"])])
        theirs += sum(os.times()[2:4]) - sum(before[2:4])
    each = theirs / len(sample)
    print(f"Selby's CPU time for an opener: {each:.2f} s")
    print(f"ours for the same 30, with no others to share their scans: 1/{theirs / ours:.0f} of his")
    print(f"ours over the whole run: 1/{each / (seconds / found['openers']):.0f} of his")


def shared_memory(process: int) -> float:
    """Return the PSS of a process and its children, in MB."""
    with suppress(OSError, IndexError):  # one has just ended
        family = [process, *Path(f"/proc/{process}/task/{process}/children").read_text().split()]
        rollups = (Path(f"/proc/{one}/smaps_rollup").read_text() for one in family)
        return sum(int(re.findall(r"Pss:\s*(\d+)", rollup)[0]) for rollup in rollups) * 1024 / 10**6
    return 0


def reviews(root: Path, args: argparse.Namespace) -> None:
    """Whole reviews with an empty cache, of human-like games from random openers."""
    env, luck = new_home(root, "reviews"), random.Random(1)
    words = Desk(print).open().words
    elsewhere = [word for word in wordlists.familiar(words.language, 5) if word not in words.answers]
    for name, answers in (("our word", words.answers), ("a web word that is none of ours", elsewhere)):
        ratios, peaks = [], []
        for opener in luck.sample(words.answers, 30) + luck.sample(words.guesses, 10):
            guesses = sample_data.human_game(words, luck, opener, answer := luck.choice(answers))
            with_memory(
                [WORDLE, "log", *guesses, "--answer", answer],
                home := {**env, "WORDLE_HOME": tempfile.mkdtemp(dir=root)},
            )
            baseline = median(timed([sys.executable, "-c", "import numpy"])[0] for _ in range(3))
            seconds, memory, _ = with_memory([WORDLE, "review"], home)
            ratios.append(seconds / baseline)
            peaks.append(memory)
        print(
            f"{name}: median {median(ratios):.1f}x importing NumPy, worst {max(ratios):.1f}x, {max(peaks):.0f} MB",
            flush=True,
        )
    if args.answers and args.totals:
        add_original_lists(env, args)
        totals = dict(line.split() for line in Path(args.totals).read_text().splitlines())
        answers, errors = Path(args.answers).read_text().split(), []
        for opener in ["plumb", *luck.sample(answers, 30), *luck.sample(sorted(totals), 10)]:
            review = with_memory([WORDLE, "review", "--json", "--lang", "orig", opener, "--answer", answers[0]], env)[2]
            errors.append(json.loads(review)["turns"][0]["to_go"] - int(totals[opener]) / len(answers))
        print(f"openers' values less Selby's: {min(errors):+.4f} to {max(errors):+.4f} guesses; PLUMB {errors[0]:+.4f}")


def drills(root: Path, args: argparse.Namespace) -> None:
    """With a year of human-like games, and each time an empty cache, as for a first review."""
    env, luck, desk = new_home(root, "drills"), random.Random(1), Desk(print)
    sample_data.fill_like_a_human(desk, range(desk.today - 365, desk.today))
    times: dict[str, list[float]] = defaultdict(list)
    for number in range(desk.today - args.rounds, desk.today):
        desk.home.cache.unlink(missing_ok=True)
        times["a first review"].append(timed([WORDLE, "review", "--number", str(number)], env)[0])
        desk.home.cache.unlink(missing_ok=True)
        times["the next drill opens"].append(timed([WORDLE, "guess", "--drill"], env)[0])
        session = desk.open(Choice(drill=True))
        guess = luck.choice(Setup.of(session.game).candidates(session.language))
        times["its guess is judged"].append(timed([WORDLE, "guess", "--drill", guess], env)[0])
        session.catch_up()
        session.give_up() if not session.game.over else None
    for name, own in times.items():
        ratio = median(own) / median(times["a first review"])
        print(f"{name:<24} {median(own):.2f} s, {ratio:.2f}x; at worst {max(own):.2f} s")


def boards(root: Path, args: argparse.Namespace) -> None:
    """Follow the hints through games of several boards, on the original lists."""
    if not args.answers:
        print("Give the original lists with --answers and --guesses.")
        return
    add_original_lists(new_home(root, "boards"), args)
    desk, luck = Desk(print), random.Random(1)
    for name in ("dueto", "quarteto"):
        session, lengths, lost = desk.open(Choice(name, "orig")), [], 0
        opener = coach.advise_game(session.game, session.language).suggestions[0].word
        for _ in range(args.games):
            answers = luck.sample(session.words.answers, len(session.puzzle.answers))
            game = session.game._replace(puzzle=session.puzzle._replace(answers=tuple(answers)))
            while not game.over:
                guess = coach.advise_game(game, session.language).suggestions[0].word if game.guesses else opener
                game = game.play(guess, session.words, desk.now())
            lengths.append(len(game.guesses))
            lost += game.status != WON
        print(f"{name}: mean {mean(lengths):.3f} guesses over {args.games} games, {lost} lost", flush=True)


def main() -> None:
    parts = {
        part.__name__: part
        for part in (
            app,
            busy,
            guess,
            status,
            years,
            page,
            league,
            seasons,
            periods,
            export,
            hints,
            proofs,
            openers,
            reviews,
            drills,
            boards,
        )
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--older", help="the command of an older release, from an environment of its own")
    parser.add_argument("--answers", help="the original game's answers")
    parser.add_argument("--guesses", help="and its guesses")
    parser.add_argument("--totals", help="Selby's total for each opener on them: his file normal.n100")
    parser.add_argument("--doddle", help="doddle's command, from an environment of its own")
    parser.add_argument("--selby", help="Alex Selby's wordle program, built")
    parser.add_argument("--openers", nargs="+", default=OPENERS.split(), metavar="WORD[:hard]")
    parser.add_argument("--proof-rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=1000, help="of each kind with several boards")
    args = parser.parse_args()
    compileall.compile_dir(Path(wordle_desk.__file__).parent, quiet=1)  # as pip does on installing
    with tempfile.TemporaryDirectory() as root:
        os.environ["XDG_CACHE_HOME"] = f"{root}/cache"
        for name in args.only:
            print(f"\n{name}")
            parts[name](Path(root), args)


if __name__ == "__main__":
    main()
