"""Slow work, kept off the thread that takes keys."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from textual.dom import DOMNode

from ..core.text import Refusal

T = TypeVar("T")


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

    Thread(target=work, daemon=not must_finish).start()
    owner.run_worker(deliver, group=group or "each", exclusive=group is not None)  # type: ignore[arg-type]
