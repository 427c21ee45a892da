"""Running kernels on every core, on threads that Ctrl-C need not wait for.

Plain threads serve better than Numba's `prange`: they are safe inside a threaded server, burn no
CPU while they wait, and leave the main thread free to notice Ctrl-C.
"""

import atexit
import os
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from contextvars import copy_context
from queue import Empty, SimpleQueue
from typing import TypeVar

from llvmlite.binding import ffi

from wordwit.engine.watch import watch

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

POLL_SECONDS = 0.05


@atexit.register
def _wait_for_llvm() -> None:
    """A thread left behind may be compiling, and would crash if LLVM were unloaded under it."""
    ffi.lib._lock.__enter__()


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(work: Callable[[Item], Outcome], items: Iterable[Item]) -> Iterator[Outcome]:
    """Like `map`, on all cores. Leaving early drops the items that have not started."""
    items = list(items)
    if len(items) < 2:
        yield from map(work, items)
        return
    early: dict[int, Outcome] = {}
    hands = [lambda place: (place, work(items[place]))] * cores()
    with closing(share_out(hands, range(len(items)))) as outcomes:
        for place in range(len(items)):
            while place not in early:
                early.update([next(outcomes)])
            yield early.pop(place)


def share_out(
    hands: Sequence[Callable[[Item], Outcome]], items: Sequence[Item]
) -> Generator[Outcome, None, None]:
    """Give each hand a thread and the next item whenever it is free. Outcomes come in any order.

    The calling thread only waits, so it is quick to notice Ctrl-C or the watch's stop. Then the
    items that have not started are dropped.
    """
    waiting = list(reversed(items))
    outcomes: SimpleQueue[Outcome | BaseException] = SimpleQueue()

    def work(hand: Callable[[Item], Outcome]) -> None:
        while True:
            try:
                item = waiting.pop()
            except IndexError:
                return
            try:
                outcomes.put(hand(item))
            except BaseException as error:  # for the calling thread to raise
                outcomes.put(error)

    try:
        for hand in hands[: len(items)]:
            threading.Thread(target=copy_context().run, args=(work, hand), daemon=True).start()
        for _ in items:
            yield _next(outcomes)
    finally:
        waiting.clear()


def _next(outcomes: SimpleQueue[Outcome | BaseException]) -> Outcome:
    while True:
        watch().check()
        with suppress(Empty):
            outcome = outcomes.get(timeout=POLL_SECONDS)
            if isinstance(outcome, BaseException):
                raise outcome
            return outcome
