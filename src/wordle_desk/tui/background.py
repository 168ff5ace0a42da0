"""Slow work, kept off the thread that takes keys."""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from threading import Event, Thread
from typing import TypeVar

from textual.dom import DOMNode

from ..core.text import Refusal

T = TypeVar("T")
MUST_FINISH = "must finish"  # the name of such a thread


def start(
    owner: DOMNode,
    job: Callable[[], T],
    done: Callable[[T], object],
    refused: Callable[[Refusal], object],
    group: str | None,
    must_finish: bool = False,
) -> None:
    """Run a job in a thread. In a group, a newer job's result replaces an older one's.

    Textual's own threads would hold up quitting, so these are abandoned then, unless they `must_finish`.
    """
    result: Future[T] = Future()
    result.set_running_or_notify_cancel()

    def work() -> None:
        try:
            result.set_result(job())
        except Exception as error:
            result.set_exception(error)

    async def deliver() -> None:
        try:
            done(await asyncio.wrap_future(result))
        except Refusal as refusal:
            refused(refusal)

    Thread(target=work, name=MUST_FINISH if must_finish else None, daemon=not must_finish).start()
    owner.run_worker(deliver, group=group or "each", exclusive=group is not None)  # type: ignore[arg-type]


def follow(
    owner: DOMNode,
    job: Callable[[Callable[[], bool]], Iterable[T]],
    each: Callable[[T], object],
    refused: Callable[[Refusal], object],
    group: str,
) -> None:
    """Run a job that yields ever better results. It is given a way to ask whether they are still wanted."""
    loop, abandoned = asyncio.get_running_loop(), Event()
    news: asyncio.Queue[tuple[T] | Exception | None] = asyncio.Queue()  # None is the end

    def send(item: tuple[T] | Exception | None) -> None:
        with suppress(RuntimeError):  # the app has ended
            loop.call_soon_threadsafe(news.put_nowait, item)

    def work() -> None:
        try:
            for result in job(lambda: not abandoned.is_set()):
                send((result,))
            send(None)
        except Exception as error:
            send(error)

    async def deliver() -> None:
        Thread(target=work, daemon=True).start()
        try:
            while (item := await news.get()) is not None:
                if isinstance(item, Exception):
                    raise item
                each(item[0])
        except Refusal as refusal:
            refused(refusal)
        finally:
            abandoned.set()

    owner.run_worker(deliver, group=group, exclusive=True)  # type: ignore[arg-type]
