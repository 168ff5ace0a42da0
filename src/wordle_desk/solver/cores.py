"""Work on several cores, in the same way on every system. A worker that dies costs only time.

Each worker is a fresh Python that imports only the solver, so the caller's script is never run again, and needs no
guard. It is sent jobs through a pipe, and ends when that pipe closes, as it does if this process is killed. Large
arrays lie in one nameless file, which all map. This module imports no NumPy, so that workers can start while we do.
"""

import io
import mmap
import os
import pickle
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from math import prod
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, TYPE_CHECKING, Any, Self, TypeVar

if TYPE_CHECKING:
    from .matrix import Array

Job = TypeVar("Job")
Result = TypeVar("Result")
Place = tuple[int, tuple[int, ...], str]  # of an array in the file: its offset, shape and type
_QUICKLY = 0.0002  # seconds that a worker's next job may wait for the interpreter, while we are busy with ours
_ZEROS = 1 << 22  # bytes that are written at a time


def available() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def mapped(file: int, place: Place, access: int) -> "Array":
    import numpy as np

    offset, shape, kind = place
    memory = mmap.mmap(file, prod(shape) * np.dtype(kind).itemsize, access=access, offset=offset)
    return np.frombuffer(memory, kind).reshape(shape)


class _Worker:
    def __init__(self, arrays: IO[bytes]) -> None:
        """Only three streams reach a child alike on every system. So the file is its input, and jobs its third."""
        theirs, ours = os.pipe()
        self._jobs = os.fdopen(ours, "wb")
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-S", "-P", "-m", f"{__package__}.worker"],
                env=os.environ | {"PYTHONPATH": os.pathsep.join([str(Path(__file__).parents[2]), *sys.path])},
                stdin=arrays,
                stdout=subprocess.PIPE,
                stderr=theirs,
                start_new_session=True,  # with the flag below, Ctrl+C is ours alone to handle
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError:
            self._jobs.close()
            raise
        finally:
            os.close(theirs)

    def ask(self, message: bytes) -> Any:
        assert self._process.stdout
        self._jobs.write(len(message).to_bytes(8) + message)
        self._jobs.flush()
        return pickle.load(self._process.stdout)

    def end(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        for pipe in filter(None, (self._jobs, self._process.stdout)):
            with suppress(OSError):
                pipe.close()


class Crew:
    """This process and its workers, up to `most` in all. Leaving its `with` block ends them."""

    def __init__(self, most: int = 1) -> None:
        self._workers: list[_Worker] = []
        self._file: IO[bytes] | None = None
        self._places: dict[int, tuple[Place, Array]] = {}  # by each shared array's id
        self.grow_to(most)

    def grow_to(self, most: int) -> None:
        with suppress(OSError):  # no more processes, or nowhere to put the file
            while sys.executable and len(self._workers) + 1 < min(most, available()):
                self._file = self._file or tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (closed on exit)
                self._workers.append(_Worker(self._file))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss(self._workers)
        if self._file:
            self._file.close()
        self._file, self._places = None, {}

    def _dismiss(self, workers: Sequence[_Worker]) -> None:
        self._workers = [one for one in self._workers if one not in workers]
        for worker in workers:
            worker.end()
            worker.close()

    def array(self, shape: tuple[int, ...], kind: Any) -> "Array":
        """Return an array to fill in. Workers read it where it lies, and so see later changes too."""
        import numpy as np

        if self._workers and self._file:
            size, end = prod(shape) * np.dtype(kind).itemsize, self._file.seek(0, os.SEEK_END)
            left = size + -size % mmap.ALLOCATIONGRANULARITY
            try:
                while left:  # a full disk is then an error here, and not a crash when the array is filled
                    left -= self._file.write(bytes(min(left, _ZEROS)))
                array = mapped(self._file.fileno(), place := (end, shape, np.dtype(kind).str), mmap.ACCESS_WRITE)
                self._places[id(array)] = place, array
                return array
            except OSError:
                self._dismiss(self._workers)
        return np.empty(shape, kind)

    def _pickled(self, work: object) -> bytes:
        places, pickled = self._places, io.BytesIO()

        class Pickler(pickle.Pickler):
            def persistent_id(self, value: object) -> Place | None:
                return places[id(value)][0] if id(value) in places else None

        Pickler(pickled).dump(work)
        return pickled.getvalue()

    def results(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Generator[Result, None, None]:
        """Begin the jobs in order, and yield each result as it comes. Closing this abandons the rest."""
        waiting, done, failed = deque(jobs), SimpleQueue[tuple[Result] | None](), list[_Worker]()
        briefing = self._pickled(work) if self._workers else b""

        def feed(worker: _Worker) -> None:
            job: list[Job] = []
            try:
                worker.ask(briefing)
                while job := _next_of(waiting):
                    done.put((worker.ask(pickle.dumps(job)),))
            except (OSError, EOFError, ValueError, pickle.PickleError):  # we do its job, and tell of any error in it
                waiting.extendleft(job)
                failed.append(worker)
            done.put(None)

        feeders = {worker: Thread(target=feed, args=(worker,), daemon=True) for worker in self._workers}
        for feeder in feeders.values():
            feeder.start()
        busy, usual = len(feeders), sys.getswitchinterval()
        sys.setswitchinterval(_QUICKLY if feeders else usual)
        try:
            while waiting or busy:
                if done.empty() and (job := _next_of(waiting)):
                    yield work(job[0])
                    continue
                with suppress(Empty):  # on Windows, Ctrl+C can't end a wait that has no limit
                    result = done.get(timeout=0.1)
                    busy -= result is None
                    yield from result or ()
        finally:
            sys.setswitchinterval(usual)
            waiting.clear()
            unfinished = [worker for worker, feeder in feeders.items() if busy and feeder.is_alive()]
            for worker in unfinished:
                worker.end()
                feeders[worker].join()
            self._dismiss(list({*unfinished, *failed}))


def _next_of(waiting: deque[Job]) -> list[Job]:
    with suppress(IndexError):
        return [waiting.popleft()]
    return []


ALONE = Crew()
