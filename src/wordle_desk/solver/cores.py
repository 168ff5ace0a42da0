"""Share independent jobs among processes. A worker that dies costs only time, and none outlives its parent."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
CORES = 2  # where each job holds a matrix of its own, more would multiply the memory


def available() -> int:
    """Only a fork starts soon enough to pay, and it is safe only on Linux, in a process with one thread."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return len(os.sched_getaffinity(0))


def can_share() -> bool:
    return available() > 1


def results(jobs: Sequence[Callable[[], T]], shared: bool, most: int = CORES) -> Generator[T, None, None]:
    """Begin the jobs in order, and yield each result as it comes. Closing this abandons the rest."""
    waiting = deque(range(len(jobs)))
    if shared and can_share():
        yield from _from_workers(jobs, waiting, min(most, available()))
    yield from (jobs[at]() for at in waiting)


def _from_workers(jobs: Sequence[Callable[[], T]], waiting: deque[int], count: int) -> Generator[T, None, None]:
    """The job of a worker that dies, or that raises, is left waiting."""
    if sys.platform == "win32":  # which has no fork
        return
    from multiprocessing import get_context
    from multiprocessing.connection import wait

    context, workers, busy = get_context("fork"), [], dict["Connection", int]()

    def hand_out(pipe: "Connection") -> None:
        with suppress(OSError):
            if waiting:
                pipe.send(waiting[0])
                busy[pipe] = waiting.popleft()

    try:
        with suppress(OSError):  # no more processes or memory
            for _ in range(count):
                ours, theirs = context.Pipe()
                (worker := context.Process(target=_work, args=(jobs, theirs), daemon=True)).start()
                workers.append(worker)
                theirs.close()
                hand_out(ours)
        while busy:
            ready = wait(busy)
            for pipe in [pipe for pipe in busy if pipe in ready]:
                at = busy.pop(pipe)
                try:
                    result = pipe.recv()
                except (EOFError, OSError):
                    waiting.appendleft(at)
                    continue
                hand_out(pipe)
                yield result
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _work(jobs: Sequence[Callable[[], Any]], pipe: "Connection") -> None:
    from multiprocessing import parent_process

    def end_with_the_parent() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(0)

    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        threading.Thread(target=end_with_the_parent, daemon=True).start()
        while True:
            pipe.send(jobs[pipe.recv()]())
    finally:
        os._exit(1)  # in silence: the parent does the job again, and tells of any error
