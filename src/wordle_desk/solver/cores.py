"""Share independent jobs with a second process."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")
CORES = 2  # each holds a matrix of its own, so more would multiply the memory

_jobs: Sequence[Callable[[], Any]] = ()  # forked workers inherit them, so nothing but results is pickled


def can_share() -> bool:
    """Only a fork starts soon enough to pay, and it is safe only on Linux, in a process with one thread."""
    return sys.platform == "linux" and threading.active_count() == 1 and len(os.sched_getaffinity(0)) > 1


def _run(index: int) -> Any:
    return _jobs[index]()


def results(jobs: Sequence[Callable[[], T]], shared: bool) -> Generator[T, None, None]:
    """Begin the jobs in order, and yield each result as it comes. Closing this abandons the rest."""
    global _jobs
    if not (shared and can_share()):
        yield from (job() for job in jobs)
        return
    from multiprocessing import get_context

    _jobs = jobs
    with get_context("fork").Pool(CORES, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(_run, range(len(jobs)))
