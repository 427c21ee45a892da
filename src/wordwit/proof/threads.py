"""Running kernels on every core, on threads that Ctrl-C need not wait for.

Plain threads serve better than Numba's `prange`: they are safe inside a threaded server, burn no
CPU while they wait, and leave the main thread free to notice Ctrl-C.
"""

import os
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from queue import Empty, SimpleQueue
from typing import TypeVar

from wordwit.watch import jobs_allowed, watch

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

POLL_SECONDS = 0.05

_stack_lock = threading.Lock()


def cores() -> int:
    if jobs := jobs_allowed():
        return jobs
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def share_out(
    hands: Sequence[Callable[[Item], Outcome]], items: Sequence[Item]
) -> Generator[Outcome, None, None]:
    """Give each hand a thread and the next item whenever it is free. Outcomes come in any order.

    The calling thread only waits, so it is quick to notice Ctrl-C or the watch's stop. Then the
    items that have not started are dropped.
    """
    return stream_out([partial(_once, hand) for hand in hands], items)


def _once(hand: Callable[[Item], Outcome], item: Item) -> list[Outcome]:
    return [hand(item)]


def stream_out(
    hands: Sequence[Callable[[Item], Iterable[Outcome]]], items: Sequence[Item]
) -> Generator[Outcome, None, None]:
    """`share_out`, where an item has many outcomes, each passed on as soon as it is made."""
    waiting, hands = list(reversed(items)), hands[: len(items)]
    # An outcome, an error for the calling thread to raise, or None when a thread ends.
    news: SimpleQueue[tuple[Outcome] | BaseException | None] = SimpleQueue()

    def work(hand: Callable[[Item], Iterable[Outcome]]) -> None:
        while True:
            try:
                item = waiting.pop()
            except IndexError:
                return news.put(None)
            try:
                for outcome in hand(item):
                    news.put((outcome,))
            except BaseException as error:
                return news.put(error)

    try:
        for hand in hands:
            threading.Thread(target=copy_context().run, args=(work, hand), daemon=True).start()
        for _ in hands:
            while (latest := next_from(news)) is not None:
                if isinstance(latest, BaseException):
                    raise latest
                yield latest[0]
    finally:
        waiting.clear()


def next_from(queue: SimpleQueue[Item]) -> Item:
    """Wait for a queue, but not once the watch says stop."""
    while True:
        watch().check()
        with suppress(Empty):
            return queue.get(timeout=POLL_SECONDS)


def aside(work: Callable[[], Outcome], stack_bytes: int) -> Future[Outcome]:
    """Start work on a thread of its own, which may recurse deeper than threads usually can."""
    future: Future[Outcome] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    with _stack_lock:  # the size is a setting of the whole process
        usual = threading.stack_size(stack_bytes)
        try:
            threading.Thread(target=run, daemon=True).start()
        finally:
            threading.stack_size(usual)
    return future
